#include "physics/core/Random.h"
#include "tests/bench/Benches.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

Setup underGravity(double restitution, std::vector<BallSpec> balls, std::vector<Barrier> barriers = {},
                   NewtonsPerMetre stiffness = 2000)
{
    return benchWith({{"gravity", g}, {"track", 0}, {"restitution", restitution}, {"stiffness", stiffness}},
                     std::move(balls), std::move(barriers));
}

} // namespace

/// Bodies that land on, lie on and slide along walls and barriers.
class BenchSurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void withoutRestitutionABodySlidesOnAlongTheFloor()
    {
        Bench bench(underGravity(0, {body("A", {1, 3.9}, {2, 0})}));
        const BallState ball = bench.runTo(1).balls()[0];
        CHECK_NEAR(ball.position.x, 3, 1e-9);
        CHECK_NEAR(length(ball.velocity.xy() - Vec2{2, 0}), 0, 1e-6);
        CHECK_NEAR(ball.force.y, -g, 1e-4);
        QVERIFY(bench.engine->inspect(ball.key).hasFlag("yielded"));
        QVERIFY(bench.events.empty());
    }

    void withoutRestitutionABodySlidesDownASlope()
    {
        Bench bench(underGravity(0, {body("A", {0.46, 1.22})}, {{{{0, 1}, {2, 2.5}, {4, 4}}}}));
        CHECK_NEAR(length(bench.runTo(1).balls()[0].velocity.xy() - 0.6 * g * Vec2{0.8, 0.6}), 0, 1e-5);
        QVERIFY(bench.events.empty());
    }

    void withoutRestitutionAWallStopsOnlyTheMotionIntoIt()
    {
        Random random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Vec2 velocity = {std::pow(10, random.uniform(0, 1.5)), random.uniform(-0.5, 0.5)};
            const Kilograms mass = std::pow(10, random.uniform(-2, 1));
            Bench bench(
                benchWith({{"wall_restitution", 0}, {"track", 0}}, {body("A", {7, 2}, velocity, mass)},
                          trial % 2 == 0 ? std::vector<Barrier>{{{{7.5, 0}, {7.5, 4}}}} : std::vector<Barrier>{}));
            CHECK_NEAR(length(bench.runTo(2).balls()[0].velocity.xy() - Vec2{0, velocity.y}), 0, 1e-9);
            QCOMPARE(bench.events.size(), 1U);
            QVERIFY(!bench::detailsOf(bench.events[0]).hasJoined);
            const Joules lost = 0.5 * mass * velocity.x * velocity.x;
            CHECK_NEAR(bench.events[0].energyLost / lost, 1, 1e-7);
            CHECK_NEAR(bench.engine->ledger().dissipated / lost, 1, 1e-7);
        }
    }

    void aCartThatGrazesADeadBarrierGoesOn()
    {
        Bench bench(
            benchWith({{"wall_restitution", 0}}, {body("A", {2, 2}, {1.5, 0}, 1, 0.2)}, {{{{4, 1}, {4, 1.81}}}}));
        // It loses what the bumper holds at a squash of 1 cm.
        CHECK_NEAR(bench.runTo(2).engine->ledger().kinetic, 1.125 - 0.1, 1e-6);
        CHECK_NEAR(bench.engine->ledger().error(), 0, 1e-7);
    }

    void aBarrierThatIsEditedUnderABallGetsItsOwnLaw()
    {
        const Barrier left = {{{1, 2}, {2, 2}}};
        Bench bench(underGravity(0.5, {body("A", {2, 1.9})}, {left, {{{2, 2}, {3, 2}}}}));
        bench.runTo(0.5).engine->apply(SetBarriers{{left, {{{2, 2}, {3, 2}}, {}, 1e5}}});
        bench.engine->apply(EditBall{{.id = "A", .mass = 20}});
        // On the soft barrier alone it would sink by 10 cm.
        CHECK_NEAR(bench.runTo(1.5).balls()[0].position.y, 1.907, 0.003);
    }

    void aBulletPushesABlockAlongATable()
    {
        Bench bench(underGravity(0, {body("A", {1, 3.9}, {20, 0}, 0.1), body("B", {2, 3.9}, {}, 0.9)}, {}, 1e8));
        QCOMPARE(bench.engine->advance(1, 1'000'000), Engine::Outcome::Arrived);
        CHECK_NEAR(length(bench.balls()[1].position.xy() - Vec2{3.92, 3.9}), 0, 2e-3);
        CHECK_NEAR(length(bench.balls()[1].velocity.xy() - Vec2{2, 0}), 0, 1e-4);
        QCOMPARE(bench.engine->ledger().collisions(), 1U);
    }

    void aFirstLandingCountsAtAnyRestitution_data()
    {
        QTest::addColumn<double>("e");
        for (const double e : {0.0, 1e-300, 1e-9, 1e-6, 1e-5, 1e-4, 9e-4, 0.001, 0.01, 0.03, 0.1, 0.15})
            QTest::addRow("%g", e) << e;
    }

    void aFirstLandingCountsAtAnyRestitution()
    {
        QFETCH(const double, e);
        for (const Metres drop : {0.05, 1.0, 3.0}) {
            const Setup setup = underGravity(e, {body("A", {1, 3.88 - drop}, {}, 0.6, 0.12)});
            Bench bench(setup);
            QCOMPARE(bench.engine->advance(2, 1'000'000, &bench), Engine::Outcome::Arrived);
            QVERIFY(!bench.events.empty());
            // From three metres the ball bounces for real at the larger values of e.
            if (drop < 3 || e < 0.01)
                QCOMPARE(bench.events.size(), 1U);
            CHECK_NEAR(bench.events[0].closingSpeed, std::sqrt(2 * g * drop), 1e-9);
            QVERIFY(bench.events[0].duration < 0.15);
            const Ledger ledger = bench.engine->ledger();
            CHECK_NEAR(ledger.error(), 0, 1e-7 * largestTerm(ledger));

            Bench drawn(setup);
            const NewtonSeconds area = areaUnderForce(drawn, 0, 2).y;
            CHECK_NEAR(area / (0.6 * (bench.balls()[0].velocity.y - 2 * g)), 1, 2e-3);
        }
    }

    void aBodyThatWasPutOnATableHasNotCollidedWithIt()
    {
        for (const double e : {0.0, 0.05, 0.8, 1.0}) {
            Bench bench(underGravity(e, {body("A", {1, 1.9}, {1, 0})}, {{{{0.5, 2}, {2, 2}}}}));
            QVERIFY(bench.runTo(1.5).balls()[0].position.y > 2.5);
            QVERIFY(bench.events.empty());
        }
    }

    void whatLiesUnderASurfaceIsNotFelt_data()
    {
        QTest::addColumn<Barrier>("hidden");
        QTest::addColumn<bool>("isOnFloor");
        QTest::newRow("a leg") << Barrier{{{2, 2}, {2, 4}}} << false;
        QTest::newRow("a leaning leg that ends just below") << Barrier{{{1.5, 3}, {2, 2.002}}} << false;
        QTest::newRow("a leg with its own bumper") << Barrier{{{2, 2}, {2, 4}}, 0.2, 1e6} << false;
        QTest::newRow("a trestle") << Barrier{{{1.5, 3}, {2, 2}, {2.5, 3}}} << false;
        QTest::newRow("a second board below") << Barrier{{{1.5, 2.001}, {2.5, 2.001}}} << false;
        QTest::newRow("a board within the top") << Barrier{{{2.5, 2}, {1.5, 2}}} << false;
        QTest::newRow("a board that overlaps the top") << Barrier{{{2, 2}, {6, 2}}} << false;
        QTest::newRow("a post under the floor") << Barrier{{{2, 4}, {2, 5}}} << true;
        QTest::newRow("a board in the floor") << Barrier{{{1.5, 4}, {2.5, 4}}} << true;
    }

    void whatLiesUnderASurfaceIsNotFelt()
    {
        QFETCH(const Barrier, hidden);
        QFETCH(const bool, isOnFloor);
        const Metres surface = isOnFloor ? 4 : 2;
        const Barrier top = {{{0.5, 2}, {5, 2}}};
        // One ball slides across the place, and one is dropped right on it.
        for (const BallSpec& ball : {body("A", {1, surface - 0.1}, {1, 0}), body("A", {2, surface - 0.5})}) {
            Bench plain(underGravity(0.8, {ball}, {top}));
            plain.runTo(2);
            for (const std::vector<Barrier>& barriers : {std::vector{top, hidden}, std::vector{hidden, top}}) {
                Bench bench(underGravity(0.8, {ball}, barriers));
                CHECK_NEAR(length(bench.runTo(2).balls()[0].velocity - plain.balls()[0].velocity), 0, 1e-5);
                QCOMPARE(bench.events.size(), plain.events.size());
            }
        }
    }

    void aLegIsFeltFromUnderTheTable()
    {
        Bench bench(
            benchWith({{"track", 0}}, {body("A", {1, 2.1}, {1, 0})}, {{{{0.5, 2}, {5, 2}}}, {{{2, 2}, {2, 4}}}}));
        CHECK_NEAR(length(bench.runTo(1.5).balls()[0].velocity.xy() - Vec2{-0.8, 0}), 0, 1e-8);
    }

    void aBodyIsNotFeltThroughABarrier()
    {
        Bench bench(benchWith({{"track", 0}}, {body("A", {1, 2}, {2, 0}), body("B", {2.1, 2})}, {{{{2, 0}, {2, 4}}}}));
        CHECK_NEAR(bench.runTo(0.8).balls()[0].velocity.x, -1.6, 1e-8);
        QCOMPARE(bench.balls()[1].velocity, Vec3());
        QCOMPARE(bench.events.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(BenchSurfaceTest)
#include "BenchSurfaceTest.moc"
