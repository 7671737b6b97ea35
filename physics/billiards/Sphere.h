#pragma once

#include "physics/core/Ball.h"

#include <algorithm>

/// How a solid sphere answers an impulse. Impulses are per unit mass here, so they are in m/s.
namespace carom::billiards {

constexpr Vec3 upward = {0, 0, 1};

/// An impulse along the surface changes that point's velocity by this many times itself: 1 through the centre's
/// velocity and 5/2 through the spin.
constexpr double surfaceYield = 3.5;

constexpr Vec3 horizontal(Vec3 vector)
{
    return {vector.x, vector.y, 0};
}

/// The vector without its component along the unit vector `normal`.
constexpr Vec3 across(Vec3 vector, Vec3 normal)
{
    return vector - dot(vector, normal) * normal;
}

/// The velocity of the point on the ball's surface that lies in the unit direction `towards` from its centre.
inline Vec3 surfaceVelocity(const BallState& ball, Vec3 towards)
{
    return ball.velocity + ball.radius * cross(ball.spin, towards);
}

/// u = v − R ω×z, horizontal.
inline Vec3 clothSlip(const BallState& ball)
{
    return {ball.velocity.x - ball.radius * ball.spin.y, ball.velocity.y + ball.radius * ball.spin.x, 0};
}

/// Applies an impulse at the surface point in the unit direction `towards`.
inline void kick(BallState& ball, Vec3 towards, Vec3 impulse)
{
    ball.velocity += impulse;
    ball.spin += (2.5 / ball.radius) * cross(towards, impulse);
}

/// Coulomb friction: against the slip, no larger than `maxImpulse`, and no larger than it takes to stop the slip.
inline Vec3 frictionAgainst(Vec3 slip, MetresPerSecond maxImpulse, double yield)
{
    const MetresPerSecond speed = length(slip);
    return speed > 0 ? -std::min(maxImpulse / speed, 1 / yield) * slip : Vec3{};
}

/// Zero for a ball on the cloth or out of play.
inline Joules potentialEnergy(const BallState& ball, double gravity)
{
    return ball.motion == Motion::Airborne ? ball.mass * gravity * (ball.position.z - ball.radius) : 0;
}

inline Joules mechanicalEnergy(const BallState& ball, double gravity)
{
    return ball.kineticEnergy() + potentialEnergy(ball, gravity);
}

} // namespace carom::billiards
