#pragma once

#include "physics/disks/Bounds.h"
#include "physics/disks/Disk.h"

#include <span>

namespace carom::disks {

/// A grid also finds the pairs whose gap is under this share of the smaller radius.
constexpr double gridSkin = 0.05;

/// The cells of a grid.
struct GridPlan {
    Vec2 origin;
    Metres cellSize = 1;
    std::int32_t columns = 1;
    std::int32_t rows = 1;
    Metres largestFineRadius = 0; ///< Larger balls go on the coarse level.
    std::int32_t coarseFactor = 1; ///< Fine cells along a coarse one; 1 if there is no coarse level.
};

/// A rectangle around the middle 90 % of the balls on each axis, with a margin, so that a few outliers do not stretch
/// it.
Bounds regionOf(std::span<const Circle> circles);

/// Chooses the cells that make searches cheapest, where the balls lie `bunching` times closer than if evenly spread.
GridPlan planGrid(std::span<const Circle> circles, const Bounds& region, double bunching);

} // namespace carom::disks
