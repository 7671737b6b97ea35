#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

// A body that lies across a corner of a barrier has one contact with the segments on both sides of it.

/// Makes one contact of those whose segments meet in a corner that their body has reached.
void closeReachedCorners(World& world);

/// Takes out of each contact the segments that its body has left. Returns whether there were any.
bool dropLeftSegments(World& world);

} // namespace carom::bench
