#pragma once

#include "physics/core/SceneLimits.h"

/// What a scenario may ask of the bench, besides the limits of every scene.
namespace carom::limits {

constexpr NewtonsPerMetre softestBumper = 1;
constexpr NewtonsPerMetre stiffestBumper = 1e20;
constexpr Joules releasedEnergy = 1e13;
constexpr std::size_t barrierPoints = 500; ///< Of all barriers together.

} // namespace carom::limits
