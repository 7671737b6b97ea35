#include "physics/billiards/MotionSegment.h"

#include "physics/core/Assertion.h"

namespace carom::billiards {
namespace {

/// What rounding leaves of a speed that should be zero, with room to spare.
constexpr MetresPerSecond negligibleSpeed = 1e-12;

Seconds timeToLose(double amount, double rate)
{
    return rate > 0 ? amount / rate : never;
}

Seconds timeToLand(Metres height, MetresPerSecond rise, double gravity)
{
    const MetresPerSecond landing = std::sqrt(rise * rise + 2 * gravity * height);
    return rise < 0 ? 2 * height / (landing - rise) : timeToLose(rise + landing, gravity);
}

} // namespace

Motion motionOf(const BallState& ball)
{
    if (ball.position.z > ball.radius || std::abs(ball.velocity.z) > negligibleSpeed)
        return Motion::Airborne;
    if (length(clothSlip(ball)) > negligibleSpeed)
        return Motion::Sliding;
    if (length(ball.velocity) > negligibleSpeed)
        return Motion::Rolling;
    return std::abs(ball.spin.z) * ball.radius > negligibleSpeed ? Motion::Spinning : Motion::Stationary;
}

MotionSegment::MotionSegment(const BallState& ball, Seconds start, const Constants& constants)
    : m_ball(ball)
    , m_start(start)
    , m_spinDecay(2.5 * constants.spinningFriction * constants.gravity / ball.radius)
{
    CAROM_ASSERT(ball.mass > 0 && ball.radius > 0);
    CAROM_ASSERT(std::isfinite(length(ball.position)) && std::isfinite(ball.kineticEnergy()));
    const double gravity = constants.gravity;
    if (motion() == Motion::Sliding) {
        // Friction never turns the slip, so the acceleration is constant and the path is a parabola.
        const Vec3 slip = clothSlip(ball);
        m_acceleration = -constants.slidingFriction * gravity * unit(slip);
        m_angularAcceleration = (-2.5 / ball.radius) * cross(upward, m_acceleration);
        m_duration = timeToLose(length(slip), surfaceYield * constants.slidingFriction * gravity);
    } else if (motion() == Motion::Rolling) {
        m_acceleration = -constants.rollingFriction * gravity * unit(ball.velocity);
        m_angularAcceleration = cross(upward, m_acceleration) / ball.radius;
        m_duration = timeToLose(length(ball.velocity), constants.rollingFriction * gravity);
    } else if (motion() == Motion::Spinning) {
        m_duration = timeToLose(std::abs(ball.spin.z), m_spinDecay);
    } else if (motion() == Motion::Airborne) {
        m_acceleration = -gravity * upward;
        m_duration = timeToLand(std::max(0.0, ball.position.z - ball.radius), ball.velocity.z, gravity);
    }
}

Seconds MotionSegment::spinningTime(Seconds elapsed) const
{
    if (motion() == Motion::Airborne || m_spinDecay == 0)
        return 0;
    return std::min(elapsed, std::abs(m_ball.spin.z) / m_spinDecay);
}

BallState MotionSegment::after(Seconds elapsed) const
{
    CAROM_ASSERT(elapsed >= 0 && elapsed <= m_duration);
    BallState ball = m_ball;
    if (isTravelling()) {
        ball.position = Path{ball.position, ball.velocity, m_acceleration}.after(elapsed);
        ball.velocity += elapsed * m_acceleration;
        ball.spin += elapsed * m_angularAcceleration;
    }
    if (motion() != Motion::Airborne && ball.spin.z != 0) {
        const double left = std::abs(ball.spin.z) - m_spinDecay * elapsed;
        ball.spin.z = left > 0 ? std::copysign(left, ball.spin.z) : 0;
    }
    return ball;
}

Joules MotionSegment::clothLossAfter(Seconds elapsed) const
{
    CAROM_ASSERT(elapsed >= 0 && elapsed <= m_duration);
    const double inertia = 0.4 * m_ball.mass * m_ball.radius * m_ball.radius;
    const Seconds spun = spinningTime(elapsed);
    const Joules spinLoss = inertia * m_spinDecay * spun * (std::abs(m_ball.spin.z) - 0.5 * m_spinDecay * spun);

    const double braking = length(m_acceleration);
    if (motion() == Motion::Sliding) {
        const Metres slipped = elapsed * (length(clothSlip(m_ball)) - 0.5 * surfaceYield * braking * elapsed);
        return spinLoss + m_ball.mass * braking * slipped;
    }
    if (motion() == Motion::Rolling) {
        // A rolling ball resists slowing like a mass of 7/5 m, because its spin must slow too.
        const Metres rolled = elapsed * (length(m_ball.velocity) - 0.5 * braking * elapsed);
        return spinLoss + 1.4 * m_ball.mass * braking * rolled;
    }
    return spinLoss;
}

} // namespace carom::billiards
