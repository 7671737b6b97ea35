#include "physics/core/Refusal.h"
#include "tests/billiards/Shots.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::billiards;
using namespace carom::billiards::test;

namespace {

QString placeRefused(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Refusal& refusal) {
        return QString::fromStdString(refusal.place);
    }
    return "nothing";
}

QString placeRefused(const Setup& setup)
{
    return placeRefused([&] { scene().start(setup); });
}

BilliardsEngine inMidShot()
{
    BilliardsEngine engine(tableWith(
        {ballAt("cue", {0.5, 0.5}), ballAt("1", {0.7, 1.5}), ballAt("sunk", {0.1, 0.1}, {-1, -1})}, {{"jumps", 1}}));
    engine.apply(Strike{.speed = 2, .aim = 90, .elevation = 60, .side = 0.2});
    engine.advance(0.2);
    return engine;
}

} // namespace

class BilliardsCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void racksFitBothTables()
    {
        const std::map<std::string, std::size_t> counts = {
            {"eight_ball", 16}, {"nine_ball", 10}, {"two_balls", 2}, {"one_ball", 1}};
        for (const char* table : {"pool_7ft", "carom"}) {
            for (const auto& [rack, count] : counts) {
                const BilliardsEngine engine(rackWith({choice("table", table), choice("rack", rack)}));
                QCOMPARE(engine.ballCount(), count);
                QVERIFY(engine.isAtRest());
                for (const BallState& ball : ballsOf(engine)) {
                    QCOMPARE(engine.idOf(ball.key), ball.key == 0 ? "cue" : std::to_string(ball.key));
                    QCOMPARE(ball.position.z, tableNamed(table).ballRadius);
                }
            }
        }
    }

    void theSeedVariesTheGaps()
    {
        Setup other = rackWith();
        other.seed = 2;
        const Metres shift =
            length(ballsOf(BilliardsEngine(rackWith()))[8].position - ballsOf(BilliardsEngine(other))[8].position);
        QVERIFY(shift > 0 && shift < 2e-4);
    }

    void impossibleSetUpsAreRefused()
    {
        const auto withSecond = [](const BallSpec& ball) {
            return placeRefused(tableWith({ballAt("cue", {0.5, 0.5}), ball}));
        };
        for (const Vec2 position :
             {Vec2{0.55, 0.5}, {0.02, 0.5}, {-0.2, 0.5}, {-0.14, 0.99}, {0, 0}, {0.01, 1.05}, {0.5, 3}})
            QCOMPARE(withSecond(ballAt("1", position)), "balls[1].position");
        QCOMPARE(withSecond({.id = "1"}), "balls[1].position");
        QCOMPARE(withSecond(ballAt("cue", {0.2, 0.2})), "balls[1].id");
        QCOMPARE(withSecond({.id = "1", .position = Vec2{0.2, 0.2}, .radius = 0.03}), "balls[1].radius");
        QCOMPARE(withSecond({.id = "1", .position = Vec2{0.2, 0.2}, .mass = 0.17}), "balls[1].mass");
        QCOMPARE(withSecond({.id = "1", .position = Vec2{0.55715, 0.5}, .radius = 0.028575, .mass = 0.170097}),
                 "nothing");
        QCOMPARE(withSecond(ballAt("in the mouth", {-0.003, 0.99})), "nothing");
        QCOMPARE(placeRefused(tableWith({ballAt("", {-0.028, -0.028})}, {choice("table", "carom")})),
                 "balls[0].position");
    }

    void aListOfMoreBallsThanFitIsRefusedAtTheEdge()
    {
        std::vector<BallSpec> balls;
        for (int row = 0; row < 5000; ++row) {
            for (int column = 0; column < 20; ++column)
                balls.push_back(ballAt("", {0.1 + 0.062 * column, 0.1 + 0.062 * row}));
        }
        QCOMPARE(placeRefused(tableWith(balls, {choice("table", "carom")})), "balls[880].position");
    }

    void aRefusedCommandChangesNothing()
    {
        const CommandSpec foreign = {.argument = {.key = "foreign"}, .caption = {}};
        const std::vector<std::pair<Command, QString>> attempts = {
            {Strike{.ball = "9", .speed = 1}, "ball"},
            {Strike{.ball = "sunk", .speed = 1}, "ball"},
            {Strike{.speed = -1}, "speed"},
            {Strike{.speed = 1, .elevation = 91}, "elevation"},
            {Strike{.speed = 1, .side = 1}, "side"},
            {Strike{.speed = 1, .side = 0.7, .height = -0.8}, "height"},
            {SceneCommand(foreign, {}), "foreign"},
            {AddBall{ballAt("1", {0.2, 0.2})}, "id"},
            {AddBall{ballAt("2", {0.7, 1.52})}, "position"},
            {EditBall{ballAt("cue", {0.7, 1.52})}, "position"},
            {EditBall{{.id = "sunk", .velocity = Vec2{1, 0}}}, "position"},
            {EditBall{{.id = "1", .mass = 1}}, "mass"},
            {RemoveBall{"9"}, "id"},
            {SetParameters{{choice("table", "carom"), {"restitution", 2}}}, "restitution"},
        };
        BilliardsEngine engine = inMidShot();
        BilliardsEngine untouched = engine;
        for (const std::pair<Command, QString>& attempt : attempts)
            QCOMPARE(placeRefused([&] { engine.apply(attempt.first); }), attempt.second);
        engine.advance(longAfter);
        untouched.advance(longAfter);
        QVERIFY(ballsOf(engine) == ballsOf(untouched));
        QVERIFY(engine.ledger() == untouched.ledger());
        QVERIFY(engine.parameters() == untouched.parameters());
    }

    void everyCommandKeepsTheLedger()
    {
        const std::vector<Command> commands = {
            Strike{.speed = 1, .height = -0.3},
            Respawn{},
            AddBall{ballAt("2", {0.2, 1.2}, {1, 0}, {0, 0, 20})},
            EditBall{ballAt("sunk", {0.3, 1.2}, {0, 1})},
            EditBall{{.id = "cue", .position = Vec2{0.3, 0.3}}},
            EditBall{{.id = "cue", .properties = {{"spin", Vec3{10, 0, 0}}}}},
            RemoveBall{"cue"},
            SetParameters{{{"gravity", 20}, {"sliding_friction", 0.4}}},
            SetParameters{{{"jumps", 0}}},
            SetParameters{{choice("table", "carom")}},
        };
        for (const Command& command : commands) {
            BilliardsEngine engine = inMidShot();
            QVERIFY(engine.ledger().potential > 0);
            const Joules dissipated = engine.ledger().dissipated;
            engine.apply(command);
            CHECK_NEAR(engine.ledger().dissipated, dissipated, 1e-15);
            CHECK_NEAR(engine.ledger().error(), 0, 1e-14);
            engine.advance(longAfter);
            QVERIFY(engine.isAtRest());
            CHECK_NEAR(engine.ledger().error(), 0, 1e-13);
        }
    }

    void frictionChangesInMidSlide()
    {
        BilliardsEngine engine(tableWith({ballAt("cue", {0.5, 0.2}, {0, 2})}));
        engine.advance(0.1);
        engine.apply(SetParameters{{{"sliding_friction", 0.4}}});
        engine.advance(0.15);
        CHECK_NEAR(ballsOf(engine)[0].velocity.y, 2 - 9.81 * (0.2 * 0.1 + 0.4 * 0.05), 1e-15);
    }

    void aPositionPutsAPocketedBallBack()
    {
        BilliardsEngine engine = inMidShot();
        QCOMPARE(ballsOf(engine)[2].motion, Motion::Pocketed);
        QCOMPARE(engine.describeBalls().size(), 2U);
        engine.apply(EditBall{{.id = "sunk", .position = Vec2{0.3, 1.2}}});
        QCOMPARE(ballsOf(engine)[2].motion, Motion::Stationary);
    }

    void aNewTableOrRackSetsUpNewBalls()
    {
        BilliardsEngine engine = inMidShot();
        engine.apply(SetParameters{{choice("rack", "nine_ball")}});
        QCOMPARE(engine.ballCount(), 10U);
        QCOMPARE(ballsOf(engine)[0].key, 3U);
        QCOMPARE(engine.idOf(2), "sunk");
        engine.apply(SetParameters{{choice("table", "carom")}});
        QVERIFY(engine.extent() == Vec2({1.42, 2.84}));
        QCOMPARE(ballsOf(engine)[0].mass, 0.21);
    }

    void spinningFrictionFollowsTheTableUntilSet()
    {
        BilliardsEngine engine(rackWith({choice("table", "carom")}));
        const auto after = [&](const Setting& setting) {
            engine.apply(SetParameters{{setting}});
            return engine.parameters().value("spinning_friction");
        };
        QCOMPARE(engine.parameters().value("spinning_friction"), 4 * 0.03075 / 9);
        QCOMPARE(after(choice("table", "pool_7ft")), 4 * 0.028575 / 9);
        QCOMPARE(after({"spinning_friction", 0.02}), 0.02);
        QCOMPARE(after(choice("table", "carom")), 0.02);
        QCOMPARE(after({"spinning_friction", std::nullopt}), 4 * 0.03075 / 9);
    }

    void describedBallsStartANewRun()
    {
        BilliardsEngine engine(rackWith());
        engine.apply(Strike{.speed = 9, .aim = 90, .side = 0.2});
        for (int tenth = 0; tenth < 40; ++tenth) {
            engine.advance(tenth / 10.0);
            CHECK_NEAR(BilliardsEngine(tableWith(engine.describeBalls())).ledger().initial, engine.ledger().kinetic,
                       1e-13);
        }
    }

    void inspectedValuesFeedTheFormulas()
    {
        BilliardsEngine engine(rackWith());
        QVERIFY(!engine.inspect(0).find("strike.p"));
        QVERIFY(engine.inspect(99).isEmpty());
        EventLog log;
        engine.apply(Strike{.speed = 2, .aim = 90, .side = 0.3}, &log);
        const MetresPerSecond impulse = 4 / (1 + 0.170097 / 0.567 + 2.5 * 0.09);
        QCOMPARE(log.events.size(), 1U);
        CHECK_NEAR(log.events[0].impulse, -0.170097 * impulse, 1e-15);
        CHECK_NEAR(engine.inspect(5).number("strike.p"), impulse, 1e-15);
        CHECK_NEAR(engine.inspect(5).number("strike.spin"), 2.5 * impulse * 0.3 / 0.028575, 1e-12);
        CHECK_NEAR(engine.inspect(5).number("strike.squirt"), -1.2317, 1e-4);

        engine.advance(0.1);
        const CardValues cue = engine.inspect(0);
        std::vector<BallState> balls;
        engine.readBalls(balls);
        CHECK_NEAR(cue.number("accel"), 0.2 * 9.81, 1e-15);
        CHECK_NEAR(length(balls[0].velocity), impulse - 0.1 * 0.2 * 9.81, 1e-15);
        CHECK_NEAR(cue.number("remaining"), 2 * cue.number("slip") / (7 * 0.2 * 9.81), 1e-15);
        CHECK_NEAR(cue.number("spin_decay"), 5 * cue.number("mu_sp") * 9.81 / (2 * balls[0].radius), 1e-14);
        CHECK_NEAR(balls[0].kineticEnergy(), engine.ledger().kinetic, 1e-15);
        QCOMPARE(balls[0].rotationalEnergy(), engine.ledger().rotational);
    }
};

QTEST_GUILESS_MAIN(BilliardsCommandsTest)
#include "BilliardsCommandsTest.moc"
