#pragma once

#include "physics/core/SceneLimits.h"

/// What a scenario may ask of the bench, besides the limits of every scene.
namespace carom::limits {

constexpr NewtonsPerMetre softestBumper = 1;
constexpr NewtonsPerMetre stiffestBumper = 1e20;
constexpr NewtonsPerMetre softestSpring = 1e-6;
constexpr NewtonsPerMetre stiffestSpring = 1e12;
constexpr std::size_t springs = 200;
constexpr double friction = 10;
constexpr double leastInertia = 0.01; ///< As a share of m r².
constexpr double greatestInertia = 10;
constexpr Newtons leastCrumpleForce = 1e-12;
constexpr Newtons greatestCrumpleForce = 1e18;
constexpr Joules releasedEnergy = 1e13;
constexpr std::size_t barrierPoints = 500; ///< Of all barriers together.

} // namespace carom::limits
