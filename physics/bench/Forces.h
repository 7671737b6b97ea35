#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"

namespace carom::bench {

/// Every force on every body at a point of the step. What a joined body's joints exert is one force of contact. On the
/// track, the weight and the rail's answer to it are among them; on a table they act across the picture, and are not.
std::vector<BodyForce> forcesAt(const World& world, const Groups& groups, const Step& step, double theta);

/// Sets each ball's `force`. The balls are the world's bodies, in order.
void sumForces(const World& world, const Groups& groups, const Step& step, double theta, std::span<BallState> balls);

/// The tension of the body's own string, or else the greatest among the ropes that are tied to it.
Newtons tensionAt(const World& world, const Groups& groups, const Step& step, double theta, Index body);

} // namespace carom::bench
