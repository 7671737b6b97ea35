#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

/// Sinks each body that has been set down on something by as much as its weight squashes its bumpers, and books the
/// energy that this loses. A bumper that starts unsquashed has no normal force and then rings, so friction would let
/// go of a body that it can hold. The bodies must be at the world's instant, and keep their velocities.
void settleBodies(World& world);

} // namespace carom::bench
