#include "tests/disks/DiskRuns.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

/// Both methods against closed forms and conservation laws.
class DiskMotionTest : public QObject {
    Q_OBJECT

private slots:
    void anImpactReportsItsFormulas()
    {
        const auto engine = startDisks("disks", {{"gravity", 0}, {"restitution", 0.5}},
                                       Balls{ballAt({1, 2}, {3, 0}, 0.25, 2), ballAt({2.9, 2.3}, {}, 0.25, 1)});
        EventLog log;
        engine->advance(0.6, unlimitedWork, &log);
        QCOMPARE(log.events.size(), 1U);
        const Event& event = log.events[0];
        CHECK_NEAR(event.time, 0.5, 1e-14);
        CHECK_NEAR(length(event.normal - Vec3{0.8, 0.6}), 0, 1e-14);
        CHECK_NEAR(event.distance, 0.5, 1e-14);
        CHECK_NEAR(event.closingSpeed, 2.4, 1e-14);
        CHECK_NEAR(event.reducedMass, 2.0 / 3, 1e-14);
        CHECK_NEAR(event.impulse, -2.4, 1e-14);
        CHECK_NEAR(event.energyLost, 1.44, 1e-14);
        CHECK_NEAR(length(event.after[1].velocity - Vec3{1.92, 1.44}), 0, 1e-14);
        QCOMPARE(event.before[0].velocity, (Vec3{3, 0}));
        QCOMPARE(event.overlap, 0);
    }

    void aDroppedBallPeaksLowerAndStops()
    {
        const auto engine = startDisks("disks", {{"gravity", 9.8}}, Balls{ballAt({1, 3.675}, {}, 0.1)});
        engine->advance(0.9);
        CHECK_NEAR(4.9 - ballsOf(*engine)[0].position.y, 0.784, 1e-13);
        engine->advance(4.48);
        QVERIFY(!engine->isAtRest());
        engine->advance(4.5);
        QVERIFY(engine->isAtRest());
        CHECK_NEAR(engine->ledger().dissipated, engine->ledger().initial, 1e-14);
    }

    void aSqueezedBallCountsPi()
    {
        for (const auto& [mass, digits] : {std::pair{1.0, 3U}, {1e2, 31U}, {1e6, 3141U}, {1e10, 314159U}}) {
            for (const double gravity : {0.0, 9.8}) {
                const auto engine =
                    startDisks("disks", {{"gravity", gravity}, {"restitution", 1}},
                               Balls{ballAt({0.5, 0.9}, {}, 0.1, 1), ballAt({1, 0.9}, {-1, 0}, 0.1, mass)}, {100, 1});
                engine->advance(20);
                QCOMPARE(engine->ledger().collisions(), digits);
                CHECK_NEAR(relativeError(*engine), 0, 1e-11);
            }
        }
    }

    void aSlowCradlePassesTwoBallsOn()
    {
        Balls row;
        for (int ball = 0; ball < 5; ++ball)
            row.push_back(ballAt({2 + 0.36 * ball + (ball < 2 ? -0.01 : 0), 4.82}, {ball < 2 ? 0.01 : 0, 0}));
        const auto engine = startDisks("disks", {{"restitution", 1}}, row);
        engine->advance(5);
        for (const BallState& ball : ballsOf(*engine))
            CHECK_NEAR(length(ball.velocity), ball.key < 3 ? 0 : 0.01, 1e-15);
        QCOMPARE(engine->ledger().collisions(), 6U);
    }

    void elasticBallsKeepTheirEnergy()
    {
        for (const Settings& more :
             {Settings{}, {{"count", 100}, {"size_spread", 0.9}}, {{"track", 1}}, {{"gravity", -20}}}) {
            const auto engine = startDisks("disks", more);
            engine->apply(SetParameters{{{"restitution", 1}}});
            EventLog log;
            engine->advance(60, unlimitedWork, &log);
            const Ledger ledger = engine->ledger();
            CHECK_NEAR((ledger.kinetic + ledger.potential) / ledger.initial, 1, 1e-11);
            QCOMPARE(log.events.size(), ledger.collisions());
            CHECK_NEAR(worstOverlap(*engine), 0, 1e-9);
        }
    }

    /// Large enough for the engine to fetch a ball's neighbours ahead.
    void aLargeGasSurvivesEdits()
    {
        const auto engine =
            startDisks("disks", {{"count", 18'000}, {"radius", 0.01}, {"gravity", 0}, {"restitution", 1}});
        for (const Command& command : std::vector<Command>{SetParameters{{{"count", 17'000}}}, Respawn{}, Explode{}}) {
            engine->apply(command);
            engine->advance(engine->time() + 0.02);
            CHECK_NEAR(worstOverlap(*engine), 0, 1e-9);
            QVERIFY(allInBox(*engine));
        }
        QVERIFY(engine->ledger().collisions() > 10'000);
        CHECK_NEAR(relativeError(*engine), 0, 1e-12);
    }

    void aFastGiantAmongDustMissesNothing()
    {
        const auto engine = startDisks("disks", {{"gravity", 0}, {"restitution", 1}, {"radius", 0.01}},
                                       Balls{ballAt({4, 2.5}, {8000, 6000}, 1)});
        engine->apply(SetParameters{{{"count", 1500}}});
        for (int look = 1; look <= 20; ++look) {
            engine->advance(look * 5e-5);
            CHECK_NEAR(worstOverlap(*engine), 0, 1e-8);
            QVERIFY(allInBox(*engine));
        }
        QVERIFY(engine->ledger().ballCollisions > 1000);
        CHECK_NEAR(relativeError(*engine), 0, 1e-12);
    }

    void withoutWallsMomentumFollowsGravityAlone()
    {
        const auto engine = startDisks("disks", {{"count", 250}, {"restitution", 0}, {"walls", 0}});
        const Vec2 initial = engine->ledger().momentum;
        engine->advance(10);
        const Kilograms mass = 250 * ballsOf(*engine)[0].mass;
        CHECK_NEAR(length(engine->ledger().momentum - initial - Vec2{0, mass * 6 * 10}), 0, 1e-8);
        CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
        engine->apply(SetParameters{{{"walls", 1}}});
        QVERIFY(allInBox(*engine));
        CHECK_NEAR(worstOverlap(*engine), 0, 1e-5);
    }

    void aCloudFallsForADayAtLittleCost()
    {
        const auto engine = startDisks("disks", {{"count", 500}, {"radius", 0.03}, {"restitution", 1}, {"walls", 0}});
        QCOMPARE(engine->advance(86'400, 200'000), Engine::Outcome::Arrived);
        CHECK_NEAR(relativeError(*engine), 0, 1e-13);
    }

    void aDampedSpringFollowsItsClosedForm()
    {
        BallSpec ball = ballAt({5, 2.5});
        ball.properties.set("home", Vec2{4, 2.5});
        const auto engine = startDisks("sponge", {{"spring", 16}, {"damping", 0.99}}, Balls{ball});
        const double decay = -30 * std::log(0.99);
        const double frequency = std::sqrt(16 - decay * decay);
        for (const Seconds time : {0.1234, 1.0, 3.21}) {
            engine->advance(time);
            const double phase = frequency * time;
            const Metres stretch = std::exp(-decay * time) * (std::cos(phase) + decay / frequency * std::sin(phase));
            CHECK_NEAR(ballsOf(*engine)[0].position.x, 4 + stretch, 2e-4);
        }
        engine->advance(100);
        QVERIFY(engine->isAtRest());
    }

    void thePointersWorkIsItsPotential()
    {
        const auto engine = startDisks("gravity", {{"damping", 1}}, Balls{ballAt({2, 2.5}), ballAt({7.5, 2.5})});
        engine->apply(MovePointer{Vec2{4, 2.5}});
        CHECK_NEAR(engine->inspect(0).number("a_pull"), 40.0 / 3, 1e-13);
        QCOMPARE(engine->inspect(1).number("a_pull"), 0);
        engine->advance(0.3);
        const Metres distance = engine->inspect(0).number("d");
        const double workPerMass = 40 * (2 - distance - (4 - distance * distance) / 6);
        CHECK_NEAR(engine->ledger().work / ballsOf(*engine)[0].mass / workPerMass, 1, 1e-4);
        CHECK_NEAR(relativeError(*engine), 0, 1e-13);
        QCOMPARE(ballsOf(*engine)[1].velocity, Vec3{});
    }

    void thePlaygroundsLedgerCloses()
    {
        for (const char* scene : {"gravity", "collisions", "sponge"}) {
            const auto engine = startDisks(scene);
            for (int frame = 0; frame < 600; ++frame) {
                engine->apply(MovePointer{Vec2{4 + 3.5 * std::cos(frame / 40.0), 2.5 + 2 * std::sin(frame / 25.0)}});
                engine->advance((frame + 1) / 60.0);
            }
            CHECK_NEAR(engine->ledger().error() / engine->ledger().work, 0, 1e-4);
            QVERIFY(allInBox(*engine));
        }
    }

    void springsKeepTheirEnergyHoweverOftenTheyAreInterrupted()
    {
        const auto engine =
            startDisks("collisions", {{"spring", 12}, {"bounce", 1}, {"wall_restitution", 1}, {"pull_radius", 0.2}});
        for (int frame = 1; frame <= 700; ++frame) {
            engine->advance(frame * 0.0143);
            engine->apply(MovePointer{Vec2{-5.0 - frame, 0}});
        }
        QVERIFY(engine->ledger().collisions() > 1000);
        CHECK_NEAR(relativeError(*engine), 0, 1e-4);
    }

    void aRemovedBallTakesItsEnergyAndLeavesTheError()
    {
        const auto engine = startDisks("sponge", {{"damping", 1}}, Balls{ballAt({2, 2}), ballAt({6, 3})});
        engine->apply(EditBall{{.id = "1", .velocity = Vec2{2, 1}}});
        const Joules putIn = engine->ledger().work;
        engine->advance(1.2345);
        const Joules error = engine->ledger().error();
        CHECK_NEAR(error / putIn, 0, 1e-4);
        engine->apply(RemoveBall{"1"});
        CHECK_NEAR(engine->ledger().work / putIn, 0, 1e-4);
        CHECK_NEAR((engine->ledger().error() - error) / putIn, 0, 1e-4);
    }

    void theCardsParabolaHoldsInAPileToo()
    {
        const auto engine = startDisks("disks", {{"count", 60}, {"restitution", 0.2}, {"damping", 0.99}});
        engine->advance(1.9876);
        for (const BallState& ball : ballsOf(*engine)) {
            const CardValues card = engine->inspect(ball.key);
            const Seconds t = card.number("t");
            CHECK_NEAR(card.place("x0").y + card.vector("v0").y * t + card.vector("a").y * t * t / 2, ball.position.y,
                       1e-14);
        }
        QVERIFY(engine->inspect(60).isEmpty());
    }

    void eulerIsTheTextbookLoop()
    {
        const auto engine = startDisks("disks", {{"method", eulerMethod}, {"count", 80}, {"size_spread", 0.5}});
        std::vector<BallState> balls;
        for (int step = 1; step <= 120; ++step) {
            balls = ballsOf(*engine);
            stepByTheBook(balls);
            engine->advance(step / 60.0);
            for (const BallState& ball : ballsOf(*engine)) {
                CHECK_NEAR(length(ball.position - balls[ball.key].position), 0, 1e-12);
                CHECK_NEAR(length(ball.velocity - balls[ball.key].velocity), 0, 1e-10);
            }
        }
    }

    void eulersErrorIsInProportionToTheStep()
    {
        for (const Seconds step : {0.1, 0.01, 0.001}) {
            const auto engine =
                startDisks("disks", {{"method", eulerMethod}, {"time_step", step}}, Balls{ballAt({4, 1}, {}, 0.1, 1)});
            engine->advance(0.3);
            CHECK_NEAR(engine->ledger().error(), -0.5 * 36 * step * 0.3, 1e-11);
            const CardValues card = engine->inspect(0);
            CHECK_NEAR(card.vector("v_step").y, card.vector("v_prev").y + card.vector("a").y * card.number("dt"),
                       1e-15);
            CHECK_NEAR(card.place("x_step").y, card.place("x_prev").y + card.vector("v_step").y * card.number("dt"),
                       1e-15);
        }
    }

    void bounceIsRestitutionForEqualMasses()
    {
        for (const double method : {0.0, eulerMethod}) {
            const auto engine = startDisks("collisions", {{"method", method}, {"bounce", 0.9}},
                                           Balls{ballAt({1, 2}, {1, 0}), ballAt({1.5, 2})});
            EventLog log;
            engine->advance(1, unlimitedWork, &log);
            QCOMPARE(log.events.size(), 1U);
            QCOMPARE(log.events[0].model == "bounce", method == eulerMethod);
            CHECK_NEAR(log.events[0].restitution, 0.8, 1e-15);
            CHECK_NEAR(ballsOf(*engine)[1].velocity.x, 0.9, 1e-15);
            CHECK_NEAR(relativeError(*engine), 0, 1e-14);
        }
    }

private:
    /// One step of the default scene, over all pairs.
    static void stepByTheBook(std::vector<BallState>& balls)
    {
        const auto clampAndReflect = [](double& position, double& velocity, Metres low, Metres high) {
            if ((position < low && velocity < 0) || (position > high && velocity > 0))
                velocity *= -0.8;
            position = std::clamp(position, low, high);
        };
        for (BallState& ball : balls) {
            ball.velocity.y += 6.0 / 60;
            ball.position += ball.velocity / 60;
            clampAndReflect(ball.position.x, ball.velocity.x, ball.radius, 8 - ball.radius);
            clampAndReflect(ball.position.y, ball.velocity.y, ball.radius, 5 - ball.radius);
        }
        for (auto a = balls.begin(); a != balls.end(); ++a) {
            for (auto b = a + 1; b != balls.end(); ++b) {
                const Vec3 normal = unit(b->position - a->position);
                const Metres overlap = a->radius + b->radius - length(b->position - a->position);
                if (overlap <= 0)
                    continue;
                a->position -= overlap / 2 * normal;
                b->position += overlap / 2 * normal;
                const double impulse =
                    -1.8 * std::max(0.0, dot(a->velocity - b->velocity, normal)) / (1 / a->mass + 1 / b->mass);
                a->velocity += impulse / a->mass * normal;
                b->velocity -= impulse / b->mass * normal;
            }
        }
    }
};

QTEST_GUILESS_MAIN(DiskMotionTest)
#include "DiskMotionTest.moc"
