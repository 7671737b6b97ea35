#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Planner.h"

namespace carom::bench {

/// Stops the islands that have all but come to rest, after which they cost nothing until something touches them.
/// The trace of kinetic energy that they had is booked as dissipated. Returns whether any fell asleep.
bool sleepQuietIslands(World& world, const Groups& groups, const Planner& planner);

} // namespace carom::bench
