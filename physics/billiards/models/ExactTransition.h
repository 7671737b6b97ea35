#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// Sets the new state's condition exactly, so that rounding never carries over from one state to the next.
/// The states are those of Leckie and Greenspan, "An event-based pool physics simulator" (2006).
inline BallState enterExactly(const BallState& ball, Motion next)
{
    BallState entered = ball;
    entered.motion = next;
    if (next == Motion::Airborne)
        return entered;

    entered.position.z = ball.radius;
    entered.velocity.z = 0;
    if (next == Motion::Rolling) {
        entered.spin = {-ball.velocity.y / ball.radius, ball.velocity.x / ball.radius, ball.spin.z};
    } else if (next != Motion::Sliding) {
        entered.velocity = {};
        entered.spin = {0, 0, next == Motion::Spinning ? ball.spin.z : 0};
    }
    return entered;
}

} // namespace carom::billiards
