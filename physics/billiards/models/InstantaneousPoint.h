#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// An elastic blow at one point by a cue that does not slip (Leckie and Greenspan, 2006), with David Alciatore's
/// squirt.
inline Stroke strikeAtPoint(const BallState& ball, const Strike& strike, const Constants& constants)
{
    // The ball's mass over that of the end of the shaft, which side spin pushes aside.
    constexpr double endMassRatio = 30;

    const double a = strike.side;
    const double b = strike.height;
    const double aim = toRadians(std::fmod(strike.aim, 360));
    const double elevation = toRadians(strike.elevation);
    const auto heading = [](double angle) { return Vec3{std::cos(angle), std::sin(angle), 0}; };
    const auto dipped = [&](Vec3 level) { return std::cos(elevation) * level - std::sin(elevation) * upward; };

    const Vec3 forward = heading(aim);
    const Vec3 left = cross(upward, forward);
    const Vec3 up = std::sin(elevation) * forward + std::cos(elevation) * upward;
    const double squirt = std::atan2(2.5 * (0 - a) * std::sqrt(1 - a * a), 1 + endMassRatio + 2.5 * (1 - a * a));

    Stroke stroke = {.after = ball, .direction = dipped(forward), .squirt = toDegrees(squirt)};
    stroke.impulse = 2 * strike.speed / (1 + ball.mass / constants.cueMass + 2.5 * (a * a + b * b));
    stroke.after.velocity = stroke.impulse * dipped(heading(aim + squirt));
    stroke.after.spin = (2.5 * stroke.impulse / ball.radius) * cross(a * left + b * up, stroke.direction);
    return stroke;
}

} // namespace carom::billiards
