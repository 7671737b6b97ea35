#include "physics/bench/BenchLimits.h"
#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>
#include <numbers>

// A bullet with the velocity u gives a hanging block the speed v = (1 + e) u m_A / (m_A + m_B), and the block rises by
// h = v² / 2g.

namespace carom::bench {
namespace {

constexpr const char* blockRise = "B.rise";
constexpr const char* stringLength = "B.string_length";
/// The box for this rise is as large as a box can be.
constexpr Metres highestRise = 2000;

std::optional<StringSpec> blockStringOf(const ProblemSetup& start)
{
    const std::optional<StringSpec> string = stringOf(start, 1);
    return string && !string->isRope() ? string : std::nullopt;
}

/// v / u
double swingShareOf(const ProblemSetup& start)
{
    const StartBody bullet = bodyOf(start, 0);
    return (1 + contactValue(start, "restitution", "restitution")) * bullet.mass
           / (bullet.mass + bodyOf(start, 1).mass);
}

/// Whichever of u and h the user has set last decides the other.
void matchSpeedAndRise(ProblemSetup& start, double gravity)
{
    const double share = swingShareOf(start);
    double& rise = start.problem.givens.at(blockRise);
    const Vec2 velocity = bodyOf(start, 0).velocity;
    if (start.problem.keeps(blockRise)) {
        const Metres atTopSpeed = std::pow(share * limits::speed, 2) / (2 * gravity);
        requireWithin(blockRise, rise, {0, std::min(highestRise, atTopSpeed)});
        ballOf(start, 0).velocity = Vec2{std::sqrt(2 * gravity * rise) / share, velocity.y};
        return;
    }
    const MetresPerSecond fastest = std::sqrt(2 * gravity * highestRise) / share;
    requireWithin("A.velocity_x", velocity.x, {-fastest, fastest});
    rise = std::pow(share * std::max(0.0, velocity.x), 2) / (2 * gravity);
}

void hangBlock(ProblemSetup& start, double gravity)
{
    // The string is the same for everyday rises, and otherwise in proportion, so the picture never jumps.
    const Metres rise = start.problem.givens.at(blockRise);
    double size = rise > 0.5 ? rise / 0.5 : std::clamp(rise / 0.02, 0.1, 1.0);
    constexpr Metres usualLength = 1.2;
    Metres& wanted = start.problem.givens.at(stringLength);
    if (wanted == Problem::noValue)
        start.problem.kept.erase(stringLength);
    if (start.problem.keeps(stringLength)) {
        // The block would swing above the anchor of a shorter string, which would then go slack.
        requireWithin(stringLength, wanted, {rise, 2 * highestRise});
        size = wanted / usualLength;
    }
    const Metres blockRadius = fitRadius(start, 1, 0.14 * size);
    const Metres bulletRadius = fitRadius(start, 0, 0.04 * size);
    if (!start.problem.keeps(stringLength)) {
        size = std::max(size, std::max(blockRadius, bulletRadius) / 0.14);
        wanted = usualLength * size;
    }
    // The block hangs level with the bottom of the box, so the curve of its height is its rise.
    start.setup.box = {2.4 * size, 1.3 * size + blockRadius};
    const StringSpec string = {size * Vec2{0.9, 0.1}, wanted};
    const Vec2 block = string.anchor + Vec2{0, string.length};
    ballOf(start, 1).position = block;
    ballOf(start, 1).properties.set("string", string.toValue());

    // The bullet is at the top of its arc when it arrives, so it hits horizontally. Its flight is short enough for the
    // arc to change its speed by less than three figures show.
    constexpr double steepestLaunch = 0.01;
    const MetresPerSecond speed = bodyOf(start, 0).velocity.x;
    const Metres runUp = 0.4 * size;
    const Seconds flight = speed > 0 ? std::min(runUp / speed, steepestLaunch * speed / gravity) : 0;
    ballOf(start, 0).position =
        block + Vec2{-blockRadius - bulletRadius - (speed > 0 ? speed * flight : runUp), gravity * flight * flight / 2};
    ballOf(start, 0).velocity = Vec2{speed, 0 - gravity * flight};
}

void layOutPendulum(ProblemSetup& start)
{
    const double gravity = start.setup.parameters.value("gravity");
    if (gravity <= 0)
        return;
    matchSpeedAndRise(start, gravity);
    if (!start.problem.isPlacedByUser())
        hangBlock(start, gravity);
    start.problem.givens[stringLength] = blockStringOf(start).value_or(StringSpec()).length;

    // The contact is so short that the bullet's weight gives it only this share of its speed meanwhile, and that
    // the block has not begun to rise when it ends.
    constexpr double weightShare = 1e-5;
    const StartBody bullet = bodyOf(start, 0);
    const MetresPerSecond speed = bullet.velocity.x;
    const Metres squash = std::min(weightShare * speed * speed / gravity, 1e-4 * bullet.radius);
    if (speed > 0)
        fitStiffness(start, 1e6, stiffnessFor(reducedMassOf(bullet, bodyOf(start, 1)), speed, squash));
}

Forecast forecastPendulum(const ProblemSetup& start)
{
    const double gravity = start.setup.parameters.value("gravity");
    const StartBody bullet = bodyOf(start, 0);
    const StartBody block = bodyOf(start, 1);
    const Metres ahead = block.position.x - bullet.position.x;
    if (ahead * (bullet.velocity.x - block.velocity.x) <= 0)
        return neverMeeting(0.3);
    if (gravity <= 0)
        return {2};
    const Seconds parting =
        std::max(0.0, std::abs(ahead) - bullet.radius - block.radius) / std::abs(bullet.velocity.x - block.velocity.x)
        + longestContact(start, reducedMassOf(bullet, block));
    // A swing of up to 55°, which is the widest that Carom chooses, takes 6 % longer than a small one. A swing of 90°
    // takes 18 % longer.
    const Metres string = blockStringOf(start).value_or(StringSpec()).length;
    const double widening = start.problem.givens.at(blockRise) > 0.45 * string ? 1.11 : 1;
    const Seconds quarterPeriod = widening * std::numbers::pi / 2 * std::sqrt(string / gravity);
    return {roundestWithin({parting + 1.08 * quarterPeriod, parting + 1.2 * quarterPeriod})};
}

std::vector<Annotation> annotatePendulum(const ProblemSetup& start, const Event* collision)
{
    const double gravity = start.setup.parameters.value("gravity");
    if (!collision || gravity <= 0)
        return {};
    const StringSpec string = blockStringOf(start).value_or(StringSpec());
    const BallState& block = collision->after[1];
    const Metres rise = dot(block.velocity, block.velocity) / (2 * gravity);
    // The rise and the angle are those of a block that hung straight down on a taut string.
    const Vec2 lowest = string.anchor + Vec2{0, string.length};
    if (rise >= string.length || length(collision->before[1].position.xy() - lowest) > 1e-3 * string.length)
        return {};
    const double swing = 2 * std::asin(std::sqrt(rise / (2 * string.length)));
    const double side = block.velocity.x < 0 ? -1 : 1;
    const Vec2 top = string.anchor + string.length * Vec2{side * std::sin(swing), std::cos(swing)};
    // The label with the block's values stands between the two.
    const Vec2 beside = top + Vec2{side * 5.5 * block.radius, 0};
    return {{Annotation::Kind::Length, "h", rise, block.key, beside + Vec2{0, rise}, beside},
            {Annotation::Kind::Angle, "θ", toDegrees(swing), block.key, string.anchor, top, {0, 1}}};
}

Range stringLengthsFor(const ProblemSetup& start)
{
    const Metres rise = start.problem.givens.at(blockRise);
    const Metres shortest = std::max(0.1, rise);
    return {shortest, std::clamp(10 * rise, 5.0, 2 * highestRise)};
}

bool isPendulum(const ProblemSetup& start)
{
    return !isOnTrack(start) && start.setup.fixtures == Record() && blockStringOf(start) && !stringOf(start, 0);
}

} // namespace

const ProblemSpec& pendulumProblem()
{
    static const ProblemSpec spec = {
        .key = "pendulum",
        .ballIds = {"A", "B"},
        .fittedParameters = {"stiffness"},
        .givens = {{blockRise, 0.1}, {stringLength, Problem::noValue, true, stringLengthsFor}},
        .alternatives = {"A.velocity_x", blockRise},
        .suits = isPendulum,
        .layOut = layOutPendulum,
        .forecast = forecastPendulum,
        .annotate = annotatePendulum};
    return spec;
}

} // namespace carom::bench
