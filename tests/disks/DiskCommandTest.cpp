#include "tests/disks/DiskRuns.h"
#include "tests/support/Checks.h"

#include <QCryptographicHash>

using namespace carom;
using namespace carom::test;

/// Set-ups, commands, and the promise that a run does not depend on how it is watched.
class DiskCommandTest : public QObject {
    Q_OBJECT

private slots:
    void spawnedBallsFitUpToTheLatticesCapacity()
    {
        // 15 rows of 22 and 21 balls in turn.
        const std::optional<Refusal> refusal = refusalOf([] { startDisks("disks", {{"count", 1e6}}); });
        QCOMPARE(refusal.value().place, "parameters.count");
        QCOMPARE(refusal->nearestAllowed, 323);
        for (const int count : {0, 1, 2, 100, 323}) {
            const auto engine = startDisks("disks", {{"count", count}});
            QCOMPARE(engine->ballCount(), count);
            CHECK_NEAR(worstOverlap(*engine), 0, 1e-12);
            QVERIFY(allInBox(*engine));
            QCOMPARE(engine->advance(0.5), Engine::Outcome::Arrived);
        }
    }

    void badSetUpsAreRefusedWithTheirPlace()
    {
        const auto placeOf = [](const char* scene, const Balls& balls) {
            const std::optional<Refusal> refusal = refusalOf([&] { startDisks(scene, {}, balls); });
            return refusal ? refusal->place : "accepted";
        };
        const Balls overlapping = {ballAt({5, 1}), ballAt({1, 1}, {}, 0.1), ballAt({1.199998, 1}, {}, 0.1)};
        QCOMPARE(placeOf("disks", overlapping), "balls[2].position");
        QCOMPARE(placeOf("gravity", overlapping), "accepted");
        QCOMPARE(placeOf("disks", {ballAt({1, 1}, {}, 0.1), ballAt({1.1999995, 1}, {}, 0.1)}), "accepted");
        QCOMPARE(placeOf("sponge", {ballAt({1, 1}), ballAt({7.99, 1})}), "balls[1].position");
        QCOMPARE(placeOf("disks", {ballAt({4, 2.5}, {}, 3)}), "balls[0].radius");
        QCOMPARE(placeOf("disks", {ballAt({1, 1}), {.id = "1", .position = Vec2{2, 2}}}), "balls[1].id");
        QCOMPARE(placeOf("disks", Balls(100'000, ballAt({1, 1}))), "balls[1].position");
    }

    void anOverlapIsFoundInASpeckOfAHugeBox()
    {
        Balls speck;
        for (int row = 0; row < 200; ++row) {
            for (int column = 0; column < 200; ++column)
                speck.push_back(ballAt({7000 + 0.003 * column, 20 + 0.003 * row}, {}, 0.001));
        }
        speck.back().radius = 0.0025;
        QCOMPARE(refusalOf([&] { startDisks("disks", {}, speck, {1e4, 1e4}); }).value().place, "balls[39999].position");
    }

    void aRefusedCommandChangesNothing()
    {
        const auto engine = startDisks("disks", {{"count", 100}});
        engine->advance(1.234);
        const auto untouched = engine->clone();
        const Vec2 taken = ballsOf(*engine)[0].position.xy();
        const CommandSpec foreign = {.argument = {.key = "foreign"}, .caption = {}};
        for (const Command& command :
             std::vector<Command>{SetParameters{{{"gravity", 1}, {"count", 2000}}}, SetParameters{{{"radius", 0.6}}},
                                  SetParameters{{{"track", 1}}}, AddBall{ballAt(taken)}, AddBall{ballAt({9, 1})},
                                  EditBall{{.id = "2", .position = taken}}, EditBall{{.id = "2", .radius = 2}},
                                  RemoveBall{"none"}, SceneCommand(foreign, {})})
            QVERIFY(refusalOf([&] { engine->apply(command); }));
        for (Engine* each : {engine.get(), untouched.get()}) {
            each->apply(SetParameters{{{"count", 101}}});
            each->advance(2);
        }
        QCOMPARE(stateHash(*engine), stateHash(*untouched));
        QCOMPARE(engine->parameters(), untouched->parameters());
    }

    void growingBallsMakeRoomWithoutGainingSpeed()
    {
        const auto engine = startDisks("disks", {{"count", 150}});
        engine->apply(EditBall{{.id = "1", .mass = 7}});
        engine->advance(3);
        for (const Metres radius : {0.181, 0.2, 0.6}) {
            const std::vector<BallState> before = ballsOf(*engine);
            slide(*engine, "radius", radius);
            for (const BallState& ball : ballsOf(*engine)) {
                CHECK_NEAR(length(ball.velocity - before[ball.key].velocity), 0, 0.05);
                QCOMPARE(ball.mass, ball.key == 0 ? 7 : std::numbers::pi * ball.radius * ball.radius);
            }
            CHECK_NEAR(worstOverlap(*engine), 0, 1e-5);
            QVERIFY(allInBox(*engine));
            CHECK_NEAR(relativeError(*engine), 0, 1e-10);
        }
        // Eleven rows hold them, and are 2 + 10 √3 radii high.
        QCOMPARE(engine->parameters().value("radius"), 0.258);
    }

    void theCountFollowsTheBalls()
    {
        const auto engine = startDisks("disks", {}, Balls{{.id = "A", .position = Vec2{1, 1}}, ballAt({2, 2})});
        QCOMPARE(engine->parameters().value("count"), 2);
        engine->apply(SetParameters{{{"count", 300}}});
        CHECK_NEAR(worstOverlap(*engine), 0, 1e-5);
        engine->apply(RemoveBall{"2"});
        QCOMPARE(engine->parameters().value("count"), 299);
        engine->apply(SetParameters{{{"count", 2}}});
        QCOMPARE(engine->describeBalls()[0].id, "A");
        QCOMPARE(engine->describeBalls()[1].id, "3");
        CHECK_NEAR(relativeError(*engine), 0, 1e-13);
    }

    void anExplosionIsWork()
    {
        const auto engine = startDisks("disks", {}, Balls{ballAt({5.2, 4.1}, {}, 0.1, 2)});
        engine->apply(Explode{});
        CHECK_NEAR(length(ballsOf(*engine)[0].velocity - Vec3{3.6, 4.8}), 0, 1e-14);
        CHECK_NEAR(engine->ledger().work, 36, 1e-13);
    }

    void aPileCanBeEditedAndStartsANewRun()
    {
        for (const double method : {0.0, eulerMethod}) {
            const auto engine = startDisks("disks", {{"count", 150}, {"method", method}});
            engine->advance(4);
            for (const BallState& ball : ballsOf(*engine))
                engine->apply(EditBall{{.id = engine->idOf(ball.key), .velocity = Vec2{}}});
            const Balls described = engine->describeBalls();
            QVERIFY(!described[0].radius && !described[0].mass && !described[0].properties.find("home"));
            QCOMPARE(startDisks("disks", {}, described)->ballCount(), 150U);
        }
    }

    void everySliderCanBeDraggedFromEndToEnd()
    {
        for (const SceneSpec& scene : disks::scenes()) {
            const auto engine = startDisks(scene.key, {{"count", 40}});
            engine->apply(MovePointer{Vec2{3, 4}});
            for (const ParameterSpec& row : scene.parameters) {
                if (row.kind != ParameterSpec::Kind::Real && row.key != "count")
                    continue;
                const double high = row.key == "count" ? 150 : row.slider.high;
                const double old = engine->parameters().value(row.key);
                for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0, 0.6, 0.3, 0.0}) {
                    const double value = std::lerp(row.slider.low, high, share);
                    slide(*engine, std::string(row.key), row.key == "count" ? std::round(value) : value);
                    QCOMPARE(engine->advance(engine->time() + 1.0 / 60, 500'000), Engine::Outcome::Arrived);
                    QVERIFY(allInBox(*engine));
                    if (scene.key == "disks" || scene.key == "collisions")
                        CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
                }
                slide(*engine, std::string(row.key), old);
            }
            CHECK_NEAR(relativeError(*engine), 0, 1e-4);
        }
    }

    /// A row that claims to affect only impacts keeps the balls' parabolas, so it must not be a force.
    void aParameterSetInFlightActsAsIfSetFromTheStart()
    {
        const Balls lone = {ballAt({2, 2}, {1, 0})};
        for (const SceneSpec& scene : disks::scenes()) {
            for (const ParameterSpec& row : scene.parameters) {
                if (row.effect > ParameterSpec::Effect::Paths)
                    continue;
                const Settings change = {{std::string(row.key), row.slider.high}};
                const auto fromStart = startDisks(scene.key, change, lone);
                const auto changed = startDisks(scene.key, {}, lone);
                for (Engine* each : {fromStart.get(), changed.get()})
                    each->apply(MovePointer{Vec2{3, 3}});
                changed->apply(SetParameters{change});
                for (Engine* each : {fromStart.get(), changed.get()})
                    each->advance(0.2);
                QVERIFY2(ballsOf(*changed) == ballsOf(*fromStart), row.key.data());
            }
        }
    }

    void aRunDoesNotDependOnHowItIsCut()
    {
        const std::vector<Command> script = {MovePointer{Vec2{4, 4}},
                                             SetParameters{{{"gravity", 15}, {"restitution", 0.3}}},
                                             MovePointer{},
                                             SetParameters{{{"method", eulerMethod}}},
                                             Explode{},
                                             SetParameters{{{"method", 0}, {"count", 70}}},
                                             RemoveBall{"7"},
                                             SetParameters{{{"radius", 0.2}}},
                                             SetParameters{{{"walls", 0}}},
                                             Respawn{}};
        for (const SceneSpec& scene : disks::scenes()) {
            const auto whole = startDisks(scene.key, {{"count", 60}});
            auto cut = whole->clone();
            Random random(5);
            EventLog log;
            for (const Command& command : script) {
                const Seconds until = whole->time() + 0.7;
                whole->advance(until);
                for (bool hasArrived = false; !hasArrived;) {
                    const Seconds goal = std::min(until, cut->time() + random.uniform(0, 0.05));
                    log.reply = random.below(4) == 0 ? EventListener::Reply::Stop : EventListener::Reply::Continue;
                    const WorkBudget budget = static_cast<WorkBudget>(random.below(200));
                    hasArrived = cut->advance(goal, budget, &log) == Engine::Outcome::Arrived && goal == until;
                    cut->inspect(3);
                    cut->ledger();
                    if (random.below(8) == 0)
                        cut = cut->clone();
                }
                QCOMPARE(stateHash(*cut), stateHash(*whole));
                cut->describeBalls();
                whole->apply(command);
                cut->apply(command);
            }
            QCOMPARE(std::ranges::count_if(log.events, &Event::isCollision), whole->ledger().collisions());
        }
    }

private:
    static QByteArray stateHash(const Engine& engine)
    {
        const Ledger ledger = engine.ledger();
        std::vector<double> numbers = {engine.time(), ledger.dissipated, ledger.work,
                                       static_cast<double>(ledger.collisions())};
        for (const BallState& ball : ballsOf(engine))
            numbers.insert(numbers.end(),
                           {ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.mass});
        const QByteArrayView bits(reinterpret_cast<const char*>(numbers.data()),
                                  std::ssize(numbers) * qsizetype{sizeof(double)});
        return QCryptographicHash::hash(bits, QCryptographicHash::Sha1).toHex();
    }
};

QTEST_GUILESS_MAIN(DiskCommandTest)
#include "DiskCommandTest.moc"
