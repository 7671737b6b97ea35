#include "ui/panels/controls/ControlPanel.h"

#include "physics/model/scenario/Relevance.h"
#include "ui/panels/controls/BallSlider.h"
#include "ui/panels/controls/LockedValues.h"
#include "ui/panels/controls/ParameterRow.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/WidgetFactory.h"

#include <QEvent>

#include <algorithm>

namespace carom {

ControlPanel::ControlPanel(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent)
    , m_workspace(workspace)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace.simulation(), &Simulation::parametersChanged, this, &ControlPanel::showValues);
    connect(&workspace.simulation(), &Simulation::parametersChanged, this, &ControlPanel::checkBounceRule);
    connect(&workspace.simulation(), &Simulation::advanced, this, &ControlPanel::checkBallSizes);
    connect(&workspace, &Workspace::viewChanged, this, &ControlPanel::showRows);
}

void ControlPanel::rebuild(QWidget* buttons, const std::function<void(QGridLayout&)>& addOwnRows)
{
    Simulation& simulation = m_workspace.simulation();
    const SceneSpec& scene = *simulation.scene().physics;
    QWidget* page = new QWidget;
    page->setProperty("role", QStringLiteral("paper"));
    QGridLayout* grid = new QGridLayout(page);
    grid->setColumnStretch(1, 1);
    setSpacingInEm(m_workspace, grid, 0.4, 0.4);
    m_rows.clear();
    m_foldedRows.clear();
    m_isUnfolded = false;
    const auto addRow = [&](const ParameterSpec& spec) {
        ParameterRow* row = new ParameterRow(m_workspace, spec, *grid);
        // Opening another scene can hide a field, and so commit its text, before this panel has been rebuilt.
        connect(row, &ParameterRow::valueChosen, &simulation, [&simulation, &scene](const QString& key, double value) {
            if (simulation.scene().physics == &scene)
                simulation.setParameter(key, value);
        });
        m_rows.append(row);
        return row;
    };
    if (addOwnRows)
        addOwnRows(*grid);
    std::vector<Variable> mainSliders;
    for (const std::string_view key : scene.mainParameters)
        mainSliders.push_back({std::string(key)});
    mainSliders = simulation.scenario().view.sliders.value_or(mainSliders);
    for (const Variable& slider : mainSliders) {
        if (slider.ball.empty())
            addRow(*simulation.parameters().find(slider.key))->explainChoice(*grid);
        else
            new BallSlider(m_workspace, slider, *grid);
    }

    QAction* more = makeAction(m_workspace, page, "unfold", [] { return tr("More"); });
    more->setCheckable(true);
    ButtonBar* moreBar = new ButtonBar(m_workspace);
    moreBar->add(more);
    moreBar->keepCaptions();
    QGridLayout* foot = new QGridLayout;
    grid->addLayout(foot, grid->rowCount(), 0, 1, 4);
    foot->setSpacing(0);
    foot->setColumnStretch(0, 1);
    foot->addWidget(new LockedValues(m_workspace, LockedValues::Scope::All, page), 0, 0);
    foot->addWidget(buttons, 1, 0);
    foot->addWidget(moreBar, 0, 1, 2, 1, Qt::AlignBottom);
    for (const ParameterSpec& spec : scene.parameters) {
        if (std::ranges::count(mainSliders, Variable{std::string(spec.key)}) > 0)
            continue;
        m_foldedRows.append(addRow(spec));
    }
    connect(more, &QAction::toggled, this, [this](bool isUnfolded) {
        m_isUnfolded = isUnfolded;
        showRows();
    });
    m_allHaveOwnRadius = allHaveOwnRadius(simulation.run().engine(), simulation.balls());
    m_usesBounceRule = usesBounceRule(simulation.parameters());
    showRows();
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
    showValues();
    updateGeometry();
}

void ControlPanel::showValues()
{
    const Parameters& parameters = m_workspace.simulation().parameters();
    const bool isProblem = m_workspace.simulation().run().experiment().problem.has_value();
    for (ParameterRow* row : std::as_const(m_rows)) {
        const double value = parameters.value(row->key().toStdString());
        // A problem may choose a value that is many decades from the usual ones.
        if (const ParameterSpec* spec = parameters.find(row->key().toStdString());
            isProblem && spec->logarithmic && !row->reaches(value)) {
            const Range around = decadesAround(value, {});
            row->setSliderRange(spec->slider.contains(value) ? spec->slider
                                                             : Range{std::max(spec->allowed.low, around.low / 1000),
                                                                     std::min(spec->allowed.high, around.high)});
        }
        row->showValue(value);
    }
}

void ControlPanel::showRows()
{
    for (ParameterRow* row : std::as_const(m_rows)) {
        row->setShown((m_isUnfolded || !m_foldedRows.contains(row)) && !m_workspace.view().locked.contains(row->key())
                      && !(m_allHaveOwnRadius && setsDefaultSize(row->key().toStdString())));
    }
}

void ControlPanel::checkBallSizes()
{
    const Simulation& simulation = m_workspace.simulation();
    // Editing a ball pauses the run, so while it plays the balls need inspecting only when their number changes.
    const std::size_t count = simulation.run().engine().ballCount();
    if (std::exchange(m_checkedBallCount, count) == count && simulation.playback().isPlaying())
        return;
    const bool allOwn = allHaveOwnRadius(simulation.run().engine(), simulation.balls());
    if (std::exchange(m_allHaveOwnRadius, allOwn) != allOwn)
        showRows();
}

void ControlPanel::checkBounceRule()
{
    const bool isUsed = usesBounceRule(m_workspace.simulation().parameters());
    if (!std::exchange(m_usesBounceRule, isUsed) && isUsed)
        m_workspace.notify(
            tr("Euler's method uses the bounce rule here. It changes the total momentum when the masses differ."));
}

QSize ControlPanel::sizeHint() const
{
    if (!widget())
        return {};
    const QSize hint = widget()->sizeHint();
    return {hint.width(), widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : hint.height()};
}

QSize ControlPanel::minimumSizeHint() const
{
    return QScrollArea::minimumSizeHint().boundedTo(sizeHint().expandedTo({1, 1}));
}

bool ControlPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace carom
