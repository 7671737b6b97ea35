#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"

#include <span>

namespace carom::bench {

/// Adds to each joined body's `force`, which must hold the force of its bumpers, what its joints exert on it at a
/// point of the step.
void addJointForces(const World& world, const Groups& groups, const Step& step, double theta,
                    std::span<BallState> balls);

} // namespace carom::bench
