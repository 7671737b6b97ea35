#pragma once

#include "physics/billiards/Constants.h"
#include "physics/billiards/Sphere.h"

#include <limits>

namespace carom::billiards {

constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// The state of motion that a ball's height, velocity and spin amount to.
Motion motionOf(const BallState& ball);

/// A centre's path under a constant acceleration.
struct Path {
    Vec3 position;
    Vec3 velocity;
    Vec3 acceleration;

    Vec3 after(Seconds t) const { return position + t * (velocity + (0.5 * t) * acceleration); }
};

/// One ball from one of its events to the next, in closed form. Reading it changes nothing.
class MotionSegment {
public:
    MotionSegment(const BallState& ball, Seconds start, const Constants& constants);

    BallKey key() const { return m_ball.key; }
    Motion motion() const { return m_ball.motion; }
    bool isInPlay() const { return m_ball.isInPlay(); }
    bool isTravelling() const
    {
        return motion() == Motion::Sliding || motion() == Motion::Rolling || motion() == Motion::Airborne;
    }

    /// How long the state of motion lasts; `never` where no friction or gravity ends it.
    Seconds duration() const { return m_duration; }
    Seconds end() const { return m_start + m_duration; }
    Seconds elapsedAt(Seconds time) const { return std::min(time - m_start, m_duration); }
    /// How fast the cloth wears down spin about the vertical, in rad/s².
    double spinDecay() const { return m_spinDecay; }

    BallState after(Seconds elapsed) const;
    BallState at(Seconds time) const { return after(elapsedAt(time)); }
    Path pathFrom(Seconds time) const
    {
        const Path path = {m_ball.position, m_ball.velocity, m_acceleration};
        if (!isTravelling())
            return path;
        const Seconds elapsed = elapsedAt(time);
        return {path.after(elapsed), path.velocity + elapsed * m_acceleration, m_acceleration};
    }
    /// The work done against the cloth: force times distance slipped or rolled, and torque times angle.
    Joules clothLossAfter(Seconds elapsed) const;

private:
    /// The part of `elapsed` for which the cloth slows the spin about the vertical.
    Seconds spinningTime(Seconds elapsed) const;

    BallState m_ball;
    Seconds m_start;
    Seconds m_duration = never;
    Vec3 m_acceleration;
    Vec3 m_angularAcceleration; ///< Horizontal.
    double m_spinDecay;
};

} // namespace carom::billiards
