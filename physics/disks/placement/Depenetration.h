#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// Moves the balls onto the track, into the box and out of each other, where the settings ask for each. It keeps their
/// velocities along the track. The disks must be at the present. False if it fails; the balls may then still overlap.
bool resolveOverlaps(World& world);

/// Gives the listed balls places in the box where, as far as can be found, no other ball is.
void findFreePlaces(World& world, const std::vector<Index>& newBalls);

} // namespace carom::disks
