// Written as a program would have been against release 1.0, with that release's include paths and type names.
#include "Errors.h"
#include "Quantity.h"
#include "Revision.h"
#include "Scenario.h"
#include "Scenes.h"
#include "Simulation.h"
#include "files/Reports.h"
#include "files/ScenarioReader.h"
#include "run/Recorder.h"
#include "run/Run.h"

#include <QTest>

using namespace carom;

class ReleasedInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void anExperimentIsBuiltRunAndRevised()
    {
        Setup setup = findScene("disks")->physics->defaultSetup();
        setup.parameters.set("gravity", 0);
        Experiment experiment = {findScene("disks"), setup};
        experiment.setup.balls = {{.id = "A", .position = Vec2{1, 2}, .velocity = Vec2{3, 0}, .mass = 2}};
        experiment.setup.balls->push_back({.id = "B", .position = Vec2{1, 4}});
        QCOMPARE(experiment.scene->physics->start(experiment.setup)->ballCount(), 2U);

        Run run(experiment);
        run.advance(Goal{.time = 1});
        const Recorder& recorder = run.recorder();
        QCOMPARE(recorder.valueAt(Quantity::Kinetic, 0.5), 9.0);
        QCOMPARE(TableFormat().row(1, run.engine().ledger()), "1,9,0,0,0,0,6,0,0,0\n");
        run.revise(withNewStart(restarted(experiment, 0), RemoveBall{"B"}));
        QCOMPARE(run.engine().ballCount(), 1U);

        Simulation simulation;
        simulation.open({.experiment = experiment, .runs = {Variant{"Same", experiment, 0.1}}});
        const Comparison& comparison = simulation.comparison();
        QCOMPARE(comparison.curves().size(), 1U);
        QVERIFY_THROWS_EXCEPTION(InputError, ScenarioReader::read("{}"));
    }
};

QTEST_GUILESS_MAIN(ReleasedInterfaceTest)
#include "ReleasedInterfaceTest.moc"
