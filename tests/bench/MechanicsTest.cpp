#include "tests/bench/Benches.h"
#include "tests/bench/RandomBenches.h"
#include "tests/support/Checks.h"

#include <QTest>

using namespace carom;
using namespace carom::test;

namespace {

Barrier arcThrough(Vec2 first, Vec2 second, Vec2 third)
{
    return {.points = {first, second, third}, .isArc = true};
}

/// A slope that falls to the right from (0.5, 0.5), and the place of a body of radius 0.1 m that touches it.
struct Slope {
    explicit Slope(Degrees angle)
        : down{std::cos(toRadians(angle)), std::sin(toRadians(angle))}
        , barrier{{{0.5, 0.5}, Vec2{0.5, 0.5} + 50 * down}}
    {
    }

    Vec2 placeAt(Metres along) const { return Vec2{0.5, 0.5} + along * down + 0.1 * Vec2{down.y, -down.x}; }

    Vec2 down;
    Barrier barrier;
};

std::vector<Setting> fromTheSide(std::vector<Setting> settings)
{
    settings.insert(settings.begin(),
                    {{"gravity", g}, {"track", 0}, {"walls", 0}, {"stiffness", 1e6}, {"restitution", 0.3}});
    return settings;
}

Newtons forceOf(const Bench& bench, BallKey ball, BodyForce::Kind kind)
{
    Vec2 sum;
    for (const BodyForce& one : bench::forcesOf(*bench.engine))
        sum += one.ball == ball && one.kind == kind ? one.force : Vec2();
    return length(sum);
}

} // namespace

/// Friction, spin, springs, ropes and arcs, against closed forms and the laws of conservation.
class MechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void aBodySlidesToRestAndThenCostsNothing()
    {
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const double mu = random.uniform(0.05, 1.5);
            const bool isOnTrack = trial % 2 == 0;
            const Vec2 velocity = std::pow(10, random.uniform(-2, 1.5))
                                  * Vec2{random.uniform(-1, 1), isOnTrack ? 0 : random.uniform(-1, 1)};
            const Kilograms mass = std::pow(10, random.uniform(-3, 5));
            Bench bench(benchWith(
                {{"surface_friction", mu}, {"static_ratio", random.uniform(1, 3)}, {"track", isOnTrack}, {"walls", 0}},
                {body("A", {4, 2}, velocity, mass)}));
            const Seconds stop = length(velocity) / (mu * g);
            CHECK_NEAR(length(bench.runTo(stop / 2).balls()[0].force), mu * mass * g, 1e-9 * mass);
            const Ledger ledger = bench.runTo(1.0001 * stop).engine->ledger();
            QVERIFY(bench.engine->isAtRest() && bench.balls()[0].velocity == Vec3());
            CHECK_NEAR(length(bench.balls()[0].position.xy() - Vec2{4, 2} - stop / 2 * velocity), 0,
                       1e-9 * (1 + stop * length(velocity)));
            CHECK_NEAR(ledger.friction, ledger.initial, 1e-9 * ledger.initial);
        }
    }

    // Each half swing about the point where the spring balances sliding friction is harmonic, until one ends where
    // static friction can hold the cart.
    void aCartOnASpringStopsWhereStaticFrictionHoldsIt()
    {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            const double ratio = trial % 3 == 0 ? 1 : random.uniform(1, 3);
            const Metres balance = random.uniform(0.01, 0.1);
            Metres extension = random.uniform(-0.9, 0.9);
            Bench bench(
                benchWith({{"surface_friction", 50 * balance / g}, {"static_ratio", ratio}, {"track", trial % 2}},
                          {body("A", {4 + extension, 2})}, {}, {{{SpringEnd{"A"}, SpringEnd{{}, {1, 2}}}, 50, 3}}));
            while (std::abs(extension) > ratio * balance)
                extension = 2 * std::copysign(balance, extension) - extension;
            CHECK_NEAR(bench.runTo(30).balls()[0].position.x, 4 + extension, 1e-7);
            QVERIFY(bench.engine->isAtRest());
            CHECK_NEAR(forceOf(bench, 0, BodyForce::Kind::Friction), 50 * std::abs(extension), 1e-5);
        }
    }

    void aHeldCartBreaksAwayAtTheStaticLimit()
    {
        // B is so heavy that it stretches the spring at a steady 0.1 m/s.
        Bench bench(benchWith({{"surface_friction", 0.2}, {"static_ratio", 2}},
                              {body("A", {1, 2}), with(body("B", {2, 2}, {0.1, 0}, 1e12), "surface_friction", 0.0)}, {},
                              {{{SpringEnd{"A"}, SpringEnd{"B"}}, 10, 1}}));
        const Seconds breakaway = 0.4 * g;
        QVERIFY(bench.runTo(breakaway - 1e-5).balls()[0].position == (Vec3{1, 2, 0}));
        CHECK_NEAR(bench.runTo(breakaway + 0.01).balls()[0].velocity.x, 0.2 * g * 0.01, 1e-4);
    }

    void aSlopeHoldsSlidesOrRollsAsItsFrictionSays()
    {
        Random random(3);
        for (int trial = 0; trial < 60; ++trial) {
            const Slope slope(random.uniform(5, 60));
            const double mu = random.uniform(0.02, 0.8);
            const double ratio = random.uniform(1, 2);
            const double inertia = std::array{0.0, 0.0, 0.4, 1.0}[trial % 4];
            // At the default stiffness the body sinks by millimetres, and with e = 1 nothing would stop it ringing.
            Bench bench(benchWith(
                fromTheSide({{"friction", mu}, {"static_ratio", ratio}, {"stiffness", 2000}, {"restitution", 1}}),
                {with(body("A", slope.placeAt(1)), "inertia", inertia > 0 ? inertia : Value())}, {slope.barrier}));
            QVERIFY(bench.balls()[0].position.xy() == slope.placeAt(1));
            const Vec2 down = slope.down;
            const double needed = down.y * (inertia > 0 ? inertia / (1 + inertia) : 1);
            const bool grips = needed <= ratio * mu * down.x;
            const double acceleration = g * (down.y - (grips ? needed : mu * down.x));
            CHECK_NEAR(forceOf(bench, 0, BodyForce::Kind::Normal), g * down.x, 1e-7);
            const BallState ball = bench.runTo(1).balls()[0];
            CHECK_NEAR(dot(ball.position.xy() - slope.placeAt(1), down), acceleration / 2, 1e-8);
            CHECK_NEAR(ball.spin.z * 0.1 * inertia, inertia > 0 ? g * down.y - acceleration : 0, 1e-7);
            QCOMPARE(bench.engine->isAtRest(), grips && inertia == 0);
            QVERIFY(bench.events.empty());
        }
    }

    void blocksThatASlopeHoldsDoNotCreep()
    {
        const Slope slope(25);
        std::vector<BallSpec> blocks(4);
        for (int index = 0; index < 4; ++index)
            blocks[index] = body({}, slope.placeAt(1 + 0.2 * index), {}, std::pow(10, 1 - index));
        Bench bench(benchWith(fromTheSide({{"friction", 0.4}, {"static_ratio", 1.2}}), blocks, {slope.barrier}));
        const std::vector<BallState> after = bench.runTo(3600).balls();
        QVERIFY(bench.engine->isAtRest());
        for (std::size_t index = 0; index < after.size(); ++index)
            CHECK_NEAR(dot(after[index].position.xy() - blocks[index].position.value_or(Vec2()), slope.down), 0, 1e-8);
    }

    void aBounceTradesSpeedForSpin()
    {
        Random random(4);
        for (int trial = 0; trial < 200; ++trial) {
            const double e = random.uniform(0.05, 1);
            const double mu = random.uniform(0, 1);
            const double inertia = random.uniform(0.3, 1);
            const Vec2 velocity = {random.uniform(-3, 3), random.uniform(0.5, 3)};
            const MetresPerSecond rim = random.uniform(-5, 5);
            const BallSpec ball =
                with(with(body("A", {4, 3.89}, velocity), "inertia", inertia), "angular_velocity", rim / 0.1);
            Bench bench(benchWith({{"track", 0}, {"friction", mu}, {"restitution", e}, {"stiffness", 1e6}}, {ball}));
            const MetresPerSecond greatest = mu * (1 + e) * velocity.y;
            const MetresPerSecond change =
                std::clamp((rim - velocity.x) * inertia / (1 + inertia), -greatest, greatest);
            const BallState after = bench.runTo(0.05).balls()[0];
            CHECK_NEAR(length(after.velocity.xy() - Vec2{velocity.x + change, -e * velocity.y}), 0, 1e-7);
            CHECK_NEAR(after.spin.z * 0.1, rim - change / inertia, 1e-7);
        }
    }

    // Contacts with friction, joints, springs and ropes all act between the bodies alone.
    void aFreeSystemKeepsItsMomentumAndAngularMomentum()
    {
        Random random(5);
        int collisions = 0;
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<BallSpec> balls;
            for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
                const Vec2 aim = Vec2{random.uniform(-0.3, 0.3), random.uniform(-0.3, 0.3)} - corner;
                BallSpec ball = body({char('A' + balls.size())}, 0.5 * corner, aim, random.uniform(0.2, 3),
                                     random.uniform(0.15, 0.3));
                balls.push_back(
                    with(with(ball, "inertia", random.uniform(0.4, 1)), "angular_velocity", random.uniform(-20, 20)));
            }
            balls[0].properties.set("string", StringSpec{{}, 1.5, "C"}.toValue());
            Bench bench(benchWith({{"track", 0},
                                   {"walls", 0},
                                   {"friction", random.uniform(0, 1)},
                                   {"static_ratio", random.uniform(1, 2)},
                                   {"restitution", trial % 3 == 0 ? 0 : random.uniform(0.1, 1)}},
                                  balls, {}, {{{SpringEnd{"B"}, SpringEnd{"D"}}, 8, 1, trial % 2 == 0}}));
            const Ledger before = bench.engine->ledger();
            const double turning = angularMomentum(bench.balls());
            const Ledger after = bench.runTo(3).engine->ledger();
            CHECK_NEAR(length(after.momentum - before.momentum), 0, 1e-9);
            CHECK_NEAR(angularMomentum(bench.balls()), turning, 1e-6);
            CHECK_NEAR(after.error(), 0, 1e-6 * after.initial);
            collisions += static_cast<int>(after.collisions());
        }
        QVERIFY(collisions > 100);
    }

    void aRopeJerksAndThenTows()
    {
        BallSpec front = with(body("A", {2, 2}, {4, 0}, 3), "string", StringSpec{{}, 1, "B"}.toValue());
        Bench bench(benchWith({{"walls", 0}}, {front, with(body("B", {1.5, 2}), "surface_friction", 0.4)}));
        bench.runTo(0.5);
        QCOMPARE(bench.events.size(), 1U);
        QCOMPARE(bench.events[0].kind->key, "jerk");
        CHECK_NEAR(bench.events[0].impulse, -3, 1e-9);
        QCOMPARE(bench.engine->ledger().collisions(), 0U);
        // Only B has friction, so the rope slows A.
        for (const BallKey ball : {0U, 1U})
            CHECK_NEAR(forceOf(bench, ball, BodyForce::Kind::Tension), 3 * 0.1 * g, 1e-9);
        CHECK_NEAR(bench.runTo(10).balls()[1].position.x, 1.5 + 9 / (0.2 * g), 1e-7);
    }

    void aBodyLoopsTheLoopOnlyFromHighEnough()
    {
        // The centre runs on a circle of 1 m, so it needs v² ≥ 5 g at the bottom.
        for (const double share : {0.9, 1.01}) {
            Bench bench(
                benchWith(fromTheSide({{"stiffness", 1e7}, {"restitution", 0}}),
                          {body("A", {4, 3}, {std::sqrt(share * 5 * g), 0})},
                          {arcThrough({2.9, 2}, {4, 3.1}, {5.1, 2}), arcThrough({5.1, 2}, {4, 0.9}, {2.9, 2})}));
            Metres nearest = 1;
            for (int frame = 1; frame <= 70; ++frame)
                nearest = std::min(nearest, length(bench.runTo(0.015 * frame).balls()[0].position.xy() - Vec2{4, 2}));
            QCOMPARE(nearest > 0.9999, share > 1);
            QVERIFY(share < 1 || (bench.events.empty() && bench.engine->ledger().dissipated < 1e-3));
        }
    }

    void aBallThatIsWiderThanAnArcRestsOnItsEnds()
    {
        Bench bench(benchWith(fromTheSide({}), {body("A", {4.01, 1.4}, {}, 1, 0.5)},
                              {arcThrough({3.7, 2}, {4, 2.3}, {4.3, 2})}));
        CHECK_NEAR(length(bench.runTo(3).balls()[0].position.xy() - Vec2{4, 1.6}), 0, 1e-4);
    }

    void frictionChangesWhereTwoBarriersMeet()
    {
        Bench bench(benchWith(fromTheSide({{"friction", 0.5}}), {body("A", {1, 1.9}, {3, 0})},
                              {{.points = {{0, 2}, {2, 2}}, .friction = 0}, {{{2, 2}, {8, 2}}}}));
        CHECK_NEAR(bench.runTo(2).balls()[0].position.x, 2 + 9 / g, 1e-6);
        QVERIFY(bench.events.empty());
    }

    void aCollisionThatFrictionLeavesPressedIsStillCounted()
    {
        Bench bench(benchWith({{"surface_friction", 0.5}, {"restitution", 0}}, {body("A", {7.8, 2}, {2, 0})}));
        QCOMPARE(bench.runTo(5).engine->ledger().wallCollisions, 1U);
        QVERIFY(bench.engine->isAtRest());
    }

    void bodiesThatAreTiedTogetherShowTheLeastFrictionThatHoldsThem()
    {
        const auto frictionsAfter = [](const Setup& setup, Seconds time) {
            Bench bench(setup);
            bench.runTo(time);
            return std::array{forceOf(bench, 0, BodyForce::Kind::Friction),
                              forceOf(bench, 1, BodyForce::Kind::Friction), length(bench.balls()[1].velocity),
                              forceOf(bench, 0, BodyForce::Kind::Tension)};
        };
        const BallSpec towing = with(body("A", {2, 2}, {1, 0}, 3), "string", StringSpec{{}, 1, "B"}.toValue());
        for (const double mu : {0.03, 0.2, 0.7}) {
            const std::vector<Setting> floor = fromTheSide({{"walls", 1}, {"restitution", 0}, {"friction", mu}});
            const std::vector<Setting> table = {{"track", 0}, {"restitution", 0}, {"surface_friction", mu}};
            for (const Setup& setup : {benchWith(floor, {body("A", {1, 3.9}, {1, 0}, 2), body("B", {1.21, 3.9})}),
                                       benchWith(table, {body("A", {1, 2}, {1, 0}, 2), body("B", {1.2, 2.05})}),
                                       benchWith({{"surface_friction", mu}}, {with(towing, "surface_friction", mu / 2),
                                                                              body("B", {1, 2}, {1, 0})})}) {
                for (const double value : frictionsAfter(setup, 10))
                    QCOMPARE_LT(value, 1e-9);
            }
        }

        // A pull of 3 N on the rope's front body is shared in proportion to the two limits, which are 3 to 1.
        const SpringSpec spring = {{SpringEnd{"A"}, SpringEnd{{}, {4, 2}}}, 3, 1};
        BallSpec pulled = towing;
        pulled.velocity = Vec2();
        const auto [ofA, ofB, speed, tension] =
            frictionsAfter(benchWith({{"surface_friction", 0.5}}, {pulled, body("B", {1, 2})}, {}, {spring}), 1);
        QCOMPARE(speed, 0.0);
        CHECK_NEAR(ofA, 2.25, 1e-5);
        CHECK_NEAR(ofB, 0.75, 1e-5);
        CHECK_NEAR(tension, 0.75, 1e-5);
    }

    void leavingAnArcForTheFloorIsNoCollision()
    {
        // A is still on the arc when it sticks to B, so the arc carries a part of the blow.
        for (const Metres ahead : {0.02, 0.06, 0.1}) {
            Bench bench(benchWith(fromTheSide({{"walls", 1}, {"restitution", 0}}),
                                  {body("A", Vec2{3, 2.5} + 1.4 * Vec2{-0.8, 0.6}), body("B", {3 + ahead, 3.9})},
                                  {arcThrough({1.5, 2.5}, {2.1, 3.7}, {3, 4})}));
            QVERIFY(bench.runTo(1.2).balls()[0].position.x > 3.3);
            QCOMPARE(bench.engine->ledger().collisions(), 1U);
        }
    }

    // A gram rings on this slope at three million radians a second, and each would take an explicit step.
    void aStiffContactCostsLittleAndKeepsItsBitsHoweverItIsCut()
    {
        const Slope slope(30);
        const Setup setup = benchWith(fromTheSide({{"stiffness", 1e10}, {"restitution", 0.01}, {"friction", 0.2}}),
                                      {body("A", slope.placeAt(1), {}, 0.001)}, {slope.barrier});
        Bench plain(setup);
        QCOMPARE(plain.engine->advance(1, 20'000), Engine::Outcome::Arrived);
        const double acceleration = g * (slope.down.y - 0.2 * slope.down.x);
        CHECK_NEAR(length(plain.balls()[0].position.xy() - slope.placeAt(1 + acceleration / 2)), 0, 1e-6);
        CHECK_NEAR(plain.engine->ledger().friction, 0.2 * 0.001 * g * slope.down.x * acceleration / 2, 1e-8);

        Bench cut(setup);
        for (int frame = 1; frame <= 100; ++frame) {
            while (cut.engine->advance(frame / 100.0, 50) != Engine::Outcome::Arrived)
                cut.engine = cut.engine->clone();
        }
        QVERIFY(cut.balls() == plain.balls() && cut.engine->ledger() == plain.engine->ledger());
    }

    void cutsAndClonesChangeNoBit()
    {
        for (std::uint64_t seed = 0; seed < 18; ++seed) {
            Setup setup = RandomBench(seed, RandomBench::Parts::Everything).setup();
            setup.parameters.set("stiffness", 2000);
            const SetParameters rougher = {{{"friction", 0.7}, {"surface_friction", 0.2}}};
            Bench plain(setup);
            plain.runTo(0.1).engine->apply(rougher);
            plain.runTo(0.2);

            Random random(seed);
            Bench cut(setup);
            StopsEverywhere stops;
            for (const Seconds goal : {0.1, 0.2}) {
                for (int cuts = 0; cuts < 100; ++cuts) {
                    cut.engine->advance(std::min(goal, cut.engine->time() + random.uniform(0, 0.01)), 5,
                                        cuts % 2 == 0 ? &stops : nullptr);
                    cut.engine->inspect(0);
                    cut.engine = cut.engine->clone();
                }
                cut.runTo(goal);
                if (goal == 0.1)
                    cut.engine->apply(rougher);
            }
            QVERIFY(cut.balls() == plain.balls());
            QVERIFY(cut.engine->ledger() == plain.engine->ledger());
        }
    }

    void aBodyTakesItsRopesAndSpringsAwayWithIt()
    {
        const std::vector<SpringSpec> springs = {{{SpringEnd{"A"}, SpringEnd{"B"}}, 10, 0.5},
                                                 {{SpringEnd{"C"}, SpringEnd{{}, {7, 2}}}, 10, 3}};
        Bench bench(benchWith(
            {},
            {body("A", {1, 2}), body("B", {2, 2}), with(body("C", {3, 2}), "string", StringSpec{{}, 3, "A"}.toValue())},
            {}, springs));
        bench.runTo(0.1).engine->apply(RemoveBall{"A"});
        const Apparatus left = bench::apparatusOf(*bench.runTo(1).engine);
        QVERIFY(left.strings.empty() && left.springs.size() == 1 && left.springs[0].spring == springs[1]);
        CHECK_NEAR(bench.balls()[1].position.x, 4 - std::cos(std::sqrt(10.0)), 1e-8);
        CHECK_NEAR(bench.engine->ledger().error(), 0, 1e-8);
    }

    void whatCannotBeIsRefusedWithItsPlace()
    {
        const BallSpec a = body("A", {1, 1});
        const auto starting = [](const BallSpec& first, const std::vector<Barrier>& barriers = {},
                                 const std::vector<SpringSpec>& springs = {}) {
            return refusalOf([&] { Bench(benchWith({{"track", 0}}, {first, body("B", {3, 1})}, barriers, springs)); });
        };
        const auto tiedTo = [&a](const char* id, Metres length) {
            return with(a, "string", StringSpec{{}, length, id}.toValue());
        };
        QCOMPARE(starting(tiedTo("B", 2)), "accepted");
        QVERIFY(starting(tiedTo("B", 1)).startsWith("balls[0].string.length: The rope between"));
        QVERIFY(starting(tiedTo("A", 1)).startsWith("balls[0].string.to: Ball “%1” cannot be tied to itself"));
        QVERIFY(starting(tiedTo("C", 1)).startsWith("balls[0].string.to: There is no ball"));
        QVERIFY(
            starting(with(a, "angular_velocity", 3.0)).startsWith("balls[0].angular_velocity: A body without inertia"));
        QVERIFY(starting(with(a, "friction", -1.0)).startsWith("balls[0].friction: %1 is out of range"));

        const auto sprung = [&](const SpringEnd& far, NewtonsPerMetre stiffness, Metres length) {
            return starting(a, {}, {{{SpringEnd{"A"}, far}, stiffness, length}});
        };
        QVERIFY(sprung({"A"}, 1, 1).startsWith("springs[0].between: A spring goes between two different"));
        QVERIFY(sprung({"C"}, 1, 1).startsWith("springs[0].between: There is no ball"));
        QVERIFY(sprung({{}, {1, 1}}, 1, 1).startsWith("springs[0].between: The two ends"));
        QVERIFY(sprung({"B"}, 0, 1).startsWith("springs[0].stiffness: %1 is out of range"));
        QVERIFY(sprung({"B"}, 1, -1).startsWith("springs[0].length: %1 is out of range"));

        QVERIFY(starting(a, {arcThrough({0, 2}, {1, 2}, {2, 2})}).startsWith("barriers[0].arc: The three points"));
        QVERIFY(starting(a, {arcThrough({0, 2}, {1, 3}, {0, 2})}).startsWith("barriers[0].arc: The three points"));
        QVERIFY(starting(a, {{.points = {{0, 2}, {1, 3}}, .isArc = true}})
                    .startsWith("barriers[0].arc: An arc needs three"));
        QVERIFY(starting(a, {arcThrough({0, 2}, {1, 1}, {2, 2})}).startsWith("balls[0].position: Ball “%1” overlaps"));
    }
};

QTEST_GUILESS_MAIN(MechanicsTest)
#include "MechanicsTest.moc"
