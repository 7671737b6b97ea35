#include "ui/scenes/bench/DurationRow.h"

#include "physics/core/SceneLimits.h"
#include "physics/core/UserError.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QToolButton>

namespace carom {

DurationRow::DurationRow(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_content(new QWidget)
    , m_field(new NumberField)
    , m_refit(new QToolButton)
{
    setSpacingInEm(workspace, new QHBoxLayout(this), 0, 0);
    layout()->addWidget(m_content);
    QHBoxLayout* row = new QHBoxLayout(m_content);
    setSpacingInEm(workspace, row, 0, 0.4);
    QLabel* name = makeLabel();
    QLabel* unit = makeLabel("quiet");
    unit->setText(QStringLiteral("s"));
    for (QWidget* widget : std::initializer_list<QWidget*>{name, m_field, unit, m_refit})
        row->addWidget(widget);
    row->addStretch();
    m_field->setObjectName(QStringLiteral("run-duration"));
    m_refit->setObjectName(QStringLiteral("refit"));
    onLanguageChange(this, [this, name] {
        name->setText(tr("Duration"));
        m_field->setAccessibleName(name->text());
        m_refit->setText(tr("Auto"));
        m_refit->setToolTip(tr("Let Carom choose the duration, the stiffness, the sizes and the places again."));
        m_refit->setAccessibleName(m_refit->toolTip());
        refresh();
    });

    Simulation& simulation = workspace.simulation();
    connect(m_field, &NumberField::entered, this, &DurationRow::setDuration);
    connect(m_field, &NumberField::refused, &workspace, &Workspace::notify);
    connect(m_refit, &QAbstractButton::clicked, this, &DurationRow::refit);
    connect(&workspace, &Workspace::drawStyleChanged, this, &DurationRow::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &DurationRow::refresh);
    connect(&simulation, &Simulation::edited, this, &DurationRow::refresh);
    connect(&simulation, &Simulation::advanced, this, [this] {
        if (!m_workspace.simulation().playback().isPlaying())
            refresh();
    });
}

void DurationRow::setDuration(Seconds duration)
{
    constexpr Range allowed = {1e-6, limits::duration};
    if (!allowed.contains(duration)) {
        m_workspace.notify(tr("Duration") + QStringLiteral(": ") + translated(outOfRange(duration, allowed)));
        return;
    }
    // Opening another scene can hide the field, and so commit its text, before this row is deleted.
    const Simulation& simulation = m_workspace.simulation();
    if (simulation.scene().ending != RunEnding::AtDuration)
        return;
    Scenario scenario = simulation.scenario();
    scenario.experiment = simulation.run().restartedExperiment();
    if (scenario.experiment.problem)
        scenario.experiment.problem->duration = duration;
    scenario.duration = duration;
    play(scenario);
}

void DurationRow::refit()
{
    Scenario scenario = m_workspace.simulation().scenario();
    Experiment experiment = m_workspace.simulation().run().restartedExperiment();
    if (!experiment.problem)
        return;
    experiment.problem = experiment.problem->released();
    try {
        scenario.setExperiment(laidOut(experiment));
        play(scenario);
    } catch (const UserError& error) {
        m_workspace.notify(translated(error.reason()));
    }
}

void DurationRow::play(const Scenario& scenario)
{
    Simulation& simulation = m_workspace.simulation();
    simulation.replace({scenario, 0});
    simulation.showWholeRun();
    simulation.playback().setPlaying(true);
}

void DurationRow::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    const std::optional<Problem>& problem = simulation.run().experiment().problem;
    m_field->display(simulation.duration() ? formatPlain(roundToFigures(*simulation.duration(), 6)) : QString());
    m_field->setFixedWidth(qRound(4.6 * m_workspace.drawStyle().em()));
    m_refit->setVisible(problem && problem != problem->released());
    // A lesson has its own times, and measurements decide how long their replay lasts.
    m_content->setVisible(!simulation.scenario().lesson && !simulation.measurements().isReplayed());
}

} // namespace carom
