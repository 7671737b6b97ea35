#include "physics/bench/Bumper.h"
#include "physics/disks/DiskScenes.h"
#include "tests/bench/Benches.h"
#include "tests/bench/RandomBenches.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

class BenchTest : public QObject {
    Q_OBJECT

private slots:
    void loneImpactsFollowTheClosedForms()
    {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const double e = trial % 10 == 0 ? 1 : std::pow(10, random.uniform(-3, 0));
            const NewtonsPerMetre k = std::pow(10, random.uniform(2, 10));
            const Kilograms massA = std::pow(10, random.uniform(-3, 4));
            const Kilograms massB = std::pow(10, random.uniform(-3, 4));
            const Kilograms mu = massA * massB / (massA + massB);
            const double omega = std::sqrt(k / mu);
            // Any speed at which the bumper does not bottom out.
            const MetresPerSecond v = std::min(100.0, 0.09 * omega) * std::pow(10, random.uniform(-2, 0));
            Bench bench(benchWith({{"restitution", e}, {"stiffness", k}, {"walls", 0}},
                                  {body("A", {0, 2}, {v, 0}, massA), body("B", {0.25, 2}, {}, massB)}));
            bench.runTo(0.05 / v + 10 / omega);

            const double zeta = bench::dampingRatioFor(e);
            const double theta = zeta == 0 ? pi / 2 : -std::log(e) / zeta;
            QCOMPARE(bench.events.size(), 1U);
            const Event& event = bench.events.front();
            CHECK_NEAR((event.after[1].velocity.x - event.after[0].velocity.x) / v, e, 1e-8);
            CHECK_NEAR(bench::detailsOf(event).greatestSquash * omega / v, 1, 1e-7);
            CHECK_NEAR(bench::detailsOf(event).peakForce / (v * std::sqrt(k * mu)), 1, 1e-7);
            // At a small e the force fades out so gently that an error in the speed moves its zero by 1 / e² as much.
            CHECK_NEAR(event.duration * omega, pi / 2 + theta, 1e-7 + 1e-8 / (e * e));
            CHECK_NEAR(-event.impulse / (mu * v), 1 + e, 1e-8);
            CHECK_NEAR(event.energyLost / (0.5 * mu * v * v), 1 - e * e, 1e-7);
            QCOMPARE(event.before[0].velocity.x, v);
            CHECK_NEAR(event.before[0].position.x, 0.05, 1e-12);
        }
    }

    void freeBodiesKeepMomentumAndAngularMomentum()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const double e = seed % 3 == 0 ? 0 : random.uniform();
            std::vector<BallSpec> balls;
            for (int index = 0; index < 6; ++index) {
                const Vec2 outwards = {std::cos(index * pi / 3), std::sin(index * pi / 3)};
                const Vec2 stray = {random.uniform(-0.2, 0.2), random.uniform(-0.2, 0.2)};
                balls.push_back(body({}, outwards, stray - 2 * outwards, random.uniform(0.2, 5), 0.25));
            }
            Bench bench(benchWith({{"restitution", e}, {"walls", 0}, {"track", 0}}, balls));
            const Vec2 momentum = bench.engine->ledger().momentum;
            const double turning = angularMomentum(bench.balls());
            for (int frame = 1; frame <= 100; ++frame) {
                const Ledger ledger = bench.runTo(frame * 0.02).engine->ledger();
                CHECK_NEAR(length(ledger.momentum - momentum), 0, 1e-10);
                CHECK_NEAR(angularMomentum(bench.balls()), turning, 1e-6);
                CHECK_NEAR(ledger.error(), 0, 1e-7 * largestTerm(ledger));
            }
            QVERIFY(bench.events.size() >= 3);
        }
    }

    void aVeryStiffBenchAgreesWithTheRigidDisks()
    {
        std::uint64_t collisions = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            std::vector<BallSpec> balls;
            balls.reserve(3);
            for (int index = 0; index < 3; ++index) {
                balls.push_back(body({}, {2.0 + 2 * index, random.uniform(1, 3)},
                                     {random.uniform(-4, 4), random.uniform(-4, 4)}, random.uniform(0.001, 0.01), 0.6));
            }
            const std::vector<Setting> common = {
                {"restitution", random.uniform(0.7, 1)}, {"gravity", seed % 2 == 0 ? 0 : 2}, {"track", 0}};
            Setup soft = benchWith(common, balls);
            soft.parameters.set("stiffness", 1e10);
            const SceneSpec& disks = disks::scenes().front();
            const std::unique_ptr<Engine> rigid =
                disks.start({disks.defaultSetup().parameters.with(common), soft.box, 1, balls});
            rigid->advance(1.5);
            std::vector<BallState> expected;
            rigid->readBalls(expected);

            Bench bench(soft);
            const std::vector<BallState> found = bench.runTo(1.5).balls();
            QCOMPARE(bench.engine->ledger().ballCollisions, rigid->ledger().ballCollisions);
            QCOMPARE(bench.engine->ledger().wallCollisions, rigid->ledger().wallCollisions);
            // Each contact takes about 2 µs, which the rigid disks spend moving.
            for (std::size_t index = 0; index < found.size(); ++index) {
                CHECK_NEAR(length(found[index].position - expected[index].position), 0, 5e-3);
                CHECK_NEAR(length(found[index].velocity - expected[index].velocity), 0, 5e-3);
            }
            collisions += bench.events.size();
        }
        QVERIFY(collisions > 100);
    }

    void theLedgerClosesOverThousandsOfElasticImpacts()
    {
        Bench bench(benchWith({{"restitution", 1}}, {body("A", {1, 2}, {30, 0}, 2, 1), body("B", {5, 2}, {}, 1, 1)}));
        const Ledger ledger = bench.runTo(300).engine->ledger();
        QVERIFY(ledger.collisions() > 3000);
        CHECK_NEAR(ledger.error(), 0, 1e-7 * largestTerm(ledger));
    }

    void aBouncingBallSettlesAndThenCostsNothing()
    {
        Bench bench(benchWith({{"gravity", g}, {"track", 0}, {"restitution", 0.6}}, {body("A", {1, 3}, {}, 0.1)}));
        QVERIFY(bench.runTo(5).engine->isAtRest());
        const std::size_t bounces = bench.events.size();
        QVERIFY(bounces >= 5 && bounces < 15);
        CHECK_NEAR(bench.balls()[0].force.y, -0.1 * g, 1e-4);
        QCOMPARE(bench.engine->advance(80'000, 1), Engine::Outcome::Arrived);
        QCOMPARE(bench.engine->ledger().collisions(), bounces);

        bench.engine->apply(AddBall{body("B", {1, 3}, {}, 0.1)});
        QVERIFY(bench.runTo(80'001).events.size() > bounces);
    }

    void aNearlyDeadBallIsFollowedInBoundedWork()
    {
        Bench bench(benchWith({{"gravity", g}, {"track", 0}, {"restitution", 1e-7}}, {body("A", {1, 3}, {}, 0.1)}));
        QCOMPARE(bench.engine->advance(0.5, 500'000), Engine::Outcome::Arrived);
        CHECK_NEAR(bench.balls()[0].velocity.y, 0, 1e-3);
        CHECK_NEAR(bench.engine->ledger().error(), 0, 1e-8);
    }

    void aBumperBottomsOutAndHolds()
    {
        Bench bench(benchWith({{"stiffness", 100}, {"restitution", 1}, {"walls", 0}},
                              {body("A", {1, 2}, {20, 0}, 1000), body("B", {2, 2}, {}, 1000)}));
        const Event event = bench.runTo(1).events.at(0);
        QVERIFY(bench::detailsOf(event).hasBottomedOut && bench::detailsOf(event).greatestSquash < 0.11);
        CHECK_NEAR(event.after[1].velocity.x, 20, 1e-6);
    }

    void aLoneImpactKeepsItsRestitutionAtAnySpeed()
    {
        Random random(2);
        int bottomedOut = 0;
        for (int trial = 0; trial < 90; ++trial) {
            const double e = std::pow(10, random.uniform(-2.5, 0));
            const MetresPerSecond v = std::pow(10, random.uniform(0, 3));
            const Kilograms mass = std::pow(10, random.uniform(-1, 3));
            // A ball, a barrier or the right wall is in the way.
            Setup setup = benchWith({{"restitution", e}, {"track", 0}, {"walls", trial % 3 == 2 ? 1 : 0}}, {});
            setup.balls = {body("A", {7, 2}, {v, 0}, mass)};
            if (trial % 3 == 0)
                setup.balls->push_back(body("B", {8, 2}, {}, random.uniform(0.1, 10) * mass));
            else if (trial % 3 == 1)
                setup.fixtures = fixturesOf({{{{8, 0}, {8, 4}}}});
            Bench bench(setup);
            const Event event = bench.runTo(1.3 / v + 4 * std::sqrt(mass / 2000)).events.at(0);
            CHECK_NEAR((event.after[1].velocity.x - event.after[0].velocity.x) / (e * v), 1, 1e-4);
            bottomedOut += bench::detailsOf(event).hasBottomedOut ? 1 : 0;
        }
        QVERIFY(bottomedOut > 60);
    }

    void theBallisticPendulumRisesAsTheTextbookSays()
    {
        BallSpec bullet = body("A", {3.879, 3}, {40, 0}, 0.05, 0.02);
        bullet.properties.set("restitution", 0.0);
        Bench bench(benchWith({{"gravity", g}, {"track", 0}, {"stiffness", 1e8}},
                              {bullet, onString(body("B", {4, 3}), {4, 1}, 2)}));
        Metres rise = 0;
        for (int frame = 0; frame < 2000; ++frame)
            rise = std::max(rise, 3 - bench.runTo(frame * 5e-4).balls()[1].position.y);
        const MetresPerSecond speed = 0.05 * 40 / 1.05;
        CHECK_NEAR(rise, speed * speed / (2 * g), 1e-6);
    }

    void aStringGoesSlackWhereItsTensionEnds()
    {
        // Thrown from the bottom at √(3.5 g L), it leaves the circle 30° above the anchor and lands at the bottom
        // again.
        Bench bench(benchWith({{"gravity", g}, {"track", 0}},
                              {onString(body("A", {4, 3}, {std::sqrt(3.5 * g), 0}), {4, 2}, 1)}));
        StopsEverywhere stops;
        bench.engine->advance(5, unlimitedWork, &stops);
        CHECK_NEAR(bench.balls()[0].position.y, 1.5, 1e-7);
        bench.engine->advance(5, unlimitedWork, &stops);
        QVERIFY(!bench::apparatusOf(*bench.engine).strings.at(0).isTaut);
        CHECK_NEAR(length(bench.balls()[0].position.xy() - Vec2{4, 3}), 0, 1e-6);
        const Ledger ledger = bench.runTo(5).engine->ledger();
        CHECK_NEAR(ledger.dissipated, 1.75 * g - g / 16, 1e-6);
        CHECK_NEAR(ledger.error(), 0, 1e-6);
    }

    void aBallCrossesJointsWithNoBump_data()
    {
        QTest::addColumn<int>("pieces");
        QTest::addColumn<bool>("areSeparate");
        QTest::newRow("one joint") << 2 << false;
        QTest::newRow("pieces shorter than the squashed patch") << 400 << false;
        QTest::newRow("barriers end to end") << 5 << true;
    }

    void aBallCrossesJointsWithNoBump()
    {
        QFETCH(const int, pieces);
        QFETCH(const bool, areSeparate);
        const auto point = [pieces](int index) {
            return Vec2{0, 1} + (static_cast<double>(index) / pieces) * Vec2{4, 3};
        };
        std::vector<Barrier> cut(1, {{point(0)}});
        for (int index = 1; index <= pieces; ++index) {
            cut.back().points.push_back(point(index));
            if (areSeparate && index < pieces)
                cut.push_back({{point(index)}});
        }
        const auto slide = [](const std::vector<Barrier>& barriers) {
            return benchWith({{"gravity", g}, {"track", 0}}, {body("A", {0.46, 1.22})}, barriers);
        };
        Bench whole(slide({{{point(0), point(pieces)}}}));
        Bench jointed(slide(cut));
        CHECK_NEAR(length(jointed.runTo(1.1).balls()[0].velocity - whole.runTo(1.1).balls()[0].velocity), 0, 1e-6);
        CHECK_NEAR(dot(jointed.balls()[0].velocity.xy(), {0.8, 0.6}), 0.6 * g * 1.1, 1e-6);
        QCOMPARE(jointed.events.size(), whole.events.size());
    }

    void aBallMeetsBothSidesOfAHollowCorner()
    {
        Bench bench(
            benchWith({{"track", 0}, {"stiffness", 1e5}}, {body("A", {2, 2}, {1, 1})}, {{{{1, 3}, {3, 3}, {3, 1}}}}));
        QCOMPARE(bench.runTo(1.5).events.size(), 2U);
        CHECK_NEAR(length(bench.balls()[0].velocity.xy() - Vec2{-0.8, -0.8}), 0, 1e-8);
    }

    /// The heavy ball sticks to the light one, and its weight holds it squashed into the tip of the wedge.
    void aBallCrushedIntoACornerComesToRest()
    {
        const BallSpec light = body("A", {2.001, 2.4}, {}, 0.2, 0.04);
        BallSpec heavy = body("B", {2, 1}, {0, 3}, 1e4, 0.035);
        heavy.properties.set("restitution", 0.0);
        Bench bench(benchWith({{"gravity", g}, {"track", 0}, {"stiffness", 100}, {"restitution", 0.2}}, {light, heavy},
                              {{{{1.7, 1}, {2, 2.9}, {2.3, 1}}}}));
        QCOMPARE(bench.engine->advance(2, 5'000'000), Engine::Outcome::Arrived);
        QVERIFY(bench.engine->isAtRest());
        const Ledger ledger = bench.engine->ledger();
        QVERIFY(bench::apparatusOf(*bench.engine).contacts.at(0).hasBottomedOut);
        CHECK_NEAR(ledger.error(), 0, 1e-7 * largestTerm(ledger));
    }

    void roundingDoesNotStallARun_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("it hides the turn of a nearly dead bumper") << 722;
        QTest::newRow("it keeps a crushed body trembling") << 1067;
    }

    void roundingDoesNotStallARun()
    {
        QFETCH(const int, seed);
        Bench bench(RandomBench(seed).setup());
        QCOMPARE(bench.engine->advance(2, 10'000'000), Engine::Outcome::Arrived);
    }

    void aSpringPartsCartsThatHaveStuck()
    {
        Bench bench(benchWith({{"restitution", 0}, {"walls", 0}}, {body("A", {1, 2}, {3, 0}, 2), body("B", {2, 2})}));
        // The spring is shorter than the squash at which they were joined.
        bench.runTo(1).engine->apply(Release{{"B", "A"}, 0.03});
        const Ledger ledger = bench.runTo(3).engine->ledger();
        CHECK_NEAR(bench.balls()[0].velocity.x, 1.9, 1e-8);
        CHECK_NEAR(bench.balls()[1].velocity.x, 2.2, 1e-8);
        CHECK_NEAR(ledger.work, 0.03, 1e-12);
        CHECK_NEAR(ledger.error(), 0, 1e-8);
        QCOMPARE(ledger.collisions(), 1U);
    }

    void samplePointsDrawAnyContactSmoothly()
    {
        for (const NewtonsPerMetre k : {200.0, 2e8}) {
            Bench bench(benchWith({{"stiffness", k}, {"restitution", 0.3}}, {body("A", {7.8, 2}, {1, 0})}));
            StopsEverywhere stops;
            NewtonSeconds area = 0;
            Vec2 last;
            int samples = 0;
            for (; bench.engine->advance(1, unlimitedWork, &stops) == Engine::Outcome::Stopped; ++samples) {
                const Vec2 point = {bench.engine->time(), -bench.balls()[0].force.x};
                area += (point.x - last.x) * (point.y + last.y) / 2;
                last = point;
            }
            CHECK_NEAR(area, 1.3, 5e-4);
            QVERIFY(samples > 30 && samples < 100);
        }
    }

    void cutsAndClonesChangeNoBit()
    {
        for (std::uint64_t seed = 0; seed < 18; ++seed) {
            Setup setup = RandomBench(seed).setup();
            setup.parameters.set("stiffness", 2000);
            const SetParameters softer = {{{"stiffness", 1000}, {"restitution", 0.5}}};
            Bench plain(setup);
            plain.runTo(0.3).engine->apply(softer);
            plain.runTo(0.5);

            Random random(seed);
            Bench cut(setup);
            StopsEverywhere stops;
            for (const Seconds goal : {0.3, 0.5}) {
                for (int cuts = 0; cuts < 200; ++cuts) {
                    cut.engine->advance(std::min(goal, cut.engine->time() + random.uniform(0, 0.01)), 5,
                                        cuts % 2 == 0 ? &stops : nullptr);
                    cut.engine->ledger();
                    cut.engine = cut.engine->clone();
                }
                cut.runTo(goal);
                if (goal == 0.3)
                    cut.engine->apply(softer);
            }
            QVERIFY(cut.balls() == plain.balls());
            QVERIFY(cut.engine->ledger() == plain.engine->ledger());
        }
    }

    void editsInMidContactKeepTheLedger()
    {
        const std::vector<Command> commands = {
            SetParameters{{{"stiffness", 1e5}}},
            SetParameters{{{"restitution", 0}}},
            SetParameters{{{"restitution", 1}}},
            SetParameters{{{"walls", 0}}},
            SetParameters{{{"gravity", -g}}},
            RemoveBall{"A"},
            EditBall{{.id = "A", .mass = 5}},
            EditBall{{.id = "B", .velocity = Vec2{-1, 1}}},
            EditBall{{.id = "B", .radius = 0.09}},
            EditBall{{.id = "A", .properties = {{"string", StringSpec{{4, 3}, 1}.toValue()}}}},
            Release{{"A", "B"}, 2},
            SetBarriers{}};
        const Setup setup = benchWith({{"gravity", g}, {"track", 0}},
                                      {body("A", {4, 3.8}, {2, 0}), body("B", {4.2, 3.8})}, {{{{3, 3.9}, {5, 3.9}}}});
        for (const Command& command : commands) {
            for (const Seconds time : {0.01, 0.035}) {
                Bench bench(setup);
                QCOMPARE(bench::apparatusOf(*bench.runTo(time).engine).contacts.size(), 3U);
                bench.engine->apply(command);
                const Ledger ledger = bench.runTo(1).engine->ledger();
                CHECK_NEAR(ledger.error(), 0, 1e-7 * largestTerm(ledger));
            }
        }
    }

    void whatCannotBeIsRefusedWithItsPlace()
    {
        const auto starting = [](const std::vector<BallSpec>& balls, const std::vector<Barrier>& barriers = {}) {
            return refusalOf([&] { Bench(benchWith({{"track", 0}}, balls, barriers)); });
        };
        const BallSpec ball = body("A", {1, 1});
        QVERIFY(starting({onString(ball, {1, 0}, 0.9)}).startsWith("balls[0].string.length: The string"));
        QVERIFY(starting({onString(ball, {1, 1}, 0)}).startsWith("balls[0].string.length: %1 is out of range"));
        QVERIFY(starting({ball}, {{{{0, 2}}}}).startsWith("barriers[0].points: A barrier needs"));
        QVERIFY(starting({ball}, {{{{0, 2}, {0, 2}}}}).startsWith("barriers[0].points[1]: This point repeats"));
        QVERIFY(starting({ball}, {{{{0, 2}, {1, 2}}, 1.5}}).startsWith("barriers[0].restitution: "));
        QVERIFY(starting({ball}, {{{{0, 1}, {2, 1}}}}).startsWith("balls[0].position: Ball “%1” overlaps a barrier"));

        Bench bench(benchWith({}, {ball, body("B", {1.21, 1})}));
        const auto applying = [&bench](const Command& command) {
            return refusalOf([&] { bench.engine->apply(command); });
        };
        QVERIFY(applying(Release{{"A", "B"}, 1}).startsWith("release.between: Balls “%1” and “%2” are %3 m apart"));
        QVERIFY(applying(Release{{"A", "A"}, 1}).startsWith("release.between: A spring is released between two"));
        QVERIFY(applying(Release{{"A", "C"}, 1}).startsWith("release.between: There is no ball"));
        QVERIFY(applying(Release{{"A", "B"}, -1}).startsWith("release.energy: "));
        QVERIFY(applying(SetBarriers{{{{{1, 0}, {1, 4}}}}}).startsWith("barriers[0]: "));
        QVERIFY(bench.engine->isAtRest() && bench::apparatusOf(*bench.engine).barriers.empty());
    }
};

QTEST_GUILESS_MAIN(BenchTest)
#include "BenchTest.moc"
