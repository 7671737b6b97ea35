#pragma once

#include "physics/core/Engine.h"
#include "physics/disks/World.h"

/// Converts between a world's disks and the `BallSpec`s that users write. What cannot be done throws a Refusal. The
/// world's disks must be at the present.
namespace carom::disks {

/// Fills an empty world with the listed balls, or else spawns `count`.
void populate(World& world, const Setup& setup);

void addBall(World& world, const BallSpec& ball);
void editBall(World& world, const BallSpec& changes);
void removeBall(World& world, const std::string& id);

/// As `Engine::describeBalls`.
std::vector<BallSpec> describe(World world);

} // namespace carom::disks
