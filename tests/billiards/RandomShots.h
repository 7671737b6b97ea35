#pragma once

#include "physics/billiards/Racks.h"
#include "tests/billiards/Shots.h"

namespace carom::billiards::test {

struct Shot {
    Setup setup;
    Strike strike;
};

/// Seeded shots of the kinds that stall or break event-driven simulators. Every 72 in a row cover each kind with each
/// pair of models.
inline Shot hardShot(std::uint64_t number)
{
    enum Kind { TightRack, TouchingRow, FrozenToCushion, Push, Masse, HardBreak, KindCount };

    Random random(number);
    Shot shot = {rackWith({{"ball_model", static_cast<double>(number % 3)},
                           {"cushion_model", static_cast<double>(number / 3 % 4)},
                           {"table", random.below(4) == 0 ? 1.0 : 0.0}}),
                 {.speed = random.uniform(0.3, 8),
                  .aim = 90,
                  .side = random.uniform(-0.35, 0.35),
                  .height = random.uniform(-0.35, 0.35)}};
    shot.setup.seed = number;
    const Table& table = tableOf(shot.setup.parameters);
    const Metres radius = table.ballRadius;
    Strike& strike = shot.strike;
    const bool isExact = random.below(3) == 0; // Perfect symmetry makes events coincide.
    if (isExact)
        strike.side = 0;
    else
        strike.aim += random.uniform(-2, 2);

    std::vector<BallSpec> balls;
    const auto addRow = [&](Vec2 start, Vec2 direction, std::uint64_t count) {
        for (std::uint64_t index = 0; index < count; ++index)
            balls.push_back(
                ballAt(balls.empty() ? "cue" : "", start + (2 * radius * static_cast<double>(index)) * direction));
    };
    switch (number / 12 % KindCount) {
    case TightRack:
        addRow(table.headSpot(), {}, 1);
        for (std::uint64_t row = 0; row < 5; ++row)
            addRow(table.footSpot() + static_cast<double>(row) * radius * Vec2{-1, std::numbers::sqrt3}, {1, 0},
                   row + 1);
        break;
    case TouchingRow: // Its far end is frozen to the foot rail.
        addRow(table.headSpot(), {}, 1);
        addRow({table.size.x / 2, table.size.y - radius}, {0, -1}, 2 + random.below(9));
        break;
    case FrozenToCushion:
        addRow({radius, 0.2}, {}, 1);
        addRow({radius, random.uniform(0.3, 0.5)}, {0, 1}, 1 + random.below(5));
        strike.aim += isExact ? 0 : random.uniform(0, 90);
        break;
    case Push:
        addRow({table.size.x / 2, table.size.y - (isExact ? 7 : 12) * radius}, {0, 1}, 2 + random.below(3));
        strike.speed = random.uniform(0.05, 3);
        strike.height = random.uniform(0.3, 0.8);
        break;
    case Masse:
        addRow({random.uniform(0.1, 0.5), random.uniform(0.1, 0.8)}, {1, 0}, 2 + random.below(4));
        strike.aim = random.uniform(0, 360);
        strike.elevation = random.uniform(55, 90);
        strike.side = random.uniform(-0.7, 0.7);
        break;
    default:
        balls = rackedBalls("eight_ball", table, random);
        strike.speed = 12;
    }
    shot.setup.balls = balls;
    return shot;
}

/// The worst that was seen in some shots, each measured from the balls' states alone.
struct Extremes {
    Metres overlap = 0; ///< Of two balls.
    Metres intrusion = 0; ///< Of a ball into a cushion, or of its centre past the edge of the table.
    Joules errorOfOneStep = 0; ///< Energy that the ledger cannot account for, for each press of the step.
    Joules errorWithoutPress = 0; ///< In a whole shot in which the parting rule never acted.
    Joules negativeLoss = 0; ///< Energy that one step gained by its own law.
    std::size_t steps = 0; ///< Of one shot, presses included.
    std::size_t shotsWithoutPress = 0;
    std::size_t unfinished = 0;

    /// Plays the shot one step at a time, and looks at every event and half-way between events.
    void watch(const Shot& shot)
    {
        constexpr std::size_t mostSteps = 1'000'000;

        BilliardsEngine engine(shot.setup);
        engine.apply(shot.strike);
        BilliardsEngine follower = engine;
        const Table& table = tableOf(engine.parameters());
        Ledger before = engine.ledger();
        bool pressed = false;
        std::size_t count = 0;
        for (; !engine.isAtRest() && engine.time() < longAfter && count < mostSteps; ++count) {
            EventLog log;
            const Seconds start = engine.time();
            engine.advance(longAfter, 1, &log);
            pressed = pressed || log.events.empty() || std::ranges::any_of(log.events, partsSlowly);
            if (engine.time() > start + 1e-4) {
                follower.advance((start + engine.time()) / 2);
                measure(ballsOf(follower), table);
            }
            measure(ballsOf(engine), table);

            const Ledger after = engine.ledger();
            raise(errorOfOneStep,
                  std::abs(after.error() - before.error()) / std::max(1, pressCount(ballsOf(engine), table)));
            raise(negativeLoss, before.dissipated - after.dissipated);
            before = after;
        }
        steps = std::max(steps, count);
        unfinished += engine.isAtRest() ? 0 : 1;
        if (!pressed) {
            ++shotsWithoutPress;
            raise(errorWithoutPress, std::abs(before.error()));
        }
    }

private:
    /// Keeps a NaN, which `std::max` would drop.
    static void raise(double& worst, double value) { worst = value > worst || std::isnan(value) ? value : worst; }

    static bool partsSlowly(const Event& event)
    {
        const Vec3 apart = event.kind == EventKind::Ball ? event.normal : unit(horizontal(event.normal));
        return event.isCollision()
               && dot(event.after[1].velocity - event.after[0].velocity, apart) < 1.001 * pressSpeed;
    }

    /// The contacts that the parting rule has just acted on. Several can be resolved in one step.
    static int pressCount(const std::vector<BallState>& balls, const Table& table)
    {
        const auto isPress = [](Metres gap, MetresPerSecond parting) {
            return std::abs(gap) < 1e-9 && std::abs(parting / pressSpeed - 1) < 1e-3;
        };
        int count = 0;
        for (std::size_t index = 0; index < balls.size(); ++index) {
            const BallState& ball = balls[index];
            for (const BallState& other : std::span(balls).first(index)) {
                const Vec3 apart = ball.position - other.position;
                count += isPress(length(apart) - 2 * ball.radius, dot(ball.velocity - other.velocity, unit(apart)));
            }
            for (const Segment& cushion : table.cushions)
                count += isPress(cushion.distanceTo(ball.position.xy()) - ball.radius,
                                 std::abs(dot(ball.velocity.xy(), cushion.normal())));
        }
        return count;
    }

    void measure(std::vector<BallState> balls, const Table& table)
    {
        std::erase_if(balls, [](const BallState& ball) { return !ball.isInPlay(); });
        const Metres radius = table.ballRadius;
        for (std::size_t index = 0; index < balls.size(); ++index) {
            const Vec3 centre = balls[index].position;
            for (std::size_t other = 0; other < index; ++other)
                raise(overlap, 2 * radius - length(centre - balls[other].position));
            raise(intrusion, radius - centre.z);

            const Metres outside = std::max({-centre.x, centre.x - table.size.x, -centre.y, centre.y - table.size.y});
            if (outside < -radius)
                continue;
            raise(intrusion, outside - radius);
            for (const Segment& cushion : table.cushions)
                raise(intrusion, radius - cushion.distanceTo(centre.xy()));
            for (const Circle& jaw : table.jaws)
                raise(intrusion, radius + jaw.radius - length(centre.xy() - jaw.centre));
        }
    }
};

} // namespace carom::billiards::test
