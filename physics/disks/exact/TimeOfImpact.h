#pragma once

#include "physics/disks/exact/Tolerances.h"

namespace carom::disks {

/// Longer than any run, but finite, so that it can be multiplied by zero.
constexpr Seconds farFuture = 1e7;

/// How long until `gap` is used up by this closing speed and acceleration. `never` if not within `horizon`.
inline Seconds timeToClose(Metres gap, MetresPerSecond speed, double acceleration, Seconds horizon)
{
    if (gap > horizon * (positivePart(speed) + 0.5 * horizon * positivePart(acceleration)))
        return never;
    gap = std::max(gap, 0.0);
    const double discriminant = speed * speed + 2 * acceleration * gap;
    // Each of the two forms of the quadratic's root is used where its terms add, which avoids cancellation. With no
    // gap, any speed closes it, even one whose square underflows.
    if (speed > 0)
        return discriminant > 0 || gap == 0 ? 2 * gap / (speed + std::sqrt(discriminant)) : never;
    return acceleration > 0 ? (std::sqrt(discriminant) - speed) / acceleration : never;
}

struct Exit {
    Seconds delay = never;
    Side side = Side::Left;
};

/// A conservative test: true only if the point cannot leave the bounds within the horizon.
inline bool staysInside(const Bounds& bounds, Vec2 position, Vec2 velocity, Vec2 acceleration, Seconds horizon)
{
    const auto size = [](Vec2 vector) { return std::abs(vector.x) + std::abs(vector.y); };
    return bounds.clears(position, touchingGap + horizon * (size(velocity) + 0.5 * horizon * size(acceleration)));
}

/// When and where a point on a parabola first leaves the bounds; `never` if not within the horizon. Unpredictable
/// choices are made by indexing, which cannot be mispredicted as a branch can.
inline Exit firstExit(const Bounds& bounds, Vec2 position, Vec2 velocity, Vec2 acceleration, Seconds horizon)
{
    if (horizon < farFuture && staysInside(bounds, position, velocity, acceleration, horizon))
        return {};

    const auto along = [&](double Vec2::*axis, Side lowSide) -> Exit {
        const std::array<Metres, 2> gaps = {position.*axis - bounds.low.*axis, bounds.high.*axis - position.*axis};
        const MetresPerSecond speed = velocity.*axis;
        const auto sideAt = [lowSide](bool isHigh) { return static_cast<Side>(static_cast<int>(lowSide) + isHigh); };
        if (acceleration.*axis == 0)
            return {speed == 0 ? never : std::max(0.0, gaps[speed > 0]) / std::abs(speed), sideAt(speed > 0)};
        const std::array<Seconds, 2> delays = {timeToClose(gaps[0], -speed, -(acceleration.*axis), horizon),
                                               timeToClose(gaps[1], speed, acceleration.*axis, horizon)};
        return {delays[delays[1] < delays[0]], sideAt(delays[1] < delays[0])};
    };
    const std::array<Exit, 2> exits = {along(&Vec2::x, Side::Left), along(&Vec2::y, Side::Top)};
    const Exit first = exits[exits[1].delay < exits[0].delay];
    return first.delay <= horizon ? first : Exit{};
}

/// The same for a straight line that is parallel to no side, and with no horizon. It can be off by a rounding.
inline Exit firstSlantedExit(const Bounds& bounds, Vec2 position, Vec2 velocity)
{
    const auto along = [&](double Vec2::*axis) {
        const double slowness = 1 / velocity.*axis;
        return std::max((bounds.low.*axis - position.*axis) * slowness,
                        (bounds.high.*axis - position.*axis) * slowness);
    };
    const Seconds across = along(&Vec2::x);
    const Seconds down = along(&Vec2::y);
    int side = static_cast<int>(Side::Left) + (velocity.x > 0);
    replaceIf(down < across, side, static_cast<int>(Side::Top) + (velocity.y > 0));
    return {std::max(0.0, std::min(across, down)), static_cast<Side>(side)};
}

/// Ball B's motion as seen from ball A.
struct Approach {
    Vec2 offset;
    Vec2 velocity;
    Vec2 acceleration;
    Metres reach = 0; ///< The distance at which they touch.
};

/// Closing more slowly than this is what rounding leaves after an impact with e = 0.
constexpr MetresPerSecond roundingSpeed = 1e-12;

/// The quartic case of `timeOfImpact`.
Seconds timeOfCurvedImpact(const Approach& approach, Seconds horizon);

/// How long until the two touch while closing, or are pressed together. It may be `never` if beyond `horizon`.
inline Seconds timeOfImpact(const Approach& approach, Seconds horizon)
{
    // |d + v t|² − R² = excess − 2 closing t + v² t²
    const double excess = dot(approach.offset, approach.offset) - approach.reach * approach.reach;
    const double closing = -dot(approach.offset, approach.velocity);
    if (approach.acceleration != Vec2{}) {
        // The gap along the present normal closes no later than the true gap. For most pairs it does not, which spares
        // the quartic.
        const double pressing = -dot(approach.offset, approach.acceleration);
        const bool closes = timeToClose(excess / 2, closing, pressing, horizon) <= horizon;
        return closes ? timeOfCurvedImpact(approach, horizon) : never;
    }
    const double discriminant = closing * closing - dot(approach.velocity, approach.velocity) * excess;
    // A branch on whether they meet would often be mispredicted, so the answer is picked by an index.
    const std::array<Seconds, 2> delays = {never, positivePart(excess) / (closing + std::sqrt(std::abs(discriminant)))};
    return delays[std::min(closing - roundingSpeed * approach.reach, discriminant) > 0];
}

} // namespace carom::disks
