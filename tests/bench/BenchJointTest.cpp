#include "physics/core/Random.h"
#include "tests/bench/Benches.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

Setup sticky(std::vector<BallSpec> balls, std::vector<Setting> settings = {})
{
    settings.insert(settings.begin(), {{"restitution", 0}, {"track", 0}, {"walls", 0}});
    return benchWith(settings, std::move(balls));
}

/// Three to five bodies of 0.01 to 100 kg that head for about the same place.
Setup convergingBodies(std::uint64_t seed)
{
    Random random(seed);
    std::vector<BallSpec> balls;
    for (const std::size_t count = 3 + random.below(3); balls.size() < count;) {
        const Vec2 place = {random.uniform(1, 3), random.uniform(0.5, 2.5)};
        const Vec2 stray = {random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
        const Vec2 velocity = random.uniform(1, 6) * (Vec2{2, 1.5} - place) + stray;
        const Kilograms mass = std::pow(10, random.uniform(-2, 2));
        if (std::ranges::all_of(
                balls, [place](const BallSpec& other) { return length(other.position.value_or(place) - place) > 0.5; }))
            balls.push_back(body({}, place, velocity, mass, random.uniform(0.1, 0.25)));
    }
    return sticky(balls);
}

} // namespace

/// Bodies that have stuck together.
class BenchJointTest : public QObject {
    Q_OBJECT

private slots:
    void joiningBooksAllThatItLoses_data()
    {
        QTest::addColumn<std::vector<Setup>>("setups");
        // In both, a chain folds flat just as its two ends meet, so that a third rod would lie in line with the others.
        QTest::newRow("four") << std::vector{sticky(
            {body("A", {2.73, 2.21}, {-2.12, -2.2}, 52, 0.19), body("B", {1.08, 0.84}, {5.14, 4.45}, 16, 0.14),
             body("C", {2.21, 1.6}, {-0.42, -0.15}, 0.23, 0.24), body("D", {1.85, 2.25}, {-0.19, -2.46}, 1.3, 0.22)})};
        QTest::newRow("five") << std::vector{
            sticky({body("A", {1.4, 1.69}, {0.87, 0.02}, 0.056, 0.21), body("B", {1.43, 1.28}, {2, 1.13}, 86, 0.16),
                    body("C", {2.96, 1.37}, {-3.51, 0.22}, 42, 0.13), body("D", {1.73, 2.07}, {2.05, -3.82}, 9.4, 0.22),
                    body("E", {2.75, 2.22}, {1.15, -1.31}, 0.43, 0.22)})};
        std::vector<Setup> random;
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 5000U : 400U); ++seed)
            random.push_back(convergingBodies(seed));
        QTest::newRow("random") << random;
    }

    void joiningBooksAllThatItLoses()
    {
        QFETCH(const std::vector<Setup>, setups);
        for (const Setup& setup : setups) {
            Bench bench(setup);
            const Ledger start = bench.engine->ledger();
            const double turning = angularMomentum(bench.balls());
            const Ledger ledger = bench.runTo(1.5).engine->ledger();
            CHECK_NEAR(ledger.error() / start.initial, 0, 1e-6);
            CHECK_NEAR(length(ledger.momentum - start.momentum), 0, 1e-8);
            CHECK_NEAR(angularMomentum(bench.balls()), turning, 1e-4);
        }
    }

    void withoutGravityAGroupOnAStringKeepsItsAngularMomentum()
    {
        // The anchor is at the origin, about which `angularMomentum` is taken.
        Bench bench(sticky({body("C", {-0.31, -0.49}, {0.311, -0.095}, 0.111, 0.24),
                            onString(body("D", {0.2, -0.17}, {-0.191, -0.183}, 0.198), {}, 0.315)},
                           {{"stiffness", 116'000}}));
        const double turning = angularMomentum(bench.balls());
        for (int frame = 1; frame <= 30; ++frame)
            CHECK_NEAR(angularMomentum(bench.runTo(0.1 * frame).balls()) / turning, 1, 1e-7);
        QVERIFY(bench::detailsOf(bench.events.at(0)).hasJoined);
        QVERIFY(!bench::apparatusOf(*bench.engine).strings.at(0).twinBall);
    }

    void underGravityAGroupHangsOnTwoStrings()
    {
        Bench bench(sticky({body("A", {3.79, 3}, {30, 0}, 0.05), onString(body("B", {4, 3}), {4, 1}, 2)},
                           {{"gravity", g}, {"stiffness", 1e5}}));
        QVERIFY(!bench::apparatusOf(*bench.engine).strings.at(0).twinBall);
        const std::vector<BallState> joined = bench.runTo(0.1).balls();
        const std::vector<BallState> later = bench.runTo(0.6).balls();
        CHECK_NEAR(length(later[0].position - later[1].position - joined[0].position + joined[1].position), 0, 1e-9);
        QCOMPARE(bench::apparatusOf(*bench.engine).strings.at(0).twinBall, std::optional(later[0].key));
    }

    void theAreaUnderAJoinedBodysForceIsItsChangeOfMomentum_data()
    {
        QTest::addColumn<std::vector<Setup>>("setups");
        QTest::newRow("a pair that turns")
            << std::vector{sticky({body("A", {1, 2}, {3, 0}), body("B", {2, 2.15}, {}, 2)}),
                           sticky({body("A", {1, 2}, {30, 0}), body("B", {2, 2.15}, {}, 2)}, {{"stiffness", 1e6}})};
        QTest::newRow("a pair of carts that hits the end stop") << std::vector{benchWith(
            {{"restitution", 0}, {"wall_restitution", 0.8}}, {body("A", {7, 2}, {3, 0}), body("B", {7.4, 2}, {}, 2)})};
        QTest::newRow("a bullet in a block that swings")
            << std::vector{sticky({body("A", {3.79, 3}, {30, 0}, 0.05), onString(body("B", {4, 3}), {4, 1}, 2)},
                                  {{"gravity", g}, {"stiffness", 1e5}})};
    }

    void theAreaUnderAJoinedBodysForceIsItsChangeOfMomentum()
    {
        QFETCH(const std::vector<Setup>, setups);
        for (const Setup& setup : setups) {
            Bench bench(setup);
            const BallState before = bench.balls()[0];
            const Vec2 area = areaUnderForce(bench, 0, 1);
            const Vec2 weight = {0, before.mass * setup.parameters.value("gravity")};
            const Vec2 change = (bench.balls()[0].momentum() - before.momentum()).xy();
            CHECK_NEAR(length(area + weight - change) / length(change), 0, 3e-3);
        }
    }

    void aJointCarriesTheWeightOfABodyAtRest()
    {
        Bench bench(benchWith({{"restitution", 0}, {"track", 0}, {"gravity", g}},
                              {body("A", {4, 3.6}, {}, 0.3), body("B", {4, 3.9})}));
        QVERIFY(bench.runTo(3).engine->isAtRest());
        CHECK_NEAR(bench.balls()[0].force.y, -0.3 * g, 1e-4);
        CHECK_NEAR(bench.balls()[1].force.y, -g, 1e-4);
    }
};

QTEST_GUILESS_MAIN(BenchJointTest)
#include "BenchJointTest.moc"
