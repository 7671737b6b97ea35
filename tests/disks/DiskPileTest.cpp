#include "tests/disks/DiskRuns.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

/// Balls that rest on each other, and the jams that going from impact to impact cannot get through.
class DiskPileTest : public QObject {
    Q_OBJECT

private slots:
    void pilesComeToRest_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("restitution");
        QTest::addColumn<double>("spread");
        for (const double restitution : {0.8, 0.2, 0.0})
            QTest::addRow("150 at %g", restitution) << 150 << 0.18 << restitution << 0.0;
        QTest::addRow("1000") << 1000 << 0.05 << 0.8 << 0.0;
        QTest::addRow("sizes of 1:10") << 200 << 0.15 << 0.5 << 0.82;
    }

    void pilesComeToRest()
    {
        QFETCH(const int, count);
        QFETCH(const double, radius);
        QFETCH(const double, restitution);
        QFETCH(const double, spread);
        const auto engine = startDisks(
            "disks", {{"count", count}, {"radius", radius}, {"restitution", restitution}, {"size_spread", spread}});
        while (!engine->isAtRest()) {
            QVERIFY(engine->time() < 30);
            engine->advance(engine->time() + 0.101);
            CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
            QVERIFY(allInBox(*engine));
        }
        CHECK_NEAR(relativeError(*engine), 0, 1e-10);
        const Ledger atRest = engine->ledger();
        QCOMPARE(atRest.kinetic, 0);
        QCOMPARE(engine->advance(86'400, 1), Engine::Outcome::Arrived);
        QCOMPARE(engine->ledger(), atRest);
    }

    void aFewBallsInAPilesHollowDoNotCreepOn()
    {
        const SceneSpec& scene = diskScene("disks");
        const Settings settings = {{"count", 1000}, {"radius", 0.05}};
        // These leave a ball sliding in a corner: at 26 µm/s in a pile of three, and at 1.1 mm/s on its own.
        for (const std::uint64_t seed : {4U, 10U}) {
            const auto engine = scene.start({.parameters = Parameters(scene.parameters).with(settings), .seed = seed});
            engine->advance(10);
            QVERIFY(engine->isAtRest());
        }
    }

    void aSleepingPileWakes_data()
    {
        QTest::addColumn<Command>("command");
        QTest::newRow("gravity") << Command(SetParameters{{{"gravity", -6}}});
        QTest::newRow("explosion") << Command(Explode{});
        QTest::newRow("pointer") << Command(MovePointer{Vec2{1, 2}});
        QTest::newRow("blow") << Command(AddBall{ballAt({1.1, 0.5}, {0, 20}, 0.3, 5)});
    }

    void aSleepingPileWakes()
    {
        QFETCH(const Command, command);
        const auto engine = startDisks("disks", {{"count", 30}, {"pull", 40}}, {}, {2.1, 5});
        engine->advance(60);
        QVERIFY(engine->isAtRest());
        const std::vector<BallState> asleep = ballsOf(*engine);
        engine->apply(command);
        engine->advance(60.5);
        const std::vector<BallState> awake = ballsOf(*engine);
        QVERIFY(
            std::ranges::count_if(
                asleep, [&](const BallState& ball) { return length(ball.position - awake[ball.key].position) > 0.01; })
            > 15);
        CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
        CHECK_NEAR(relativeError(*engine), 0, 1e-10);
    }

    void aPlacedStackStandsUntilItsFootGoes()
    {
        for (const double restitution : {0.5, 1.0}) {
            Balls stack;
            for (int level = 0; level < 6; ++level)
                stack.push_back(ballAt({4, 4.8 - 0.4 * level}, {}, 0.2));
            const auto engine = startDisks("disks", {{"restitution", restitution}}, stack);
            engine->advance(2);
            QVERIFY(engine->isAtRest());
            QCOMPARE(engine->ledger().collisions(), 0U);
            CHECK_NEAR(ballsOf(*engine).back().position.y, 2.8, 1e-4);

            engine->apply(RemoveBall{"1"});
            engine->advance(2.25);
            CHECK_NEAR(ballsOf(*engine).back().velocity.y, 6 * 0.25, 0.02);
        }
    }

    void aBallSlidesOffAnotherWithoutLoss()
    {
        const Vec2 top = Vec2{4, 4.8} + 0.4 * unit(Vec2{1e-3, -1});
        const auto engine = startDisks("disks", {}, Balls{ballAt({4, 4.8}, {}, 0.2), ballAt(top, {}, 0.2)});
        while (engine->time() < 5 && ballsOf(*engine)[1].position.y < 4.7)
            engine->advance(engine->time() + 0.003);
        const Ledger ledger = engine->ledger();
        QVERIFY(ledger.kinetic > 0.7 * ledger.initial);
        CHECK_NEAR(ledger.dissipated / ledger.initial, 0, 2e-3);
        CHECK_NEAR(ledger.momentum.x, 0, 1e-12);
    }

    void aHeavyBallDoesNotCrushALightOne()
    {
        for (const Kilograms mass : {1e2, 1e4, 1e6, 1e9}) {
            const auto engine = startDisks(
                "disks", {},
                Balls{ballAt({4, 4.9}, {}, 0.1, 1), ballAt({4, 4.7}, {}, 0.1, 1), ballAt({4, 4}, {}, 0.1, mass)});
            for (int look = 1; look <= 100; ++look) {
                engine->advance(0.1 * look);
                CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
            }
            QVERIFY(engine->isAtRest());
            CHECK_NEAR(ballsOf(*engine)[2].position.y, 4.5, 0.01);
        }
    }

    /// Each impact and each stop on the floor leaves the share m/M of the speed, until its square underflows.
    void aLightBallDoesNotSinkIntoAHeavyOne()
    {
        for (const double restitution : {0.0, 1e-6, 0.5}) {
            for (const Kilograms mass : {1.0, 1e2, 1e3, 1e4, 1e6}) {
                const auto engine = startDisks("disks", {{"restitution", restitution}},
                                               Balls{ballAt({4, 4.8}, {}, 0.2, mass), ballAt({4, 4}, {}, 0.2, 1e-3)});
                engine->advance(5);
                CHECK_NEAR(ballsOf(*engine)[1].position.y, 4.4, 1e-4);
                QVERIFY(engine->isAtRest());
            }
        }
    }

    void aHeapOfUnequalMassesNeitherStallsNorGainsEnergy()
    {
        const Vec2 box = {1.5, 3};
        for (const int seed : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 78, 108, 133}) {
            Random random(seed);
            Balls heap = startDisks("disks", {{"count", 14}, {"radius", 0.2}}, {}, box)->describeBalls();
            for (BallSpec& ball : heap)
                ball.mass = std::pow(10, random.uniform(-3, 6));
            const auto engine = startDisks("disks", {{"radius", 0.2}, {"restitution", 0.4 * (seed % 3)}}, heap, box);
            Joules maxDissipated = 0;
            for (int look = 1; look <= 40; ++look) {
                QCOMPARE(engine->advance(0.05 * look, 200'000), Engine::Outcome::Arrived);
                const Ledger ledger = engine->ledger();
                maxDissipated = std::max(maxDissipated, ledger.dissipated);
                CHECK_NEAR((maxDissipated - ledger.dissipated) / ledger.initial, 0, 0.01);
                CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
            }
            CHECK_NEAR(relativeError(*engine), 0, 1e-10);
        }
    }

    /// The light balls rattle at kilometres a second before each jam. Their drag must not outlast that speed.
    void aDampedJamLeavesNoForceBehind()
    {
        Balls row;
        for (const Kilograms mass : {1e6, 1e-3, 1e-3, 1.0, 1e-3, 1e3})
            row.push_back(ballAt({0.5 + 0.21 * static_cast<double>(row.size()), 2.5}, {}, 0.1, mass));
        const auto engine =
            startDisks("disks", {{"gravity", 0}, {"restitution", 0.99}, {"damping", 0.9}, {"pull", 100}, {"track", 1}},
                       row, {2, 5});
        engine->apply(MovePointer{Vec2{2, 2.5}});
        for (int look = 1; look <= 500; ++look) {
            engine->advance(0.001 * look);
            CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
        }
    }

    void aJammedRowKeepsItsEnergyOnlyIfElastic()
    {
        Balls row;
        for (int ball = 0; ball < 20; ++ball)
            row.push_back(ballAt({0.2 + 0.4 * ball, 2.5}, {ball == 3 ? 2.0 : 0.0, 0}, 0.2));
        for (const double restitution : {1.0, 0.9999, 0.5}) {
            const auto engine = startDisks("disks", {{"gravity", 0}, {"restitution", restitution}}, row);
            QCOMPARE(engine->advance(2, 1'000'000), Engine::Outcome::Arrived);
            CHECK_NEAR(engine->ledger().kinetic / engine->ledger().initial, restitution == 1 ? 1 : 0, 1e-11);
            CHECK_NEAR(worstOverlap(*engine), 0, 0.01);
        }
    }

    void aBallAsWideAsTheBoxStillSlides()
    {
        const auto engine = startDisks("disks", {{"restitution", 1}}, Balls{ballAt({1, 0.5}, {1, 1}, 0.5)}, {8, 1});
        QCOMPARE(engine->advance(2, 1000), Engine::Outcome::Arrived);
        QCOMPARE(ballsOf(*engine)[0].position, (Vec3{3, 0.5}));
    }

    void aBlackHoleNeitherExplodesNorStalls()
    {
        const auto engine = startDisks("collisions", {{"pull", 100}, {"pull_radius", 5}});
        engine->apply(MovePointer{Vec2{4, 2.5}});
        QCOMPARE(engine->advance(5, 5'000'000), Engine::Outcome::Arrived);
        CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
        for (const BallState& ball : ballsOf(*engine))
            CHECK_NEAR(length(ball.position - Vec3{4, 2.5}), 0, 1.5);
        CHECK_NEAR(relativeError(*engine), 0, 1e-10);
    }
};

QTEST_GUILESS_MAIN(DiskPileTest)
#include "DiskPileTest.moc"
