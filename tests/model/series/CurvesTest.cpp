#include "physics/core/Random.h"
#include "physics/disks/DiskCommands.h"
#include "physics/model/Simulation.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/lessons/Lesson.h"
#include "physics/model/measurements/LineFit.h"
#include "physics/model/series/SpanReading.h"
#include "physics/model/text/Errors.h"
#include "tests/support/Checks.h"
#include "tests/support/ManualClock.h"
#include "tests/support/Scenarios.h"

using namespace carom;
using namespace carom::test;

namespace {

/// 1 kg, dropped from 1.225 m, lands after 0.5 s at 4.9 m/s.
QByteArray drop(const QByteArray& more = {})
{
    return "{'scene': 'disks', 'box': [2, 2], 'parameters': {'gravity': 9.8}, 'balls': [{'id': 'A', 'position': [1, "
           "0.675], "
           "'radius': 0.1, 'mass': 1}]"
           + more + '}';
}

CurveKey curveNamed(const QString& text)
{
    return CurveKey::parse(text).value();
}

RecordingRequest requestFor(const QStringList& keys, ReferenceFrame frame = {})
{
    QList<CurveKey> curves;
    for (const QString& key : keys)
        curves.append(curveNamed(key));
    return RecordingRequest::toShow(curves, {}, frame);
}

Series seriesOf(const CurveRecorder& curves, const QString& key)
{
    const CurveRecorder::Column* column = curves.find(curveNamed(key));
    return column ? curves.series(*column) : Series();
}

/// With gaps made comparable.
std::vector<Vec2> pointsOf(const Series& series)
{
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < series.size(); ++index)
        points.push_back({series.point(index).x, std::isnan(series.point(index).y) ? -1e99 : series.point(index).y});
    return points;
}

void settle(Simulation& simulation)
{
    while (simulation.playback().isSeeking())
        simulation.playback().advanceFrame(0);
    joinWorkersUntil([&] { return !simulation.backfill().isBusy() && !simulation.comparison().isBusy(); });
}

void playToEnd(Simulation& simulation)
{
    simulation.playback().setPlaying(true);
    while (simulation.playback().isPlaying() && simulation.time() < 100)
        simulation.playback().advanceFrame(0.05);
}

void adjust(Simulation& simulation, const char* key, double value)
{
    simulation.beginAdjusting();
    simulation.setParameter(key, value);
    settle(simulation);
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

    ManualClock m_clock;

private slots:
    void theSpringAndTheClothHaveAccelerations()
    {
        const QByteArray spring = "{'scene': 'sponge', 'parameters': {'spring': 16, 'damping': 1}, 'balls': "
                                  "[{'id': 'A', 'position': [5, 2], 'mass': 3, 'home': [4, 2]}]}";
        const Recording swing =
            recordingOf({{}, scenarioOf(spring).experiment}, 2, requestFor({"spring_acceleration_x:A"}));
        for (const Seconds time : {0.0, 0.5, 1.25})
            CHECK_NEAR(seriesOf(swing.curves, "spring_acceleration_x:A").valueAt(time).value(),
                       -16 * std::cos(4 * time), 0.02);

        // A ball without spin slides for 2 v / 7 μ g, and then rolls.
        const QByteArray shot =
            "{'scene': 'billiards', 'parameters': {'gravity': 10, 'sliding_friction': 0.2, "
            "'rolling_friction': 0.01}, 'balls': [{'id': 'cue', 'position': [0.5, 0.2], 'velocity': [0, 1.4]}]}";
        const Recording roll =
            recordingOf({{}, scenarioOf(shot).experiment}, 1, requestFor({"cloth_acceleration_y:cue"}));
        const Series cloth = seriesOf(roll.curves, "cloth_acceleration_y:cue");
        CHECK_NEAR(cloth.valueAt(0.199).value(), -2, 1e-9);
        CHECK_NEAR(cloth.valueAt(0.201).value(), -0.1, 1e-9);
        CHECK_NEAR(SpanReading::of(cloth, {0, 0.9}).value().area, -0.4 - 0.07, 1e-9);
    }

    void aDroppedBallFollowsItsClosedForm()
    {
        const RecordingRequest request =
            requestFor({"height:A", "y:A", "velocity_y:A", "kinetic:A", "potential:A"}, {.isYUp = true});
        const Recording run = recordingOf({{}, scenarioOf(drop()).experiment}, 2, request);
        const Series velocity = seriesOf(run.curves, "velocity_y:A");
        const Seconds landing = velocity.stepNear(0.49, 0.05).value();
        CHECK_NEAR(landing, 0.5, 1e-12);
        CHECK_NEAR(velocity.valueAt(landing, Series::Side::Before).value(), -4.9, 1e-12);
        CHECK_NEAR(velocity.valueAt(landing).value(), 0.8 * 4.9, 1e-12);
        CHECK_NEAR(seriesOf(run.curves, "height:A").valueAt(landing).value(), 0, 1e-12);
        CHECK_NEAR(seriesOf(run.curves, "y:A").valueAt(0.9).value(), 0.1 + 0.64 * 1.225, 1e-12);
        CHECK_NEAR(seriesOf(run.curves, "kinetic:A").valueAt(0.25).value()
                       + seriesOf(run.curves, "potential:A").valueAt(0.25).value(),
                   9.8 * 1.225, 1e-12);

        // Between the recorded points too, and next to the start and the impact.
        for (const Seconds time : {0.008, 0.258, 0.492})
            CHECK_NEAR(seriesOf(run.curves, "height:A").valueAt(time).value(), 1.225 - 4.9 * time * time, 1e-9);
        CHECK_NEAR(seriesOf(run.curves, "height:A").valueAt(0.508).value(), (3.92 - 4.9 * 0.008) * 0.008, 1e-9);

        const SpanReading fall = SpanReading::of(velocity, {0, landing}).value();
        CHECK_NEAR(fall.slope(), -9.8, 1e-12);
        CHECK_NEAR(fall.area, -1.225, 1e-12);
        CHECK_NEAR(SpanReading::of(velocity, {landing, 1.01}).value().slope(), -9.8, 1e-12);
        CHECK_NEAR(SpanReading::of(velocity, {0.107, 0.9}).value().area, 0.784 - (1.225 - 4.9 * 0.107 * 0.107), 1e-12);
        QVERIFY(!SpanReading::of(velocity, {3, 4}));
    }

    void theCentreOfMassFrameHasNoMomentum()
    {
        const RecordingRequest request =
            requestFor({"velocity_x:*", "momentum_x", "kinetic", "centre_x", "x:A", "error"}, {.isCentreOfMass = true});
        const Recording run = recordingOf({{}, scenarioOf(headOn(), {"restitution=0.5"}).experiment}, 1, request);
        for (const auto& [key, before, after] : {std::tuple("velocity_x:A", 1.0, -0.5),
                                                 {"velocity_x:B", -2.0, 1.0},
                                                 {"momentum_x", 0.0, 0.0},
                                                 {"kinetic", 3.0, 0.75},
                                                 {"centre_x", 0.0, 0.0},
                                                 {"error", 0.0, 0.0}}) {
            const Series series = seriesOf(run.curves, key);
            CHECK_NEAR(series.valueAt(0.4999).value(), before, 1e-12);
            CHECK_NEAR(series.valueAt(0.5001).value(), after, 1e-12);
        }
        CHECK_NEAR(seriesOf(run.curves, "x:A").valueAt(0).value(), -2.0 / 3, 1e-12);
    }

    void theBallsSharesAddUpToTheWhole()
    {
        for (const char* scenario :
             {"{'scene': 'disks'}",
              "{'scene': 'sponge', 'parameters': {'count': 9}, 'actions': [{'time': 0.2, 'explode': true}]}"}) {
            const Recording run = recordingOf({{}, scenarioOf(scenario).experiment}, 3,
                                              requestFor({"kinetic:*", "potential:*", "momentum_x:*"}));
            for (const Sample& sample : run.recorder.samples()) {
                std::map<Quantity, double> sums;
                for (const CurveRecorder::Column& column : run.curves.columns())
                    sums[column.curve.quantity] += run.curves.series(column).valueAt(sample.time).value();
                QCOMPARE(sums.size(), 3U);
                for (const auto& [quantity, sum] : sums)
                    CHECK_NEAR(sum, run.recorder.valueAt(quantity, sample.time).value(), 1e-9);
            }
        }
    }

    void inACrowdABallStepsAtEachOfItsImpactsAndNothingElseChanges()
    {
        const Experiment gas =
            scenarioOf(
                "{'scene': 'disks', 'parameters': {'count': 150, 'radius': 0.1, 'gravity': 0, 'restitution': 1}}")
                .experiment;
        std::vector<Event> impacts;
        const auto collect = [&](const Event& event, const Engine& /*engine*/) {
            if (event.involves(76))
                impacts.push_back(event);
        };
        const Run plain = runOf(gas, 4, {.onEvent = collect});
        const Run traced = runOf(gas, 4, {.curves = requestFor({"velocity_x:77"}).curves});
        QCOMPARE(fingerprint(traced), fingerprint(plain));
        QVERIFY(plain.curves().columns().empty() && impacts.size() > 5);
        const Series velocity = seriesOf(traced.curves(), "velocity_x:77");
        for (const Event& impact : impacts) {
            const std::size_t side = impact.before[0].key == 76 ? 0 : 1;
            QCOMPARE(velocity.valueAt(impact.time, Series::Side::Before).value(), impact.before[side].velocity.x);
            QCOMPARE(velocity.valueAt(impact.time).value(), impact.after[side].velocity.x);
        }
    }

    void aPulseKeepsItsAreaAmongManyBodiesAndContacts()
    {
        // Besides A and B, rows of touching balls pass a blow along at the same time.
        QByteArray others;
        for (int index = 0; index < 60; ++index) {
            others += QString(", {'position': [%1, %2], 'velocity': [%3, 0], 'radius': 0.1, 'mass': 1}")
                          .arg(index % 20 == 0 ? 0.5 : 0.7 + 0.201 * (index % 20))
                          .arg(2 + index / 20)
                          .arg(index % 20 == 0 ? 1 : 0)
                          .toUtf8();
        }
        const Scenario scenario =
            scenarioOf("{'scene': 'bench', 'box': [8, 5], 'parameters': {'track': false, 'stiffness': 1e7, "
                       "'restitution': 1}, 'balls': ["
                       "{'id': 'A', 'position': [1, 0.5], 'velocity': [2, 0], 'radius': 0.1, 'mass': 1}, "
                       "{'id': 'B', 'position': [1.63, 0.5], 'radius': 0.1, 'mass': 1}"
                       + others + "]}");
        const Run run = runOf(scenario.experiment, 0.3, {.curves = requestFor({"force:A"}).curves});
        CHECK_NEAR(seriesOf(run.curves(), "force:A").area({0, 0.3}), 2, 0.002);
    }

    void aCurveTickedLaterIsTheOneRecordedFromTheStart()
    {
        const RecordingRequest request = requestFor({"velocity_y:3", "height:*", "centre_x"});
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            Simulation simulation(m_clock);
            simulation.open(scenarioOf("{'scene': 'disks', 'parameters': {'restitution': 1, 'radius': 0.1}}",
                                       {seed % 2 == 0 ? "count=8" : "count=45"}));
            // Past ten seconds the replay no longer fits the manual clock's budget, and is still under way in the moves
            // that follow.
            simulation.playback().seek(seed % 3 == 0 ? 2 : 12);
            settle(simulation);
            for (int move = 0; move < 6; ++move) {
                if (move == 1)
                    simulation.record(request);
                simulation.playback().seek(std::max(0.0, simulation.time() + random.uniform(-1, 1)));
                while (simulation.playback().isSeeking())
                    simulation.playback().advanceFrame(0);
                if (random.below(2) == 0)
                    simulation.setParameter("gravity", random.uniform(1, 9));
            }
            simulation.playback().seek(simulation.run().end() + 0.5);
            settle(simulation);
            const Run fresh = runOf(simulation.run().experiment(), simulation.time(), {.curves = request.curves});
            QCOMPARE(simulation.run().curves().columns().size(), fresh.curves().columns().size());
            for (const CurveRecorder::Column& column : fresh.curves().columns())
                QVERIFY2(pointsOf(seriesOf(simulation.run().curves(), column.curve.text()))
                             == pointsOf(fresh.curves().series(column)),
                         qPrintable(QString::number(seed)));
        }
    }

    void aCurveLastsAsLongAsItsBall()
    {
        const Experiment experiment = scenarioOf(headOn(", 'actions': [{'time': 0.2, 'remove': 'B'}, {'time': 0.4, "
                                                        "'add': {'id': 'B', 'position': [1, 1], 'velocity': [1, 0]}}]"))
                                          .experiment;
        const Recording run = recordingOf({{}, experiment}, 1, requestFor({"x:*"}));
        const Series place = seriesOf(run.curves, "x:B");
        QCOMPARE(place.valueAt(0.19).value(), 4);
        QVERIFY(!place.valueAt(0.3));
        CHECK_NEAR(place.valueAt(0.9).value(), 1.5, 1e-12);
    }

    void aShortPulseKeepsItsWidthWhenDrawn()
    {
        std::vector<Vec2> points = {{0, 0}};
        for (int index = 0; index <= 40; ++index)
            points.push_back({0.5 + 1e-5 * index, 20.0 - std::abs(index - 20)});
        points.push_back({1, 0});
        const std::vector<Vec2> drawn =
            Series(points.size(), [&](std::size_t index) { return points[index]; }).polyline({0, 1.01}, 100);
        const Series shown(drawn.size(), [&](std::size_t index) { return drawn[index]; });
        QVERIFY(drawn.size() < 10);
        CHECK_NEAR(shown.area({0, 1}), 20 * 20 * 1e-5, 1e-12);
    }

    void aSimplifiedCurveStaysWithinItsTolerance()
    {
        constexpr double tolerance = 0.01;
        Random random(7);
        std::vector<Vec2> points;
        double level = 0;
        for (int index = 0; index < 5000; ++index) {
            const Seconds time = index / 500.0;
            const double wave = std::sin(time) + random.uniform(0, tolerance / 2);
            points.push_back({time, index % 1000 == 300 ? std::nan("") : level + wave});
            if (random.below(100) == 0) {
                level += random.uniform(-1, 1);
                points.push_back({time, level + wave});
            }
        }
        const std::vector<Vec2> kept = simplified(points, tolerance);
        QVERIFY(kept.size() < points.size() / 10);
        const auto isGap = [](Vec2 point) { return std::isnan(point.y); };
        QCOMPARE(std::ranges::count_if(kept, isGap), 5);
        for (const Vec2 point : points) {
            if (isGap(point) || std::ranges::find(kept, point) != kept.end())
                continue;
            const auto after = std::ranges::lower_bound(kept, point.x, {}, &Vec2::x);
            const Vec2 chord = *after - *(after - 1);
            CHECK_NEAR(after->y - (after->x - point.x) * chord.y / chord.x, point.y, tolerance);
        }
    }

    void aLongRecordingIsThinnedAndKeepsItsSteps()
    {
        const Run run(scenarioOf(drop()).experiment);
        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        CurveRecorder curves(requestFor({"x:A"}).curves, 3000);
        curves.findBalls(run.engine(), balls);
        curves.add(1, 0, {{0}});
        curves.add(2, 0.5, {{0}, {7}});
        for (CurveRecorder::Stamp stamp = 3; stamp < 20'000; ++stamp)
            curves.add(stamp, static_cast<Seconds>(stamp), {{7}});
        QVERIFY(seriesOf(curves, "x:A").size() <= 1000);
        QCOMPARE(seriesOf(curves, "x:A").stepNear(0, 1).value(), 0.5);
    }

    void resultsFollowTheirClosedForms()
    {
        const Scenario dropped = scenarioOf(drop());
        const ResultPlot rebound = {Variable::parse("A.height"), curveNamed("height:A"), 1, true};
        std::vector<Vec2> points;
        for (const ComparedRun& variant :
             sweepOf(dropped.experiment, ViewReader(dropped).sweep("a.Height=0.2:1.2:0.2"), 2, {.isYUp = true}))
            points.push_back(recordingOf(variant, {}, RecordingRequest::toShow({}, rebound, {})).result.value());
        QCOMPARE(points.size(), 6U);
        const LineFit line = LineFit::of(points).value();
        CHECK_NEAR(line.slope, 0.64, 1e-9);
        QVERIFY(line.intercept == 0 && line.slopeError == 0);

        const Scenario carts = scenarioOf(headOn());
        const ResultPlot energy = {Variable::parse("restitution"), Quantity::Kinetic, 1};
        for (const ComparedRun& variant :
             sweepOf(carts.experiment, ViewReader(carts).sweep("restitution=0:1:0.25"), 1)) {
            const Vec2 point = recordingOf(variant, {}, RecordingRequest::toShow({}, energy, {})).result.value();
            CHECK_NEAR(point.y, 6 + 3 * point.x * point.x, 1e-12);
        }
        QVERIFY(!recordingOf({{}, carts.experiment}, 0.4, RecordingRequest::toShow({}, energy, {})).result);
    }

    void aFittedLineHasItsStandardErrors()
    {
        // The residuals are −0.1, 0.8, −1.3 and 0.6, so the variance about the line is 2.7 / 2.
        const std::vector<Vec2> points = {{0, 1}, {1, 3}, {2, 2}, {3, 5}};
        const LineFit line = LineFit::of(points).value();
        CHECK_NEAR(line.slope, 1.1, 1e-12);
        CHECK_NEAR(line.intercept, 1.1, 1e-12);
        CHECK_NEAR(line.slopeError.value(), std::sqrt(1.35 / 5), 1e-12);
        CHECK_NEAR(line.interceptError.value(), std::sqrt(1.35 * 14 / 20), 1e-12);
        QVERIFY(!LineFit::of(std::vector<Vec2>{{1, 1}, {1, 2}}));
    }

    void aRangeHasBothEnds()
    {
        const Scenario scenario = scenarioOf(headOn());
        const auto valuesOf = [&](const char* text) {
            std::vector<double> values;
            for (const Setting& setting : ViewReader(scenario).sweep(text))
                values.push_back(setting.value.value());
            return values;
        };
        QVERIFY(valuesOf("restitution=0.1:0.4:0.1") == std::vector<double>({0.1, 0.2, 0.3, 0.4}));
        QVERIFY(valuesOf("restitution=1 : 0 : 0,4") == std::vector<double>({1, 0.6, 0.2, 0}));
        QVERIFY(valuesOf("B.velocity_x=-0.3:0.1:0.1") == std::vector<double>({-0.3, -0.2, -0.1, 0, 0.1}));
        for (const char* bad : {"restitution=0:1", "restitution=0:1:0", "restitution=0:1:1e-300", "restitution=0:2:1",
                                "C.mass=1", "A.mas=1", "mass=1"})
            QVERIFY_THROWS_EXCEPTION(InputError, valuesOf(bad));
        QVERIFY_THROWS_EXCEPTION(Refusal, sweepOf(scenario.experiment, ViewReader(scenario).sweep("A.x=4"), 1));
    }

    void aBadCurveIsRefusedWithTheNearestName()
    {
        for (const auto& [key, hint] : {std::pair("velocty_x:A", "“velocity_x”"),
                                        {"speed:BB", "“B”"},
                                        {"height", "“height:*”"},
                                        {"collisions:A", "all the balls"},
                                        {"force:A", "takes no time"}}) {
            try {
                scenarioOf(headOn(QByteArray(", 'view': {'curves': ['") + key + "']}"));
                QFAIL(key);
            } catch (const InputError& error) {
                QVERIFY2(error.message().contains(QString::fromUtf8(hint))
                             && error.message().contains("view.curves[0]"),
                         error.what());
            }
        }
    }

    void aViewIsSavedWhole()
    {
        Scenario scenario =
            scenarioOf(headOn(", 'view': {'curves': [' Velocity_X:a', 'kinetic:*'], 'y_up': true, 'frame': "
                              "'centre_of_mass', 'from': 0.2, 'to': 0.8,"
                              "'measure': {'curve': 'velocity_x:A', 'from': 0.3, 'to': 0.6, 'run': 1}, 'result': "
                              "{'vary': 'B.mass', 'curve': 'speed:B', 'after': 1, 'at': 'top', 'fit': true}}"));
        QCOMPARE(scenario.view.curves.value(), QStringList({"velocity_x:A", "kinetic:*"}));
        QVERIFY(scenario.view.time && scenario.view.span && scenario.view.result);
        QVERIFY(ScenarioReader::read(writeScenario(scenario)).scenario.view == scenario.view);
        scenario.experiment.setup.balls = BallList();
        scenario.dropUnknownBallsFromView();
        QCOMPARE(ScenarioReader::read(writeScenario(scenario)).scenario.view.curves.value(), QStringList("kinetic:*"));
    }

    void aLessonMeasuresCurvesInItsOwnFrame()
    {
        const Scenario scenario =
            scenarioOf(drop(", 'lesson': {'steps': [{'reveal': [{'measure': 'velocity_y:A', 'after': 1}]},"
                            "{'view': {'y_up': true}, 'reveal': [{'measure': 'velocity_y:A', 'after': 1}]}]}"));
        CHECK_NEAR(measure(scenario, scenario.lesson->steps[0].reveals[0]).value(), -3.92, 1e-12);
        CHECK_NEAR(measure(scenario, scenario.lesson->steps[1].reveals[0]).value(), 3.92, 1e-12);
    }

    void aRunEndsWhenItsMotionHasDiedAwayAndNotBefore()
    {
        Simulation simulation(m_clock);
        playToEnd(simulation);
        QVERIFY2(simulation.playback().hasEnded() && simulation.time() > 4 && simulation.time() < 12,
                 qPrintable(QString::number(simulation.time())));
        QVERIFY(!m_clock.hasTimers());
        simulation.apply(Explode{});
        QVERIFY(simulation.playback().isPlaying() && !simulation.playback().showsWholeRun());

        // A ball that hangs at the top of its flight, and a light one that goes on after two heavy ones have stopped.
        for (const QByteArray& alive :
             {drop().replace("9.8", "0.05, 'restitution': 1"),
              QByteArray(
                  "{'scene': 'disks', 'parameters': {'gravity': 0, 'restitution': 0, 'wall_restitution': 1}, 'balls': ["
                  "{'position': [2, 1], 'velocity': [3, 0], 'mass': 1000}, {'position': [4, 1], 'velocity': [-3, 0], "
                  "'mass': 1000},"
                  "{'position': [2, 4], 'velocity': [1, 0], 'mass': 0.01}]}")}) {
            simulation.open(scenarioOf(alive));
            playToEnd(simulation);
            QVERIFY(simulation.playback().isPlaying());
        }
    }

    void afterTheEndASliderComputesTheWholeRunAgain()
    {
        Simulation simulation(m_clock);
        playToEnd(simulation);
        const Seconds firstEnd = simulation.time();
        for (const double restitution : {0.7, 0.5, 1.0}) {
            adjust(simulation, "restitution", restitution);
            const Experiment expected =
                scenarioOf("{'scene': 'disks'}", {"restitution=" + QString::number(restitution)}).experiment;
            QVERIFY(simulation.run().experiment() == expected && simulation.time() == 0
                    && !simulation.playback().isPlaying());
            QVERIFY(simulation.run().end() > 2);
            QCOMPARE(simulation.run().recorder().valueAt(Quantity::Kinetic, 2),
                     runOf(expected, 3).recorder().valueAt(Quantity::Kinetic, 2));
            QCOMPARE(simulation.earlierRun().value().recording->recorder.end(), firstEnd);
        }
        simulation.endAdjusting();
        QVERIFY(simulation.playback().isPlaying());

        // At e = 1 the run outlives what was computed, and is then alive: a slider acts at once.
        while (simulation.time() < 13)
            simulation.playback().advanceFrame(0.1);
        adjust(simulation, "restitution", 0.3);
        QVERIFY(simulation.time() >= 13 && simulation.run().experiment().actions.size() == 1);
    }

    void aHeavyRunIsDrawnAsItComes()
    {
        Simulation simulation(m_clock);
        simulation.open(
            scenarioOf("{'scene': 'disks', 'parameters': {'count': 60, 'radius': 0.1, 'restitution': 0.2}}"));
        playToEnd(simulation);
        simulation.beginAdjusting();
        simulation.setParameter("restitution", 1);
        const Seconds firstPart = simulation.run().end();
        QVERIFY(simulation.playback().isSeeking() && firstPart > 0);
        simulation.playback().advanceFrame(0);
        QVERIFY(simulation.run().end() > firstPart);
        simulation.endAdjusting();
        QVERIFY(simulation.playback().isPlaying() && simulation.time() == 0);
    }

    void aLessonsCurveDoesNotFollowTheSlider()
    {
        Simulation simulation(m_clock);
        simulation.open(scenarioOf(drop(", 'lesson': {'steps': [{'question': 'How high?'}]}")).lesson->stagedAt(0));
        playToEnd(simulation);
        QVERIFY(simulation.playback().hasEnded());
        adjust(simulation, "restitution", 0.5);
        QVERIFY(!simulation.isPreviewing() && simulation.run().experiment().actions.size() == 1);
    }
};

QTEST_GUILESS_MAIN(CurvesTest)
#include "CurvesTest.moc"
