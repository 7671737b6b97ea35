#pragma once

#include "physics/core/Units.h"

#include <cstddef>

/// What a scenario may ask for. Within these, squares and products stay far from the ends of a double.
namespace carom::limits {

constexpr std::size_t balls = 1'000'000;
constexpr Seconds duration = 24 * 3600;
constexpr MetresPerSecond speed = 10'000;
constexpr double spin = 1e6; ///< rad/s
constexpr Metres overlap = 1e-6; ///< How far typed balls may reach into each other or into a wall.
constexpr Metres smallestRadius = 1e-5;
constexpr Metres smallestBox = 1e-3;
constexpr Metres largestBox = 1e4;
constexpr Metres distance = 1e9; ///< From the origin, for balls that have left a box without walls.
constexpr Kilograms lightestBall = 1e-12;
constexpr Kilograms heaviestBall = 1e15;

} // namespace carom::limits
