#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// The ball comes to rest in the middle of the pocket, as in pooltool.
inline BallState dropIntoPocket(const BallState& ball, const Circle& pocket)
{
    return {.position = withHeight(pocket.centre, ball.radius),
            .velocity = {},
            .spin = {},
            .radius = ball.radius,
            .mass = ball.mass,
            .key = ball.key,
            .motion = Motion::Pocketed};
}

} // namespace carom::billiards
