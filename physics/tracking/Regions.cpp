#include "physics/tracking/Regions.h"

#include <functional>
#include <numbers>

namespace carom::tracking {

Region takeRegion(Mask& mask, Cell seed)
{
    Region region;
    const auto take = [&](Cell cell) {
        if (mask.contains(cell) && mask[cell] != 0) {
            mask[cell] = 0;
            region.push_back(cell);
        }
    };
    take(seed);
    std::size_t next = 0;
    while (next < region.size()) {
        const Cell cell = region[next++];
        for (const Cell step : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            take(cell + step);
    }
    return region;
}

std::vector<Region> regionsOf(Mask mask)
{
    std::vector<Region> regions;
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (mask[{x, y}] != 0)
                regions.push_back(takeRegion(mask, {x, y}));
        }
    }
    return regions;
}

// The chamfer transform of Borgefors (1986): one sweep down the picture, and one up.
Raster<float> depthsIn(const Mask& mask)
{
    Raster<float> depths(mask.width, mask.height);
    constexpr float far = 1e4;
    constexpr float slant = 1.4F;
    std::ranges::transform(mask.values, depths.values.begin(), [](std::uint8_t isSet) { return isSet != 0 ? far : 0; });
    for (const int way : {1, -1}) {
        for (int y = way > 0 ? 1 : mask.height - 2; y >= 0 && y < mask.height; y += way) {
            float* row = depths.row(y);
            const float* done = depths.row(y - way);
            for (int x = way > 0 ? 1 : mask.width - 2; x > 0 && x < mask.width - 1; x += way) {
                if (row[x] > 0)
                    row[x] = std::min(std::min(row[x], std::min(row[x - way], done[x]) + 1),
                                      std::min(done[x - 1], done[x + 1]) + slant);
            }
        }
    }
    // What touches the picture's edge ends there.
    for (int y = 0; y < mask.height; ++y) {
        float* row = depths.row(y);
        for (int x = 0; x < mask.width; ++x) {
            if (row[x] > 0)
                row[x] =
                    std::min(row[x], static_cast<float>(std::min({x + 1, y + 1, mask.width - x, mask.height - y})));
        }
    }
    return depths;
}

Mask eroded(const Mask& mask, double radius)
{
    Mask result(mask.width, mask.height);
    std::ranges::transform(depthsIn(mask).values, result.values.begin(),
                           [radius](float depth) { return depth > radius; });
    return result;
}

Mask dilated(const Mask& mask, double radius)
{
    Mask result = mask;
    const int reach = static_cast<int>(radius);
    for (int y = 1; y < mask.height - 1; ++y) {
        const std::uint8_t* row = mask.row(y);
        for (int x = 1; x < mask.width - 1; ++x) {
            // Only the pixels of an outline reach beyond it.
            if (row[x] == 0 || (row[x - 1] & row[x + 1] & row[x - mask.width] & row[x + mask.width]) != 0)
                continue;
            for (int near = std::max(0, y - reach); near <= std::min(mask.height - 1, y + reach); ++near) {
                const int half = static_cast<int>(std::sqrt(radius * radius - (near - y) * (near - y)));
                std::fill(result.row(near) + std::max(0, x - half),
                          result.row(near) + std::min(mask.width, x + half + 1), 1);
            }
        }
    }
    return result;
}

Mask solid(const Mask& mask, double radius)
{
    Mask result = eroded(dilated(mask, radius), radius);
    std::ranges::transform(result.values, mask.values, result.values.begin(), std::bit_or());
    // A hole is a gap that ends at the same region on all four sides.
    for (const Region& region : regionsOf(result)) {
        const Shape shape = Shape::of(region);
        Mask outside(shape.high.x - shape.low.x + 3, shape.high.y - shape.low.y + 3, 1);
        const Cell origin = shape.low - Cell{1, 1};
        for (const Cell cell : region)
            outside[cell - origin] = 0;
        takeRegion(outside, {0, 0});
        for (const Region& hole : regionsOf(std::move(outside))) {
            for (const Cell cell : hole)
                result[cell + origin] = 1;
        }
    }
    return result;
}

Vec3 usualColour(const Picture& picture, std::span<const Cell> cells)
{
    const auto medianOf = [&](std::uint8_t Pixel::*channel) {
        std::vector<double> values;
        values.reserve(cells.size());
        for (const Cell cell : cells)
            values.push_back(picture[cell].*channel);
        return quantile(std::move(values));
    };
    return {medianOf(&Pixel::red), medianOf(&Pixel::green), medianOf(&Pixel::blue)};
}

Shape Shape::of(std::span<const Cell> cells, std::span<const double> weights)
{
    Shape shape;
    shape.low = shape.high = cells.front();
    Vec2 sum;
    Vec3 squares; // The sums of x², y² and xy.
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell cell = cells[index];
        const double weight = weights.empty() ? 1 : weights[index];
        const Vec2 offset = (cell - cells.front()).centre();
        shape.area += weight;
        sum += weight * offset;
        squares += weight * Vec3{offset.x * offset.x, offset.y * offset.y, offset.x * offset.y};
        shape.low = {std::min(shape.low.x, cell.x), std::min(shape.low.y, cell.y)};
        shape.high = {std::max(shape.high.x, cell.x), std::max(shape.high.y, cell.y)};
    }
    const Vec2 mean = sum / shape.area;
    const Vec3 moments = squares / shape.area - Vec3{mean.x * mean.x, mean.y * mean.y, mean.x * mean.y};
    constexpr double ofOnePixel = 1.0 / 12;
    const double middle = (moments.x + moments.y) / 2 + ofOnePixel;
    const double spread = std::hypot((moments.x - moments.y) / 2, moments.z);
    const double angle = std::atan2(2 * moments.z, moments.x - moments.y) / 2;
    shape.centre = cells.front().centre() + mean;
    // A disk's second moment about a diameter is r² / 4.
    shape.longRadius = 2 * std::sqrt(middle + spread);
    shape.shortRadius = 2 * std::sqrt(std::max(ofOnePixel, middle - spread));
    shape.longAxis = {std::cos(angle), std::sin(angle)};
    return shape;
}

double Shape::fullness() const
{
    return area / (std::numbers::pi * longRadius * shortRadius);
}

} // namespace carom::tracking
