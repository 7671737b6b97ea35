#include "physics/disks/GridPlan.h"

#include "physics/core/Parameters.h"

namespace carom::disks {

namespace {

/// Cell size over the mean distance between balls. Smaller cells are crossed too often; larger hold too many balls.
constexpr double cellPerSpacing = 0.7;
/// Caps the number of cells, and so the grid's memory, when the balls are tiny.
constexpr double maxCellsPerBall = 32;
/// The smallest cell in radii: a diameter, the skin, and a little for the hysteresis at the cells' edges.
constexpr double cellPerRadius = 2 + gridSkin + 0.01;
/// The cost of visiting an empty cell, where testing one ball costs 1.
constexpr double emptyCellCost = 0.2;

/// The largest radius for the fine level that minimises an estimate of the cost of all searches.
Metres cheapestSplit(std::span<const Circle> circles, Metres largest, Metres smallestCell, double ballsPerArea)
{
    const double count = static_cast<double>(circles.size());
    const double coarseArea = largest * largest * cellPerRadius * cellPerRadius;
    Metres best = largest;
    double lowestCost = count * coarseArea * ballsPerArea;
    for (Metres limit = largest / 2; 2 * limit * cellPerRadius > smallestCell; limit /= 2) {
        double fineCount = 0;
        Metres split = 0;
        for (const Circle& circle : circles) {
            fineCount += circle.radius <= limit;
            split = std::max(split, circle.radius <= limit ? circle.radius : 0);
        }
        if (fineCount == 0)
            break;
        const Metres cell = std::max(smallestCell, split * cellPerRadius);
        const double coarseCount = count - fineCount;
        const double cost =
            fineCount * (ballsPerArea * (cell * cell + coarseArea * coarseCount / count) + emptyCellCost)
            + coarseCount * coarseArea * (ballsPerArea + emptyCellCost / (cell * cell));
        if (cost < lowestCost) {
            lowestCost = cost;
            best = split;
        }
    }
    return best;
}

} // namespace

Bounds regionOf(std::span<const Circle> circles)
{
    if (circles.empty())
        return {};
    const auto middleOf = [&](double Vec2::*axis) {
        std::vector<Metres> values;
        values.reserve(circles.size());
        for (const Circle& circle : circles)
            values.push_back(circle.centre.*axis);
        const std::ptrdiff_t outliers = std::ssize(values) / 20;
        std::nth_element(values.begin(), values.begin() + outliers, values.end());
        const Metres low = values[outliers];
        std::nth_element(values.begin(), values.end() - 1 - outliers, values.end());
        const Metres high = *(values.end() - 1 - outliers);
        return Range{low - (high - low) / 4, high + (high - low) / 4};
    };
    const Range x = middleOf(&Vec2::x);
    const Range y = middleOf(&Vec2::y);
    return {{x.low, y.low}, {x.high, y.high}};
}

GridPlan planGrid(std::span<const Circle> circles, const Bounds& region, double bunching)
{
    if (circles.empty())
        return {};

    const Metres largest = std::ranges::max(circles, {}, &Circle::radius).radius;

    const Vec2 size = {std::max(region.high.x - region.low.x, largest),
                       std::max(region.high.y - region.low.y, largest)};
    const double count = static_cast<double>(circles.size());
    const double areaPerBall = size.x * size.y / count;
    const Metres smallestCell =
        std::max({cellPerSpacing * std::sqrt(areaPerBall / bunching), std::sqrt(areaPerBall / maxCellsPerBall),
                  std::max(size.x, size.y) / (maxCellsPerBall / 4 * count)});

    GridPlan plan{.origin = region.low};
    plan.largestFineRadius = cheapestSplit(circles, largest, smallestCell, bunching / areaPerBall);
    plan.cellSize = std::max(smallestCell, plan.largestFineRadius * cellPerRadius);
    plan.columns = static_cast<std::int32_t>(std::ceil(size.x / plan.cellSize));
    plan.rows = static_cast<std::int32_t>(std::ceil(size.y / plan.cellSize));
    plan.coarseFactor = static_cast<std::int32_t>(std::ceil(largest * cellPerRadius / plan.cellSize));
    return plan;
}

} // namespace carom::disks
