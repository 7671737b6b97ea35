#include "ui/panels/controls/SliderInUse.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Translate.h"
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
        m_lastUsedKey.clear();
        refresh();
    });
}

bool SliderInUse::isAvailable(const ParameterSpec& spec) const
{
    const ViewState& view = m_workspace.view();
    return (spec.kind == ParameterSpec::Kind::Real || spec.kind == ParameterSpec::Kind::Integer)
           && !view.locked.contains(toQString(spec.key)) && !view.hidden.contains(toQString(spec.key))
           && whyInactive(spec.key, m_workspace.simulation().run().engine()).isEmpty();
}

const ParameterSpec* SliderInUse::wantedSpec() const
{
    const Simulation& simulation = m_workspace.simulation();
    const std::string lastUsed = m_lastUsedKey.toStdString();
    std::vector<std::string_view> keys = {lastUsed};
    if (const std::optional<std::vector<Variable>>& named = m_workspace.view().sliders) {
        for (const Variable& variable : *named) {
            if (variable.ball.empty())
                keys.push_back(variable.key);
        }
    }
    keys.push_back(simulation.scene().comparedParameter);
    std::ranges::copy(simulation.scene().physics->mainParameters, std::back_inserter(keys));
    for (const std::string_view key : keys) {
        if (const ParameterSpec* spec = simulation.parameters().find(key); spec && isAvailable(*spec))
            return spec;
    }
    return nullptr;
}

void SliderInUse::use(const QString& key)
{
    const ParameterSpec* spec = m_workspace.simulation().parameters().find(key.toStdString());
    if (spec && isAvailable(*spec) && std::exchange(m_lastUsedKey, key) != key)
        refresh();
}

void SliderInUse::fillMenu()
{
    m_menu->clear();
    for (const ParameterSpec& spec : m_workspace.simulation().parameters().specs()) {
        if (!isAvailable(spec))
            continue;
        const QString key = toQString(spec.key);
        m_menu->addAction(translated(spec.label), this, [this, key] { use(key); })->setObjectName("use-" + key);
    }
}

void SliderInUse::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SliderInUse::refresh()
{
    const ParameterSpec* spec = wantedSpec();
    if (m_page && spec == m_shownSpec)
        return;
    delete m_page;
    if (!isVisible())
        return;
    m_shownSpec = spec;
    m_page = new QWidget(this);
    QGridLayout* grid = new QGridLayout(m_page);
    setSpacingInEm(m_workspace, grid, 0, 0.4);
    if (spec) {
        Simulation& simulation = m_workspace.simulation();
        ParameterRow* row = new ParameterRow(m_workspace, *spec, *grid);
        const auto follow = [row, spec, &simulation] {
            if (simulation.parameters().find(spec->key) == spec)
                row->showValue(simulation.parameters().value(spec->key));
        };
        connect(&simulation, &Simulation::parametersChanged, row, follow);
        connect(row, &ParameterRow::valueChosen, &simulation, &Simulation::setParameter);
        follow();
        grid->setColumnStretch(1, 1);
    } else {
        LockedValues* values = new LockedValues(m_workspace, LockedValues::Scope::Numbers, m_page);
        values->setAlignment(Qt::AlignCenter);
        grid->addWidget(values);
    }
    m_chooser->setVisible(spec != nullptr);
    static_cast<QBoxLayout*>(layout())->addWidget(m_page, 1);
    m_page->show();
}

} // namespace carom
