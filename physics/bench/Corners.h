#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

// A body that lies across a corner of a barrier has one contact with the segments on both sides of it.

/// Makes one contact of those whose segments meet in a corner that their body has reached.
void mergeContactsAtCorners(World& world);

/// Takes out of each contact the segments that its body has come clear of. Returns whether there were any.
bool dropSeparatedSegments(World& world);

} // namespace carom::bench
