#include "ui/panels/controls/SliderInUse.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/controls/BallSlider.h"
#include "ui/panels/controls/LockedValues.h"
#include "ui/panels/controls/ParameterRow.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>
#include <QMenu>

namespace carom {

SliderInUse::SliderInUse(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_menu(new QMenu(this))
{
    QAction* choose = makeAction(workspace, this, "sliders", [] { return tr("Choose the slider"); });
    choose->setMenu(m_menu);
    ButtonBar* bar = new ButtonBar(workspace);
    bar->keepCaptions();
    bar->add(choose, ButtonBar::Caption::Never);
    m_chooser = bar;
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0, 0.2);
    row->addWidget(bar);

    connect(m_menu, &QMenu::aboutToShow, this, &SliderInUse::fillMenu);
    connect(&workspace, &Workspace::parameterTouched, this, &SliderInUse::use);
    connect(&workspace, &Workspace::viewChanged, this, &SliderInUse::refresh);
    connect(&workspace.simulation(), &Simulation::opened, this, [this] {
        m_lastUsed = {};
        refresh();
    });
}

bool SliderInUse::isAvailable(const Variable& slider) const
{
    const Simulation& simulation = m_workspace.simulation();
    const ViewState& view = m_workspace.view();
    // A lesson that fixes a parameter has fixed the balls too.
    if (!slider.ball.empty())
        return view.locked.isEmpty() && std::ranges::count(namedSliders(), slider) > 0
               && std::ranges::count(ballIdsOf(simulation.run().experiment()), slider.ball) > 0;
    const ParameterSpec* spec = simulation.parameters().find(slider.key);
    return spec && (spec->kind == ParameterSpec::Kind::Real || spec->kind == ParameterSpec::Kind::Integer)
           && !view.locked.contains(toQString(spec->key)) && !view.hidden.contains(toQString(spec->key))
           && whyInactive(spec->key, simulation.run().engine()).isEmpty();
}

std::vector<Variable> SliderInUse::namedSliders() const
{
    return m_workspace.view().sliders.value_or(std::vector<Variable>());
}

std::optional<Variable> SliderInUse::wantedSlider() const
{
    const Simulation& simulation = m_workspace.simulation();
    std::vector<Variable> sliders = {m_lastUsed};
    // A lesson names first the slider that its closing task needs. Elsewhere a parameter such as e is the usual choice.
    std::ranges::copy_if(namedSliders(), std::back_inserter(sliders), [&simulation](const Variable& named) {
        return named.ball.empty() || simulation.scenario().lesson;
    });
    sliders.push_back({std::string(simulation.scene().comparedParameter)});
    for (const std::string_view key : simulation.scene().physics->mainParameters)
        sliders.push_back({std::string(key)});
    const auto first = std::ranges::find_if(sliders, std::bind_front(&SliderInUse::isAvailable, this));
    return first == sliders.end() ? std::nullopt : std::optional(*first);
}

void SliderInUse::use(const QString& key)
{
    const Variable slider = Variable::parse(key.toStdString());
    if (isAvailable(slider) && std::exchange(m_lastUsed, slider) != slider)
        refresh();
}

void SliderInUse::fillMenu()
{
    m_menu->clear();
    const auto offer = [this](const Variable& slider, const QString& label) {
        const QString key = toQString(slider.text());
        if (isAvailable(slider))
            m_menu->addAction(QString(label).replace(u'&', "&&"), this, [this, key] { use(key); })
                ->setObjectName("use-" + key);
    };
    for (const Variable& slider : namedSliders()) {
        if (!slider.ball.empty())
            offer(slider, slider.title(m_workspace.simulation().scene()));
    }
    for (const ParameterSpec& spec : m_workspace.simulation().parameters().specs())
        offer({std::string(spec.key)}, translated(spec.label));
}

void SliderInUse::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SliderInUse::refresh()
{
    const std::optional<Variable> slider = wantedSlider();
    const SceneDescription* scene = &m_workspace.simulation().scene();
    if (m_page && slider == m_shown && scene == m_shownScene)
        return;
    delete m_page;
    if (!isVisible())
        return;
    m_shown = slider;
    m_shownScene = scene;
    m_page = new QWidget(this);
    QGridLayout* grid = new QGridLayout(m_page);
    setSpacingInEm(m_workspace, grid, 0, 0.4);
    if (slider) {
        if (slider->ball.empty())
            addParameterRow(slider->key, *grid);
        else
            new BallSlider(m_workspace, *slider, *grid);
        grid->setColumnStretch(1, 1);
    } else {
        LockedValues* values = new LockedValues(m_workspace, LockedValues::Scope::Numbers, m_page);
        values->setAlignment(Qt::AlignCenter);
        grid->addWidget(values);
    }
    m_chooser->setVisible(slider.has_value());
    static_cast<QBoxLayout*>(layout())->addWidget(m_page, 1);
    m_page->show();
}

void SliderInUse::addParameterRow(const std::string& key, QGridLayout& grid)
{
    Simulation& simulation = m_workspace.simulation();
    const ParameterSpec* spec = simulation.parameters().find(key);
    ParameterRow* row = new ParameterRow(m_workspace, *spec, grid);
    const auto follow = [row, spec, &simulation] {
        if (simulation.parameters().find(spec->key) == spec)
            row->showValue(simulation.parameters().value(spec->key));
    };
    connect(&simulation, &Simulation::parametersChanged, row, follow);
    connect(row, &ParameterRow::valueChosen, &simulation, &Simulation::setParameter);
    follow();
}

} // namespace carom
