#include "tests/billiards/Shots.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::billiards;
using namespace carom::billiards::test;

namespace {

constexpr Metres radius = 0.028575;
constexpr Kilograms mass = 0.170097;
constexpr double gravity = 9.81;

EventLog playOut(Engine& engine)
{
    EventLog log;
    engine.advance(longAfter, unlimitedWork, &log);
    return log;
}

BilliardsEngine struck(const Setup& setup, const Strike& strike, const Strategies& replacements = {})
{
    BilliardsEngine engine(setup, replacements);
    engine.apply(strike);
    return engine;
}

BilliardsEngine breaking()
{
    return struck(rackWith(), {.speed = 7, .aim = 90.3, .side = 0.1, .height = 0.2});
}

} // namespace

class BilliardsMotionTest : public QObject {
    Q_OBJECT

private slots:
    void aCentreHitRollsAtFiveSevenths()
    {
        for (const double friction : {0.1, 0.2, 0.5}) {
            BilliardsEngine engine(tableWith({ballAt("cue", {0.5, 0.1}, {0, 0.6})}, {{"sliding_friction", friction}}));
            const std::vector<Event> events = playOut(engine).events;
            QCOMPARE(events.size(), 2U);
            const BallState& rolling = events[0].after[0];
            QCOMPARE(rolling.motion, Motion::Rolling);
            CHECK_NEAR(rolling.velocity.y, 0.6 * 5 / 7, 1e-15);
            CHECK_NEAR(rolling.position.y - 0.1, 12 * 0.36 / (49 * friction * gravity), 1e-15);
            CHECK_NEAR(rolling.kineticEnergy() / engine.ledger().initial, 5.0 / 7, 1e-14);
            CHECK_NEAR(events[1].time - events[0].time, rolling.velocity.y / (0.01 * gravity), 1e-13);
            QCOMPARE(events[1].after[0].motion, Motion::Stationary);
        }
    }

    void aHitAtTwoFifthsRollsAtOnce()
    {
        const BilliardsEngine engine = struck(rackWith(), {.speed = 3, .aim = 37, .height = 0.4});
        QCOMPARE(ballsOf(engine)[0].motion, Motion::Rolling);
    }

    void idealBallsPartAtARightAngle()
    {
        BilliardsEngine engine(tableWith({ballAt("cue", {0.5, 0.5}, {0, 2}), ballAt("1", {0.52, 0.6})},
                                         {choice("ball_model", "frictionless_elastic")}));
        const Event impact = playOut(engine).of(EventKind::Ball).at(0);
        CHECK_NEAR(dot(unit(impact.after[0].velocity), unit(impact.after[1].velocity)), 0, 1e-14);
        CHECK_NEAR(impact.distance, 2 * radius, 1e-15);
    }

    void aRollingHalfBallHitTurnsTheCueBallByTheNaturalAngle()
    {
        BilliardsEngine engine(
            tableWith({ballAt("cue", {0.5, 0.5}, {0, 1}, {-1 / radius, 0, 0}), ballAt("1", {0.5 + radius, 0.7})},
                      {choice("ball_model", "frictionless_elastic")}));
        engine.advance(0.5);
        const BallState cue = ballsOf(engine)[0];
        QCOMPARE(cue.motion, Motion::Rolling);
        CHECK_NEAR(toDegrees(std::atan2(-cue.velocity.x, cue.velocity.y)), 33.67, 0.005);
    }

    void aBallSpinsOnAfterItStops()
    {
        BilliardsEngine engine(tableWith({ballAt("cue", {0.5, 0.5}, {0.05, 0}, {0, 0, -60})}));
        const std::vector<Event> events = playOut(engine).events;
        QCOMPARE(events.size(), 3U);
        QCOMPARE(events[1].after[0].motion, Motion::Spinning);
        CHECK_NEAR(events[2].time, 60 / (10 * gravity / 9), 1e-13);
    }

    void ballsRollingAlmostAlikeStillMeet()
    {
        const auto rolling = [](const char* id, Vec2 position, Vec2 velocity) {
            return ballAt(id, position, velocity, {-velocity.y / radius, velocity.x / radius, 0});
        };
        BilliardsEngine engine(
            tableWith({rolling("cue", {0.5, 0.2}, {1e-9, 0.5}), rolling("1", {0.5, 0.3}, {0, 0.4})}));
        CHECK_NEAR(playOut(engine).of(EventKind::Ball).at(0).time, (0.1 - 2 * radius) / 0.1, 1e-12);
    }

    void aPocketTakesTheBallAndItsEnergy()
    {
        BilliardsEngine engine = struck(tableWith({ballAt("cue", {0.3, 0.3})}), {.speed = 1, .aim = 225});
        const Event last = playOut(engine).events.back();
        QCOMPARE(last.kind, events::pocket);
        QCOMPARE(last.after[0].motion, Motion::Pocketed);
        QCOMPARE(last.energyLost, last.before[0].kineticEnergy());
        QCOMPARE(engine.ledger().collisions(), 0U);
        CHECK_NEAR(engine.ledger().dissipated, engine.ledger().work, 1e-15);
    }

    void aJumpShotClearsABall()
    {
        const std::vector<BallSpec> balls = {ballAt("cue", {0.5, 0.2}), ballAt("1", {0.5, 0.65})};
        const Strike strike = {.speed = 3, .aim = 90, .elevation = 45};
        BilliardsEngine engine = struck(tableWith(balls, {{"jumps", 1}}), strike);
        const MetresPerSecond rise = 0.5 * 6 / (1 + mass / 0.567) * std::sqrt(0.5);
        engine.advance(rise / gravity);
        CHECK_NEAR(ballsOf(engine)[0].position.z - radius, rise * rise / (2 * gravity), 1e-15);
        CHECK_NEAR(engine.ledger().potential, 0.5 * mass * rise * rise, 1e-15);
        CHECK_NEAR(engine.ledger().error(), 0, 1e-15);
        const Event landing = playOut(engine).events.front();
        QCOMPARE(landing.kind, events::landing);
        CHECK_NEAR(landing.time, 2 * rise / gravity, 1e-15);

        BilliardsEngine grounded = struck(tableWith(balls), strike);
        QCOMPARE(playOut(grounded).events.front().kind, EventKind::Ball);
    }

    void aBallThatClearsACushionIsOffTheTable()
    {
        BilliardsEngine engine =
            struck(tableWith({ballAt("cue", {0.5, 0.5})}, {{"jumps", 1}}), {.speed = 4, .elevation = 45});
        QCOMPARE(playOut(engine).events.back().after[0].motion, Motion::OffTable);
        QVERIFY(engine.isAtRest());
        CHECK_NEAR(engine.ledger().dissipated, engine.ledger().work, 1e-14);
    }

    void nothingHangsWithoutFrictionOrGravity()
    {
        for (const char* key : {"gravity", "sliding_friction", "rolling_friction", "spinning_friction"}) {
            for (const double jumps : {0, 1}) {
                for (const double value : {0.0, 1e-300}) {
                    BilliardsEngine engine =
                        struck(rackWith({choice("table", "carom"), {key, value}, {"jumps", jumps}}),
                               {.speed = 4, .aim = 90, .side = 0.2});
                    QCOMPARE(engine.advance(100, 1'000'000), Engine::Outcome::Arrived);
                    CHECK_NEAR(engine.ledger().error(), 0, 1e-3);
                }
            }
        }
    }

    void theLedgerClosesAtEveryInstant()
    {
        BilliardsEngine engine = struck(tableWith({ballAt("cue", {0.3, 0.4}), ballAt("1", {0.45, 0.9})}),
                                        {.speed = 3, .aim = 72, .elevation = 20, .side = 0.3});
        for (int frame = 0; !engine.isAtRest(); ++frame) {
            engine.advance(frame / 60.0);
            CHECK_NEAR(engine.ledger().error(), 0, 1e-13);
        }
        QVERIFY(engine.ledger().ballCollisions > 0 && engine.ledger().wallCollisions > 0);
    }

    void eachCountedCollisionIsOneEvent()
    {
        BilliardsEngine engine = breaking();
        const EventLog log = playOut(engine);
        QCOMPARE(engine.ledger().ballCollisions, log.of(EventKind::Ball).size());
        QCOMPARE(engine.ledger().wallCollisions, log.of(events::cushion).size() + log.of(events::jaw).size());
    }

    void samplesNeverBlendAcrossAnEvent()
    {
        BilliardsEngine engine = struck(rackWith({choice("rack", "two_balls")}), {.speed = 3, .aim = 91, .side = 0.2});
        BilliardsEngine sampler = engine;
        for (const Event& event : playOut(engine).events) {
            const BallKey key = event.before[0].key;
            QCOMPARE(event.before[0].position.x == event.after[0].position.x, event.kind != events::pocket);
            sampler.advance(std::nextafter(event.time, 0));
            CHECK_NEAR(length(ballsOf(sampler)[key].velocity - event.before[0].velocity), 0, 1e-13);
            QCOMPARE(ballsOf(sampler)[key].motion, event.before[0].motion);
            sampler.advance(event.time);
            QVERIFY(ballsOf(sampler)[key] == event.after[0]);
        }
    }

    void cuttingUpARunChangesNoBit()
    {
        BilliardsEngine whole = breaking();
        const std::vector<Event> events = playOut(whole).events;

        std::unique_ptr<Engine> cut = breaking().clone();
        Random random(5);
        EventLog log;
        while (!cut->isAtRest()) {
            log.reply = random.below(2) == 0 ? EventListener::Reply::Stop : EventListener::Reply::Continue;
            cut->advance(cut->time() + random.uniform(0, 0.03), static_cast<WorkBudget>(random.below(20)), &log);
            QVERIFY(!cut->inspect(0).isEmpty());
            cut = cut->clone();
        }
        cut->advance(longAfter);
        QVERIFY(ballsOf(*cut) == ballsOf(whole));
        QVERIFY(cut->ledger() == whole.ledger());
        QVERIFY(std::ranges::equal(
            log.events, events, [](const Event& a, const Event& b) { return a.time == b.time && a.after == b.after; }));
    }

    void theLastEventLeavesTheTableAtRest()
    {
        BilliardsEngine engine = breaking();
        EventLog log;
        log.reply = EventListener::Reply::Stop;
        while (!engine.isAtRest())
            QCOMPARE(engine.advance(longAfter, unlimitedWork, &log), Engine::Outcome::Stopped);
        QCOMPARE(engine.time(), log.events.back().time);
        QVERIFY(playOut(engine).events.empty());
    }

    void aProgramCanReplaceAStrategy()
    {
        Strategies mine;
        mine.cushion = {"mirror", [](const Contact& contact, const Constants&) {
                            const Vec3 normal = unit(horizontal(contact.normal));
                            Impact impact = {.after = contact, .restitution = 1};
                            impact.impulse = -2 * dot(contact.a.velocity, normal) * normal;
                            impact.after.a.velocity += impact.impulse;
                            return impact;
                        }};
        const BilliardsEngine engine = struck(rackWith({choice("rack", "one_ball")}), {.speed = 1, .aim = 10}, mine);
        const std::unique_ptr<Engine> copy = engine.clone();
        copy->apply(SetParameters{{choice("cushion_model", "han_2005")}});
        const Event bounce = playOut(*copy).of(events::cushion).at(0);
        QCOMPARE(bounce.model, "mirror");
        QCOMPARE(bounce.after[0].velocity.x, -bounce.before[0].velocity.x);
        CHECK_NEAR(copy->ledger().error(), 0, 1e-14);
    }

    void everySlotCanBeReplaced()
    {
        Strategies mine = strategiesFor(rackWith().parameters);
        mine.ball.key = mine.cushion.key = mine.roundCushion.key = mine.table.key = "mine";
        mine.strike.key = mine.pocket.key = mine.transition.key = "mine";
        BilliardsEngine engine(tableWith({ballAt("cue", {0.5, 0.5}), ballAt("1", {0.5, 0.9}),
                                          ballAt("2", {0.3, 0.3}, {-1, -1}), ballAt("3", {0.2, 1.06}, {-1, 0})},
                                         {{"jumps", 1}}),
                               mine);
        EventLog log;
        engine.apply(Strike{.speed = 2, .aim = 90, .elevation = 10}, &log);
        engine.advance(longAfter, unlimitedWork, &log);
        for (const EventKind kind :
             {EventKind::Ball, events::cushion, events::jaw, events::pocket, events::landing, events::strike})
            QCOMPARE(log.of(kind).at(0).model, "mine");
        QCOMPARE(log.of(events::transition).back().model, "mine");
    }
};

QTEST_GUILESS_MAIN(BilliardsMotionTest)
#include "BilliardsMotionTest.moc"
