#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// Adds a ball of the standard size, which has no place yet. Throws a Refusal if the id is taken.
Disk& addStandardDisk(World& world, const std::string& id = {});

/// Of `wanted` balls in all, how many may fit if those that are missing get the standard size.
std::size_t countThatMayFit(const World& world, std::size_t wanted);

/// Gives every ball a new place, which becomes its home. False if they do not fit.
bool scatter(World& world);

/// Gives the balls from `first` on velocities of up to 3 m/s.
void randomiseVelocities(World& world, Index first = 0);

/// Removes the newest balls, or adds balls in free places. False if they do not fit.
bool changeCount(World& world, std::size_t count);

} // namespace carom::disks
