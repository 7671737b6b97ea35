#include "tests/disks/DiskRuns.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

constexpr Metres ballRadius = 0.25;
constexpr Vec2 boxCentre = {4, 2.5};

struct Trial {
    Settings settings;
    Balls balls;
    Seconds duration = 1;
};

BallSpec ballOf(Kilograms mass, Vec2 position, Vec2 velocity = {})
{
    return ballAt(position, velocity, ballRadius, mass);
}

Kilograms anyMass(Random& random)
{
    return std::pow(10, random.uniform(-2, 4));
}

double anyRestitution(Random& random)
{
    constexpr std::array choices = {0.0, 0.05, 0.2, 0.5, 0.8, 0.95, 1.0};
    return choices[random.below(choices.size())];
}

Vec2 mirrored(Vec2 vector)
{
    return {-vector.x, vector.y};
}

/// Follows every ball by its image in the vertical line through the middle of the box. A ball on the line is its own.
Balls withMirrorImages(const Balls& half)
{
    Balls all;
    for (const BallSpec& ball : half) {
        all.push_back(ball);
        const Vec2 offset = ball.position.value_or(Vec2{}) - boxCentre;
        if (offset.x != 0)
            all.push_back(
                ballOf(ball.mass.value_or(1), boxCentre + mirrored(offset), mirrored(ball.velocity.value_or(Vec2{}))));
    }
    return all;
}

enum class Layout { RowHitFromBothEnds, RowOnTheFloor, Rack, RackAgainstTheWall, Crossfire };

/// A mirror-symmetric set-up in which impacts are due together. A third have equal masses, and a third extreme ones.
Trial symmetricTrial(Layout layout, std::uint64_t seed)
{
    Random random(seed);
    const auto mass = [&] { return seed % 3 == 0 ? 1 : seed % 3 == 1 ? random.uniform(0.5, 4) : anyMass(random); };
    const MetresPerSecond speed = random.uniform(1, 3);
    const bool hasWalls = layout == Layout::RowOnTheFloor || layout == Layout::RackAgainstTheWall;
    Trial trial = {{{"restitution", anyRestitution(random)},
                    {"wall_restitution", anyRestitution(random)},
                    {"walls", hasWalls},
                    {"gravity", layout == Layout::RowOnTheFloor || (!hasWalls && random.below(2) == 0) ? 6 : 0}},
                   {},
                   0.5 / speed + 0.002};
    const int size = 2 + static_cast<int>(random.below(4));
    Balls half;
    if (layout == Layout::RowHitFromBothEnds || layout == Layout::RowOnTheFloor) {
        const Metres y = hasWalls ? 5 - ballRadius : boxCentre.y;
        const Metres first = boxCentre.x + ballRadius * static_cast<double>(random.below(2));
        for (int ball = 0; ball < size; ++ball)
            half.push_back(ballOf(mass(), {first + 0.5 * ball, y}));
        half.push_back(ballOf(mass(), {first + 0.5 * size + 0.5, y}, {-speed, 0}));
    } else if (layout == Layout::Crossfire) {
        half.push_back(ballOf(mass(), boxCentre));
        for (int ball = 0; ball < std::min(size, 3); ++ball) {
            const double angle = toRadians(60.0 * (ball - 1));
            const Vec2 direction = {std::cos(angle), std::sin(angle)};
            half.push_back(ballOf(mass(), boxCentre + direction, -speed * direction));
        }
    } else {
        const Metres rowSpacing = std::sqrt(3.0) * ballRadius;
        const Metres apex = hasWalls ? 5 - ballRadius - rowSpacing * (size - 1) : boxCentre.y;
        half.push_back(ballOf(mass(), {boxCentre.x, apex - 1}, {0, speed}));
        for (int row = 0; row < size; ++row) {
            for (int column = row; column >= 0; column -= 2)
                half.push_back(ballOf(mass(), {boxCentre.x + ballRadius * column, apex + rowSpacing * row}));
        }
    }
    trial.balls = withMirrorImages(half);
    return trial;
}

std::unique_ptr<Engine> played(const Trial& trial, EventListener* listener = nullptr)
{
    auto engine = startDisks("disks", trial.settings, trial.balls);
    engine->advance(trial.duration, unlimitedWork, listener);
    return engine;
}

Joules totalEnergy(const Engine& engine)
{
    const Ledger ledger = engine.ledger();
    return ledger.kinetic + ledger.potential;
}

/// The most by which the total energy ever lies above an earlier value, looking 60 times a second.
Joules largestRise(Engine& engine, Seconds duration)
{
    const Seconds start = engine.time();
    Joules lowest = totalEnergy(engine);
    Joules rise = 0;
    for (int frame = 1; frame <= 60 * duration; ++frame) {
        engine.advance(start + frame / 60.0);
        const Joules energy = totalEnergy(engine);
        lowest = std::min(lowest, energy);
        rise = std::max(rise, energy - lowest);
    }
    return rise;
}

std::uint64_t seedCount(std::uint64_t usual)
{
    return qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 30 * usual : usual;
}

} // namespace

/// Impacts that are due together, rows of clay, very unequal masses, and what is counted.
class DiskImpactTest : public QObject {
    Q_OBJECT

private slots:
    void simultaneousImpactsAreFair_data()
    {
        QTest::addColumn<Layout>("layout");
        QTest::newRow("a row hit from both ends") << Layout::RowHitFromBothEnds;
        QTest::newRow("a row on the floor") << Layout::RowOnTheFloor;
        QTest::newRow("a rack") << Layout::Rack;
        QTest::newRow("a rack against the wall") << Layout::RackAgainstTheWall;
        QTest::newRow("crossfire") << Layout::Crossfire;
    }

    /// Mirror symmetry holds, the order in the file does not matter, and the energy does not rise.
    void simultaneousImpactsAreFair()
    {
        QFETCH(const Layout, layout);
        constexpr MetresPerSecond tolerance = 1e-7;
        for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
            const QByteArray where = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            Trial trial = symmetricTrial(layout, seed);
            const auto engine = played(trial);
            const std::vector<BallState> balls = ballsOf(*engine);
            QVERIFY2(engine->ledger().collisions() > 1, where);
            QVERIFY2(totalEnergy(*engine) <= engine->ledger().initial * (1 + 1e-12), where);
            QVERIFY2(relativeError(*engine) < 1e-11, where);
            for (std::size_t ball = 0; ball < balls.size(); ++ball) {
                const bool isOnAxis = trial.balls[ball].position.value().x == boxCentre.x;
                const Vec2 velocity = balls[ball].velocity.xy();
                ball += isOnAxis ? 0 : 1;
                QVERIFY2(length(balls[ball].velocity.xy() - mirrored(velocity)) < tolerance, where);
            }

            Random random(seed);
            std::vector<BallState> expected = balls;
            for (std::size_t ball = 1; ball < balls.size(); ++ball) {
                const std::size_t other = random.below(ball + 1);
                std::swap(trial.balls[ball], trial.balls[other]);
                std::swap(expected[ball], expected[other]);
            }
            for (const BallState& ball : ballsOf(*played(trial)))
                QVERIFY2(length(ball.velocity - expected[ball.key].velocity) < tolerance, where);
        }
    }

    /// The ball lands on the floor at the instant at which another hits it from above and to the side.
    void aBallMeetsAWallAndABallAtOnce()
    {
        const Vec2 landing = {4, 5 - ballRadius};
        const Vec2 normal = {0.6, 0.8};
        const Vec2 fall = {0, 1};
        const Vec2 blow = {2, 3};
        EventLog log;
        const auto engine =
            played({{{"gravity", 0}, {"restitution", 0.5}, {"wall_restitution", 0.9}},
                    {ballOf(1, landing - 0.5 * fall, fall), ballOf(2, landing - 0.5 * normal - 0.5 * blow, blow)},
                    0.51},
                   &log);
        QCOMPARE(log.events.size(), 2U);
        QCOMPARE(log.events[0].simultaneous, 2U);
        const std::vector<BallState> balls = ballsOf(*engine);
        CHECK_NEAR(balls[0].velocity.y, -0.9, 1e-12);
        CHECK_NEAR(dot((balls[0].velocity - balls[1].velocity).xy(), normal), 0.5 * dot(blow - fall, normal), 1e-12);
        CHECK_NEAR(engine->ledger().momentum.x, 4, 1e-12);
        CHECK_NEAR(log.events[0].energyLost + log.events[1].energyLost, engine->ledger().dissipated, 1e-12);
        CHECK_NEAR(relativeError(*engine), 0, 1e-13);
    }

    void aBallInACornerSendsADiagonalBlowStraightBack()
    {
        for (const double restitution : {1.0, 0.6, 0.0}) {
            const auto engine = played({{{"gravity", 0}, {"restitution", restitution}},
                                        {ballOf(1, {0.25, 0.25}), ballOf(3, {1, 1}, {-1, -1})}});
            for (const BallState& ball : ballsOf(*engine))
                CHECK_NEAR(ball.velocity.x, ball.velocity.y, 1e-12);
            if (restitution == 0)
                CHECK_NEAR(engine->ledger().kinetic, 0, 1e-20);
        }
    }

    /// Equal elastic balls in a line sort their velocities, in whichever order they collide.
    void anAnswerThatEveryOrderGivesStays()
    {
        Balls row;
        const std::array<MetresPerSecond, 5> speeds = {3, 1, 0.5, -1, -2};
        for (const MetresPerSecond speed : speeds)
            row.push_back(ballOf(1, {3 + 0.5 * static_cast<double>(row.size()) - 0.1 * speed, 2.5}, {speed, 0}));
        const auto engine = played({{{"gravity", 0}, {"restitution", 1}, {"walls", 0}}, row});
        for (const BallState& ball : ballsOf(*engine))
            CHECK_NEAR(ball.velocity.x, speeds[4 - ball.key], 1e-12);
        QCOMPARE(engine->ledger().collisions(), 10U);
    }

    void aClayRowMovesOnAsOne()
    {
        for (std::uint64_t seed = 0; seed < seedCount(40); ++seed) {
            Random random(seed);
            const bool isOnFloor = seed % 2 == 0;
            const int count = 3 + static_cast<int>(random.below(8));
            Trial trial = {{{"restitution", 0}, {"walls", isOnFloor}}, {}, 1};
            Metres x = 0.5;
            Kilograms mass = 0;
            for (int ball = 0; ball < count; ++ball) {
                trial.balls.push_back(
                    ballOf(seed % 3 == 0 ? 1 : anyMass(random), {x, 4.75}, {ball == 0 ? 1.0 : 0.0, 0}));
                mass += trial.balls.back().mass.value();
                x += ball == 0 ? 0.6 : 0.5;
            }
            const auto engine = played(trial);
            for (const BallState& ball : ballsOf(*engine))
                CHECK_NEAR(ball.velocity.x, trial.balls[0].mass.value() / mass, 1e-12);
            QCOMPARE(engine->ledger().ballCollisions, count - 1);
        }
    }

    /// Well below e = 1, a long row with gaps collapses too, and must not spring apart again.
    void aCollapsedRowDoesNotDriftApart()
    {
        Balls row;
        for (int ball = 0; ball < 10; ++ball)
            row.push_back(ballOf(1, {1 + 0.51 * ball, 2.5}, {ball == 0 ? 1.0 : 0.0, 0}));
        const auto engine = played({{{"gravity", 0}, {"restitution", 0.01}, {"walls", 0}}, row, 5});
        for (const BallState& ball : ballsOf(*engine))
            CHECK_NEAR(ball.velocity.x, 0.1, 1e-3);
    }

    void unequalMassesKeepMomentumAndGainNoEnergy()
    {
        for (std::uint64_t seed = 0; seed < seedCount(200); ++seed) {
            Random random(seed);
            const double gravity = seed % 4 == 0 ? 6 : 0;
            const double bend = seed % 3 == 0 ? 0.5 : 0;
            Balls chain;
            Vec2 place = {1, 2.5};
            Kilograms mass = 0;
            for (std::uint64_t left = 3 + random.below(6); left > 0; --left) {
                chain.push_back(ballOf(anyMass(random), place, {chain.empty() ? 5.0 : 0.0, 0}));
                mass += chain.back().mass.value();
                const Metres gap = random.below(3) == 0 ? random.uniform(0, 0.1) : 0;
                place += (0.5 + gap) * unit(Vec2{1, random.uniform(-bend, bend)});
            }
            const auto engine = startDisks(
                "disks", {{"gravity", gravity}, {"restitution", anyRestitution(random)}, {"walls", 0}}, chain);
            const Ledger start = engine->ledger();
            CHECK_NEAR(largestRise(*engine, 1) / start.initial, 0, 1e-9);
            const Vec2 momentum = start.momentum + Vec2{0, mass * gravity};
            CHECK_NEAR(length(engine->ledger().momentum - momentum) / length(momentum), 0, 1e-9);
        }
    }

    /// Too many contacts for the direct solver.
    void aLargeClumpOfUnequalMassesKeepsItsMomentum()
    {
        Random random(1);
        Balls clump;
        for (int ball = 0; ball < 400; ++ball) {
            const int row = ball / 20;
            const Vec2 offset = {0.101 * (ball % 20 - 10 + 0.5 * (row % 2)), 0.088 * (row - 10)};
            clump.push_back(ballAt(boxCentre + offset, Vec2{0.1, 0} - 0.05 * offset, 0.05, anyMass(random)));
        }
        const auto engine = startDisks("disks", {{"gravity", 0}, {"restitution", 0}, {"walls", 0}}, clump);
        const Vec2 momentum = engine->ledger().momentum;
        engine->advance(0.4);
        QVERIFY(engine->ledger().dissipated > 0.05 * engine->ledger().initial);
        CHECK_NEAR(length(engine->ledger().momentum - momentum) / length(momentum), 0, 1e-9);
    }

    void aHeapOfUnequalMassesGainsNoEnergy()
    {
        const Vec2 box = {1.5, 3};
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Balls heap = startDisks("disks", {{"count", 14}, {"radius", 0.2}}, {}, box)->describeBalls();
            for (BallSpec& ball : heap)
                ball.mass = anyMass(random);
            const auto engine = startDisks("disks", {{"radius", 0.2}, {"restitution", 0.4 * (seed % 3)}}, heap, box);
            CHECK_NEAR(largestRise(*engine, 3) / engine->ledger().initial, 0, 5e-5);
        }
    }

    void aLightBallThatIsSqueezedOutRunsThroughNoOther()
    {
        const Vec2 box = {2, 1.5};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Balls packed;
            for (int cell = 0; cell < 12; ++cell) {
                const int row = cell / 4;
                const Vec2 velocity = {random.uniform(-1, 1), 0};
                const Kilograms mass = std::pow(10, random.uniform(-6, 6));
                if (random.below(3) > 0)
                    packed.push_back(ballOf(mass, {0.25 + 0.5 * (cell % 4), 0.25 + 0.5 * row}, velocity));
            }
            const auto engine = startDisks("disks", {{"restitution", 0}, {"pull", 100}}, packed, box);
            engine->apply(MovePointer{box / 2});
            for (int look = 1; look <= 10; ++look) {
                engine->advance(0.05 * look);
                CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
            }
        }
    }

    void aBoulderIsNotLiftedByThePileThatItFallsOn()
    {
        const auto engine =
            startDisks("disks", {{"gravity", 9.81}, {"restitution", 0}, {"radius", 0.148}, {"count", 71}});
        engine->advance(3);
        engine->apply(AddBall{ballAt({5.4, 2.5}, {}, 0.1, 2440)});
        const Joules energy = totalEnergy(*engine);
        CHECK_NEAR(largestRise(*engine, 2) / energy, 0, 1e-5);
        CHECK_NEAR(worstOverlap(*engine), 0, 0.05);
    }

    void theDefaultScenesCountNeverLeaps()
    {
        const SceneSpec& scene = diskScene("disks");
        for (const double restitution : {0.0, 0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 1.0}) {
            for (std::uint64_t seed = 1; seed <= 40; ++seed) {
                Setup setup = scene.defaultSetup();
                setup.parameters.set("restitution", restitution);
                setup.seed = seed;
                const auto engine = scene.start(setup);
                std::uint64_t count = 0;
                for (int frame = 1; frame <= 600; ++frame) {
                    engine->advance(frame / 60.0);
                    const std::uint64_t leap = engine->ledger().collisions() - count;
                    if (leap > 24)
                        QFAIL(qPrintable(QString("%1 at e = %2, seed %3").arg(leap).arg(restitution).arg(seed)));
                    count += leap;
                }
            }
        }
    }

    /// A ball that lands at speed v was in the air for 2 v/g, so a bounce counts while 2 v²/g is 1 mm or more.
    void aDyingBounceIsCountedWhileItCanBeSeen()
    {
        EventLog log;
        const auto engine = played({{{"gravity", 10}, {"restitution", 0.5}}, {ballOf(1, {4, 3.5})}, 3}, &log);
        // It lands at 5, 2.5, … 0.078 m/s, which gives 1.2 mm, and then at 0.039 m/s.
        QCOMPARE(engine->ledger().wallCollisions, 7U);
        QVERIFY(log.events.size() > 7);
        for (std::size_t event = 0; event < log.events.size(); ++event)
            QCOMPARE(log.events[event].isCollision(), event < 7);
    }

    void aClusterDoesNotDependOnHowItIsCut()
    {
        const Trial trial = symmetricTrial(Layout::RackAgainstTheWall, 4);
        auto cut = startDisks("disks", trial.settings, trial.balls);
        EventLog log;
        log.reply = EventListener::Reply::Stop;
        while (cut->advance(trial.duration, 1, &log) != Engine::Outcome::Arrived)
            cut = cut->clone();
        QVERIFY(std::ranges::any_of(log.events, [](const Event& event) { return event.simultaneous > 1; }));
        QCOMPARE(ballsOf(*cut), ballsOf(*played(trial)));
        QCOMPARE(cut->ledger(), played(trial)->ledger());
    }
};

QTEST_GUILESS_MAIN(DiskImpactTest)
#include "DiskImpactTest.moc"
