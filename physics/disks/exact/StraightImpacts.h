#pragma once

#include "exact/Lanes.h"
#include "exact/Timing.h"

namespace carom::disks {

/// A ball at one instant, among balls that all have its acceleration.
struct Straight {
    Seconds time = 0;
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    Metres radius = 0;
    double reachShare = 1;
};

/// When it meets the disk in each lane, or `never`. This is `timeOfImpact` without a branch.
inline lanes::Numbers impactTimes(const Straight& ball, const std::array<const Disk*, lanes::count>& others)
{
    using lanes::Numbers;
    const auto number = [&](double Disk::*field) {
        return lanes::from([&](std::size_t lane) { return others[lane]->*field; });
    };
    const auto part = [&](Vec2 Disk::*field, double Vec2::*axis) {
        return lanes::from([&](std::size_t lane) { return others[lane]->*field.*axis; });
    };
    const Numbers elapsed = ball.time - number(&Disk::since);
    const auto along = [&](double Vec2::*axis) {
        const Numbers velocity = part(&Disk::velocity, axis);
        const Numbers gained = elapsed * ball.acceleration.*axis;
        return std::pair(part(&Disk::position, axis) + elapsed * (velocity + 0.5 * gained) - ball.position.*axis,
                         velocity + gained - ball.velocity.*axis);
    };
    const auto [x, vx] = along(&Vec2::x);
    const auto [y, vy] = along(&Vec2::y);
    const Numbers reach = ball.reachShare * (ball.radius + number(&Disk::radius));

    const Numbers excess = x * x + y * y - reach * reach;
    const Numbers closing = -(x * vx + y * vy);
    const Numbers discriminant = closing * closing - (vx * vx + vy * vy) * excess;
    const Numbers delay = (excess > 0 ? excess : Numbers{}) / (closing + lanes::rootOfSize(discriminant));
    const Numbers margin = closing - roundingSpeed * reach;
    return ball.time + ((margin < discriminant ? margin : discriminant) > 0 ? delay : Numbers{} + never);
}

} // namespace carom::disks
