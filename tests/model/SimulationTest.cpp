#include "physics/model/Simulation.h"
#include "physics/disks/DiskCommands.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Revision.h"
#include "tests/support/FailingScene.h"
#include "tests/support/ManualClock.h"
#include "tests/support/Scenarios.h"

#include <QSignalSpy>
#include <QThreadPool>

using namespace carom;
using namespace carom::test;

namespace {

void finish(Simulation& simulation)
{
    while (simulation.playback().isSeeking())
        simulation.playback().advanceFrame(0);
}

void goTo(Simulation& simulation, Seconds time)
{
    simulation.playback().seek(time);
    finish(simulation);
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private:
    ManualClock m_clock;

private slots:
    void aSavedSessionReplaysBitForBit()
    {
        Simulation simulation(m_clock);
        simulation.setParameter("gravity", 3);
        simulation.playback().setSpeed(4);
        simulation.playback().setPlaying(true);
        for (int frame = 1; frame <= 40; ++frame) {
            simulation.playback().advanceFrame(0.0173);
            simulation.setParameter(frame % 2 == 0 ? "restitution" : "radius",
                                    frame % 2 == 0 ? frame / 40.0 : 0.1 + frame / 200.0);
        }
        simulation.playback().nextCollision();
        finish(simulation);
        simulation.apply(Explode{});
        goTo(simulation, 5);
        const Scenario saved = ScenarioReader::read(writeScenario(simulation.scenario())).scenario;
        QCOMPARE(fingerprint(runOf(saved.experiment, 5)), fingerprint(simulation.run()));
    }

    void collisionsAtOneInstantAreVisitedOneByOne_data()
    {
        QTest::addColumn<QString>("method");
        QTest::newRow("exact") << "method=exact";
        QTest::newRow("euler") << "method=euler";
    }
    void collisionsAtOneInstantAreVisitedOneByOne()
    {
        QFETCH(const QString, method);
        Simulation simulation(m_clock);
        simulation.open(
            scenarioOf("{'scene': 'disks', 'parameters': {'gravity': 0, 'restitution': 0.9, 'radius': 0.25}, 'balls': ["
                       "{'position': [1, 2], 'velocity': [1, 0]}, {'position': [2, 2]}, {'position': [2.5, 2]}, "
                       "{'position': [3, 2]}]}",
                       {method}));
        const auto visit = [&](void (Playback::*step)()) {
            (simulation.playback().*step)();
            finish(simulation);
            return simulation.playback().frozen().value_or(NumberedEvent());
        };
        std::vector<Event> forwards;
        for (std::uint64_t count = 1; count <= 3; ++count) {
            const NumberedEvent reached = visit(&Playback::nextCollision);
            QCOMPARE(reached.collisions, count);
            forwards.push_back(reached.event);
        }
        QVERIFY(visit(&Playback::previousCollision).event.before == forwards[1].before);
        QVERIFY(visit(&Playback::previousCollision).event.before == forwards[0].before);
        QCOMPARE(visit(&Playback::previousCollision).collisions, 0U);
        QCOMPARE(simulation.time(), 0.0);
    }

    void withNoCollisionAheadItSaysSoAndStays()
    {
        Simulation simulation(m_clock);
        simulation.open(scenarioOf(headOn(), {"walls=false"}));
        goTo(simulation, 1);
        const QSignalSpy notices(&simulation, &Simulation::notice);
        simulation.playback().nextCollision();
        finish(simulation);
        QCOMPARE(notices.size(), 1);
        QCOMPARE(simulation.time(), 1.0);
        QCOMPARE(simulation.run().end(), 1.0);
    }

    void restartKeepsSlidersBuiltBallsAndTheFilesActions()
    {
        Simulation simulation(m_clock);
        simulation.open(scenarioOf(headOn(", 'actions': [{'time': 3, 'explode': true}]")));
        goTo(simulation, 0.25);
        simulation.setParameter("restitution", 0.1);
        simulation.apply(Explode{});
        simulation.restart();
        QCOMPARE(simulation.parameters().value("restitution"), 0.1);
        QCOMPARE(simulation.run().experiment().actions.size(), 1U);
        QCOMPARE(simulation.run().engine().ledger().kinetic, 9.0);

        goTo(simulation, 0.25);
        simulation.apply(EditBall{{.id = "B", .mass = 5}});
        goTo(simulation, 2);
        simulation.restart();
        QCOMPARE(simulation.balls()[1].mass, 5.0);
        QCOMPARE(simulation.balls()[0].position.x, 2.75);
        QCOMPARE(simulation.run().engine().ledger().work, 0.0);
    }

    void aSliderStopsWhereTheBallsNoLongerFit()
    {
        for (const Seconds time : {0.0, 0.5}) {
            Simulation simulation(m_clock);
            goTo(simulation, time);
            const QSignalSpy notices(&simulation, &Simulation::notice);
            simulation.setParameter("count", 2000);
            QCOMPARE(notices.size(), 1);
            QVERIFY(simulation.balls().size() > 100 && simulation.balls().size() < 400);
            QCOMPARE(simulation.parameters().value("count"), static_cast<double>(simulation.balls().size()));
            QCOMPARE(simulation.time(), time);
        }
    }

    void keptCurvesAreNamedByWhatSetsThemApart()
    {
        Simulation simulation(m_clock);
        simulation.open(scenarioOf(headOn()));
        for (const double restitution : {1.0, 0.5}) {
            simulation.setParameter("restitution", restitution);
            goTo(simulation, 1);
            simulation.keepCurve();
        }
        QVERIFY(!simulation.comparison().isBusy());
        QCOMPARE(Captions().curveLabels(simulation.runs()), QStringList({"e = 1", "e = 0.5"}));
        QCOMPARE(Captions({"restitution"}).curveLabels(simulation.runs()),
                 QStringList({"Run 1: e = ?", "Run 2: e = ?"}));

        Simulation reopened(m_clock);
        reopened.open(ScenarioReader::read(writeScenario(simulation.scenario())).scenario);
        joinWorkersUntil([&] { return !reopened.comparison().isBusy(); });
        QCOMPARE(reopened.comparison().curves()[0].recording->recorder.valueAt(Quantity::Kinetic, 1), 9.0);
        QCOMPARE(reopened.comparison().curves()[1].recording->recorder.valueAt(Quantity::Kinetic, 1), 6.75);
    }

    void aDragOfASliderMakesOneMarker()
    {
        const Scenario scenario = scenarioOf("{'scene': 'disks', 'actions': [{'time': 1, 'set': {'restitution': 0.7}},"
                                             "{'time': 1.1, 'set': {'restitution': 0.5}}, {'time': 2, 'pointer': [1, "
                                             "1]}, {'time': 2.1, 'pointer': [2, 1]},"
                                             "{'time': 3, 'explode': true}, {'time': 9, 'respawn': true}]}");
        QVERIFY(Captions().markers(scenario.experiment, 5)
                == std::vector<Marker>({{1, "e → 0.5"}, {2, "Pull"}, {3, "Explode"}}));
    }

    void aFruitlessSearchKeepsTheHistoryThatWasThere()
    {
        Simulation simulation(m_clock);
        simulation.open(scenarioOf(headOn(), {"walls=false"}));
        goTo(simulation, 20);
        goTo(simulation, 1);
        const Seconds end = simulation.run().end();
        simulation.playback().nextCollision();
        finish(simulation);
        QCOMPARE(simulation.run().end(), end);
    }

    void whatIsSavedAlwaysOpensAgain()
    {
        for (const Seconds time : {0.0, 0.1}) {
            Simulation simulation(m_clock);
            simulation.open(
                scenarioOf(headOn(", 'actions': [{'time': 3, 'remove': 'B'}, {'time': 4, 'explode': true}]")));
            goTo(simulation, time);
            simulation.apply(RemoveBall{"B"});
            QVERIFY(ScenarioReader::read(writeScenario(simulation.scenario())).scenario == simulation.scenario());
            simulation.restart();
            QCOMPARE(simulation.run().experiment().actions.size(), 1U);
            QCOMPARE(simulation.run().experiment().actions[0].time, 4 - time);
        }
    }

    void captionsTellWhatHappenedAndNoMore()
    {
        const Experiment experiment =
            scenarioOf("{'scene': 'disks', 'actions': [{'time': 1, 'set': {'restitution': 0.2}},"
                       "{'time': 2, 'remove': '3'}, {'time': 6, 'set': {'restitution': 0.8}}]}")
                .experiment;
        const auto captionAt = [&](Seconds time) { return Captions().parameters({upTo(experiment, time)}).join('|'); };
        QVERIFY(captionAt(0.5).contains("N = 12|") && captionAt(0.5).contains("e = 0.8|"));
        QVERIFY(captionAt(3).contains("N = 12 → 11|") && captionAt(3).contains("e = 0.8 → 0.2|"));
        QVERIFY(captionAt(9).contains("e = 0.8 → … → 0.8|"));
    }

    void aRefusedScenarioLeavesTheOpenOneAlone()
    {
        Simulation simulation(m_clock);
        goTo(simulation, 1);
        const QByteArray before = fingerprint(simulation.run());
        Scenario crowded = scenarioOf("{'scene': 'disks'}");
        crowded.experiment.setup.parameters.set("count", 5000);
        QVERIFY_THROWS_EXCEPTION(InputError, simulation.open(crowded));
        QCOMPARE(fingerprint(simulation.run()), before);
    }

    void anyExceptionInAWorkerIsToldAndTheOtherRunsGoOn()
    {
        for (const auto& [scene, cause] : {std::pair(&sceneFailingInWorkers<std::bad_alloc>(), "not enough memory"),
                                           {&sceneFailingInWorkers<std::bad_cast>(), "Internal error"},
                                           {&sceneFailingInWorkers<int>(), "Internal error"}}) {
            Simulation simulation;
            const QSignalSpy notices(&simulation, &Simulation::notice);
            simulation.compare({{{}, Experiment::of(*scene), 1}, {{}, scenarioOf(headOn()).experiment, 1}});
            while (simulation.comparison().isBusy()) {
                QThreadPool::globalInstance()->waitForDone();
                QCoreApplication::processEvents();
            }
            QCOMPARE(notices.size(), 1);
            QVERIFY(notices[0][0].toString().contains(cause));
            QCOMPARE(simulation.comparison().curves()[1].recording->recorder.end(), 1.0);
        }
    }

    void undoStepsAndKeptCurvesShareTheirBalls()
    {
        constexpr std::size_t count = 3000;
        Simulation simulation;
        simulation.open(scenarioOf("{'scene': 'gravity', 'parameters': {'count': 3000, 'radius': 0.01}}"));
        std::vector<Scenario> undoSteps;
        constexpr std::size_t edits = 8;
        for (std::size_t edit = 0; edit < edits; ++edit) {
            const std::string id = std::to_string(1 + 370 * edit);
            QVERIFY(simulation.apply(edit % 2 == 0 ? Command(RemoveBall{id}) : EditBall{{.id = id, .mass = 5}}));
            goTo(simulation, 0.02);
            simulation.keepCurve();
            undoSteps.push_back(simulation.scenario());
        }
        std::set<const BallSpec*> stored;
        for (const Scenario& step : undoSteps) {
            for (const ComparedRun& kept : step.runs) {
                for (const BallSpec& ball : kept.experiment.setup.balls.value())
                    stored.insert(&ball);
            }
            for (const BallSpec& ball : step.experiment.setup.balls.value())
                stored.insert(&ball);
        }
        QCOMPARE(undoSteps.front().experiment.setup.balls->size(), count - 1);
        QCOMPARE(undoSteps.back().experiment.setup.balls->size(), count - edits / 2);
        QVERIFY(Setup(undoSteps.back().experiment.setup).balls == simulation.run().engine().describeBalls());
        QVERIFY2(stored.size() < 2 * count, qPrintable(QString::number(stored.size())));
    }

    void restartAfterARewindGoesBackToTheEditBeforeIt()
    {
        Simulation simulation;
        simulation.open(scenarioOf(headOn()));
        goTo(simulation, 0.25);
        QVERIFY(simulation.apply(EditBall{{.id = "B", .mass = 3}}));
        goTo(simulation, 1);
        QVERIFY(simulation.apply(RemoveBall{"B"}));
        goTo(simulation, 0.5);
        simulation.restart();
        QCOMPARE(simulation.balls().at(0).position.x, 2.75);
        QCOMPARE(simulation.balls().at(1).mass, 3.0);
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "SimulationTest.moc"

#include <set>
