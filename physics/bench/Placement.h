#pragma once

#include "physics/bench/Geometry.h"

#include <string>

namespace carom::bench {

// Where a body may be put. Each throws a Refusal, with the given place, if it may not be where it is.

/// Checks the walls from `firstWall` on.
void requireInsideWalls(const World& world, Index body, Index firstWall, const std::string& place);
void requireClearOf(const World& world, Index body, Index segment, const std::string& place);
/// Checks the walls, the barriers and the other bodies.
void requireFreePlace(const World& world, Index body, const std::string& place);

/// Works out the tether of a body that has a string, which must reach it.
void attachString(World& world, Index body, const std::string& place);

} // namespace carom::bench
