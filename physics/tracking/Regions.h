#pragma once

#include "physics/tracking/Picture.h"

#include <span>

namespace carom::tracking {

/// Pixels that hang together.
using Region = std::vector<Cell>;

/// Takes the region around `seed` out of the mask. It is empty if the mask is not set there.
Region takeRegion(Mask& mask, Cell seed);
std::vector<Region> regionsOf(Mask mask);

/// For each pixel that is set, the distance in pixels to the nearest one that is not, to within a few per cent.
Raster<float> depthsIn(const Mask& mask);
Mask dilated(const Mask& mask, double radius);
Mask eroded(const Mask& mask, double radius);
/// With its holes filled, and its gaps of up to twice `radius` closed.
Mask solid(const Mask& mask, double radius);

/// The median of each channel.
Vec3 usualColour(const Picture& picture, std::span<const Cell> cells);

/// The ellipse that has the centre and the second moments of some weighted pixels.
struct Shape {
    Vec2 centre;
    double area = 0; ///< The sum of the weights.
    double longRadius = 0;
    double shortRadius = 0;
    Vec2 longAxis;
    Cell low; ///< With `high`, the corners of the box around the pixels.
    Cell high;

    /// There must be a cell. Without weights, each counts as 1.
    static Shape of(std::span<const Cell> cells, std::span<const double> weights = {});

    Vec2 halfSize() const { return (high - low + Cell{1, 1}).centre() / 2; }
    /// The share of the ellipse that the pixels fill: about 1 for a disk or a box, and less for a hand or a streak.
    double fullness() const;
    bool liesInside(const Picture& picture) const { return picture.contains(low, 1) && picture.contains(high, 1); }
};

} // namespace carom::tracking
