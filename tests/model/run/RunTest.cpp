#include "physics/core/Random.h"
#include "physics/model/series/Statistics.h"
#include "tests/support/Scenarios.h"

#include <algorithm>

using namespace carom;
using namespace carom::test;

namespace {

const char* const eventful =
    "'actions': [{'time': 0.3, 'set': {'restitution': 0.5}}, {'time': 0.5, 'explode': true},"
    "{'time': 0.7, 'pointer': [4, 1]}, {'time': 1, 'pointer': null}, {'time': 1.3, 'set': {'method': 'euler'}},"
    "{'time': 1.7, 'respawn': true}, {'time': 1.8, 'set': {'method': 'exact', 'count': 20}}]}";

bool sameSamples(const Recorder& a, const Recorder& b)
{
    return std::ranges::equal(a.samples(), b.samples(), [](const Sample& x, const Sample& y) {
        return x.time == y.time && x.ledger == y.ledger;
    });
}

void goTo(Run& run, const StopCondition& goal)
{
    run.rewindFor(goal);
    run.advance(goal);
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void framesAndRewindsChangeNoBit_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* scene : {"disks", "gravity", "collisions", "sponge"})
            QTest::newRow(scene) << "{'scene': '" + QByteArray(scene) + "', " + eventful;
        QTest::newRow("billiards") << QByteArray(
            "{'scene': 'billiards', 'strike': {'speed': 6, 'aim': 90}, 'actions': ["
            "{'time': 1, 'set': {'sliding_friction': 0.1}}, {'time': 1.5, 'strike': {'speed': 1}}]}");
    }
    void framesAndRewindsChangeNoBit()
    {
        QFETCH(const QByteArray, text);
        const Experiment experiment = scenarioOf(text).experiment;
        const Run whole = runOf(experiment, 2.5);
        QCOMPARE(fingerprint(runOf(experiment, 2.5, {.records = false})), fingerprint(whole));

        Run cut(experiment, {.rewinds = true});
        Random random(5);
        while (cut.time() < 2.5) {
            const std::uint64_t choice = random.below(20);
            if (choice == 0)
                goTo(cut, {.time = cut.time() * random.uniform(0.8, 1)});
            else if (choice < 5)
                cut.advance({.time = 2.5, .collision = cut.progress().collisions + 1}, QDeadlineTimer(0));
            else
                cut.advance({.time = std::min(2.5, cut.time() + random.uniform(0, 0.05))});
        }
        cut.advance({.time = 2.5});
        QCOMPARE(fingerprint(cut), fingerprint(whole));
        QVERIFY(sameSamples(cut.recorder(), whole.recorder()));
    }

    void actingInThePastStartsANewFuture()
    {
        Run run(scenarioOf("{'scene': 'disks', 'actions': [{'time': 2, 'explode': true}]}").experiment,
                {.rewinds = true});
        run.advance({.time = 3});
        goTo(run, {.time = 1});
        QVERIFY(run.end() > 2.9);
        QVERIFY_THROWS_EXCEPTION(Refusal, run.act(RemoveBall{"nobody"}));
        QVERIFY(run.end() > 2.9);

        run.act(SetParameters{{{"restitution", 0.3}}});
        QCOMPARE(run.end(), 1.0);
        run.advance({.time = 3});
        const Run fresh = runOf(
            scenarioOf("{'scene': 'disks', 'actions': [{'time': 1, 'set': {'restitution': 0.3}}]}").experiment, 3);
        QCOMPARE(fingerprint(run), fingerprint(fresh));
        QVERIFY(sameSamples(run.recorder(), fresh.recorder()));
    }

    void anImpactIsAVerticalStepAtItsTrueTime()
    {
        const Run run = runOf(scenarioOf(headOn(), {"restitution=0.5"}).experiment, 1);
        const std::vector<Vec2> curve = run.recorder().curve(Quantity::Kinetic, 0, 1, 300);
        const auto step = std::ranges::adjacent_find(curve, [](Vec2 a, Vec2 b) { return std::abs(a.y - b.y) > 1e-9; });
        QVERIFY(step != curve.end());
        QCOMPARE(step[0].x, step[1].x);
        CHECK_NEAR(step[0].x, 0.5, 1e-12);
        CHECK_NEAR(step[0].y, 9, 1e-12);
        CHECK_NEAR(step[1].y, 6.75, 1e-12);
        QCOMPARE(run.recorder().valueAt(Quantity::Collisions, 0.499), 0.0);
        QCOMPARE(run.recorder().valueAt(Quantity::Collisions, 0.501), 1.0);
    }

    void actionsDueAtTheEndHappen()
    {
        const Experiment experiment =
            scenarioOf(headOn(", 'actions': [{'time': 0, 'remove': 'B'}, {'time': 0.25, 'remove': 'A'}]")).experiment;
        QCOMPARE(runOf(experiment, 0).engine().ballCount(), 1U);
        QCOMPARE(runOf(experiment, 0.25).engine().ballCount(), 0U);
    }

    void historyIsBoundedAndSaysHowFarItReaches()
    {
        const Experiment experiment = scenarioOf("{'scene': 'disks', 'parameters': {'restitution': 1}}").experiment;
        const std::size_t stateSize = Run(experiment).engine().memoryBytes() + sizeof(Snapshot);
        Run run(experiment, {.rewinds = true, .checkpointBytes = 3 * stateSize / 2});
        run.advance({.time = 200});
        QVERIFY(run.earliest() > 0 && run.earliest() <= 200);
        goTo(run, {.time = run.earliest()});
        QCOMPARE(fingerprint(run), fingerprint(runOf(experiment, run.time())));
    }

    void aThinnedRecordingKeepsItsPeaks()
    {
        Recorder recorder(1000);
        Random random(3);
        for (std::uint64_t serial = 0; serial < 20'000; ++serial) {
            const Joules energy = serial == 777 ? 50 : serial == 15'000 ? -50 : random.uniform();
            recorder.add({static_cast<double>(serial) / 60, {.kinetic = energy, .momentum = {}}, serial, true});
        }
        QVERIFY(recorder.samples().size() <= 1000);
        const std::vector<Vec2> curve = recorder.curve(Quantity::Kinetic, 0, 400, 10);
        QVERIFY(curve.size() <= 42 && std::ranges::is_sorted(curve, {}, &Vec2::x));
        QVERIFY(std::ranges::count(curve, Vec2{777.0 / 60, 50}) == 1 && std::ranges::count(curve, Vec2{250, -50}) == 1);
    }

    void aSweptValueHoldsForTheWholeRun()
    {
        const Experiment experiment =
            scenarioOf(headOn(", 'actions': [{'time': 0.1, 'set': {'restitution': 1}}]")).experiment;
        const std::vector<ComparedRun> variants = sweepOf(experiment, {{"restitution", 0}, {"restitution", 0.5}}, 1);
        CHECK_NEAR(runOf(variants[0].experiment, 1).engine().ledger().kinetic, 6, 1e-12);
        CHECK_NEAR(runOf(variants[1].experiment, 1).engine().ledger().kinetic, 6.75, 1e-12);
    }

    void maxwellsCurvePeaksWhereItShouldAndHoldsAllBalls()
    {
        const std::vector<BallState> balls(500, {.position = {}, .velocity = {2, 0, 0}, .spin = {}, .mass = 3});
        const SpeedHistogram histogram = SpeedHistogram::of(balls);
        QCOMPARE(histogram.counts[static_cast<std::size_t>(2 / histogram.binWidth)], 500);
        const MetresPerSecond spacing = histogram.maxwell[1].x;
        CHECK_NEAR(std::ranges::max(histogram.maxwell, {}, &Vec2::y).x, std::sqrt(2.0), spacing);
        double area = 0;
        for (const Vec2 point : histogram.maxwell)
            area += point.y * spacing / histogram.binWidth;
        CHECK_NEAR(area, 500, 5);
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "RunTest.moc"
