#pragma once

#include "exact/Scales.h"

namespace carom::disks {

/// How long until `gap` is used up by this closing speed and acceleration. `never` if not within `horizon`.
inline Seconds timeToClose(Metres gap, MetresPerSecond speed, double acceleration, Seconds horizon)
{
    if (gap > horizon * (std::max(speed, 0.0) + 0.5 * horizon * std::max(acceleration, 0.0)))
        return never;
    gap = std::max(gap, 0.0);
    const double discriminant = speed * speed + 2 * acceleration * gap;
    // Of the two forms of the root, each is used where it adds and does not cancel.
    if (speed > 0)
        return discriminant > 0 ? 2 * gap / (speed + std::sqrt(discriminant)) : never;
    return acceleration > 0 ? (std::sqrt(discriminant) - speed) / acceleration : never;
}

struct Exit {
    Seconds delay = never;
    Side side = Side::Left;
};

/// When and where a point on a parabola first leaves the bounds.
inline Exit firstExit(const Bounds& bounds, Vec2 position, Vec2 velocity, Vec2 acceleration, Seconds horizon)
{
    const auto along = [&](double Vec2::*axis, Side lowSide, Side highSide) -> Exit {
        const Metres lowGap = position.*axis - bounds.low.*axis;
        const Metres highGap = bounds.high.*axis - position.*axis;
        const MetresPerSecond speed = velocity.*axis;
        if (acceleration.*axis == 0) {
            const Seconds delay = speed == 0 ? never : std::max(speed > 0 ? highGap : lowGap, 0.0) / std::abs(speed);
            return {delay, speed > 0 ? highSide : lowSide};
        }
        const Seconds toLow = timeToClose(lowGap, -speed, -(acceleration.*axis), horizon);
        const Seconds toHigh = timeToClose(highGap, speed, acceleration.*axis, horizon);
        return {std::min(toLow, toHigh), toLow < toHigh ? lowSide : highSide};
    };
    const Exit sideways = along(&Vec2::x, Side::Left, Side::Right);
    const Exit upright = along(&Vec2::y, Side::Top, Side::Bottom);
    return {std::min(sideways.delay, upright.delay), sideways.delay <= upright.delay ? sideways.side : upright.side};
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
        // The gap along the present normal closes first, and for most pairs not even that does.
        const double pressing = -dot(approach.offset, approach.acceleration);
        const bool mayMeet = timeToClose(excess / 2, closing, pressing, horizon) <= horizon;
        return mayMeet ? timeOfCurvedImpact(approach, horizon) : never;
    }
    const double discriminant = closing * closing - dot(approach.velocity, approach.velocity) * excess;
    if (std::min(closing - roundingSpeed * approach.reach, discriminant) <= 0)
        return never;
    return std::max(excess, 0.0) / (closing + std::sqrt(discriminant));
}

} // namespace carom::disks
