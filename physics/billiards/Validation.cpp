#include "physics/billiards/Validation.h"

#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

#include <algorithm>

namespace carom::billiards {
namespace {

/// Relative. Lets a radius or mass through that was written with six digits.
constexpr double sizeTolerance = 1e-6;

bool isWithin(Vec2 position, Vec2 size, Metres margin)
{
    return Range{-margin, size.x + margin}.contains(position.x) && Range{-margin, size.y + margin}.contains(position.y);
}

bool isNearAny(Vec2 position, const std::vector<Circle>& circles, Metres margin)
{
    return std::ranges::any_of(
        circles, [&](const Circle& circle) { return length(position - circle.centre) < circle.radius + margin; });
}

bool differs(std::optional<double> typed, double wanted)
{
    return typed && !(std::abs(*typed - wanted) <= sizeTolerance * wanted);
}

} // namespace

void checkPlace(Vec2 position, const Table& table)
{
    const Metres radius = table.ballRadius;
    const auto refuse = [&](Text text) {
        throw Refusal("position", {text, {radius, table.size.x - radius, table.size.y - radius}});
    };

    // The cloth reaches a little past the rails' lines in the mouth of a pocket.
    const bool inMouth = isWithin(position, table.size, radius) && isNearAny(position, table.pockets, radius);
    if (!isWithin(position, table.size, 0) && !inMouth)
        refuse(CAROM_TEXT("The ball is off the cloth; keep its centre from %1 to %2 m in x and from %1 to %3 m in y."));
    if (isNearAny(position, table.pockets, -limits::overlap))
        refuse(CAROM_TEXT("The ball is over a pocket; keep its centre from %1 to %2 m in x and from %1 to %3 m in y."));

    const Metres clearance = radius - limits::overlap;
    const auto isTooNear = [&](const Segment& cushion) { return cushion.distanceTo(position) < clearance; };
    if (std::ranges::any_of(table.cushions, isTooNear) || isNearAny(position, table.jaws, clearance))
        refuse(
            CAROM_TEXT("The ball is inside a cushion; keep its centre from %1 to %2 m in x and from %1 to %3 m in y."));
}

void checkSize(const BallSpec& ball, const Table& table)
{
    if (differs(ball.radius, table.ballRadius)) {
        throw Refusal("radius", {CAROM_TEXT("Every ball on this table has a radius of %1 m; leave the radius out."),
                                 {table.ballRadius}});
    }
    if (differs(ball.mass, table.ballMass)) {
        throw Refusal("mass", {CAROM_TEXT("Every ball on this table has a mass of %1 kg; leave the mass out."),
                               {table.ballMass}});
    }
}

void checkStrike(const Strike& strike)
{
    if (!Range{0, limits::speed}.contains(strike.speed)) {
        throw Refusal("speed", {CAROM_TEXT("The cue’s speed is %1 m/s; it must be from 0 to %2 m/s."),
                                {strike.speed, limits::speed}});
    }
    if (!std::isfinite(strike.aim))
        throw Refusal("aim", {CAROM_TEXT("The aim must be a finite number of degrees.")});
    if (!Range{0, 90}.contains(strike.elevation)) {
        throw Refusal("elevation",
                      {CAROM_TEXT("The cue’s elevation is %1°; it must be from 0° to 90°."), {strike.elevation}});
    }
    const double offset = std::hypot(strike.side, strike.height);
    if (!(offset < 1)) {
        throw Refusal(std::abs(strike.side) >= std::abs(strike.height) ? "side" : "height",
                      {CAROM_TEXT("The tip misses: it is %1 radii from the centre; keep it under 1."), {offset}});
    }
}

bool overlap(const BallState& a, const BallState& b)
{
    return a.isInPlay() && b.isInPlay() && length(a.position - b.position) < a.radius + b.radius - limits::overlap;
}

} // namespace carom::billiards
