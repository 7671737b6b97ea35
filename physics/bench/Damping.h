#pragma once

#include "physics/bench/Dynamics.h"

namespace carom::bench {

// Changes to the dampers that keep extreme set-ups within reach of the integrator. Both are made before each step,
// once the contacts have been measured.

/// As e falls the damper grows, and with it the number of steps in which a loaded bumper creeps
/// back. So once a recovery has outlasted any lone impact, the damper is held to the greatest of its rate at e = 0.01,
/// the critical rate of a bumper that has bottomed out, and a rate that can be followed in real time. The bumper then
/// creeps back sooner than the law says.
void easeDampers(World& world, const Groups& groups, Dynamics& dynamics);

/// The two sides of a hollow corner share one damper, which acts along their joint force. A body that something far
/// heavier has crushed into the corner would ring from side to side for ever, millions of times a second. So there a
/// second damper with the same ζ acts sideways.
void dampWedgedBodies(World& world, const Groups& groups, const Dynamics& dynamics);

} // namespace carom::bench
