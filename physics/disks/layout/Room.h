#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// Moves the balls onto the track, into the box and out of each other, as far as the rules ask for each, and leaves
/// their velocities alone. The disks must be at the present. False if it finds no way; they may then still overlap.
bool makeRoom(World& world);

/// Gives the listed balls places in the box where, as far as can be found, no other ball is.
void findFreePlaces(World& world, const std::vector<Index>& newcomers);

} // namespace carom::disks
