#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <array>
#include <optional>

namespace carom::bench {

/// A part of a circle. It turns from +x towards +y on its way from `from` to `to`.
struct Arc {
    /// Where a point lies relative to the circle.
    struct Polar {
        Vec2 ray; ///< From the centre to the point.
        Metres height = 0; ///< Its distance from the centre, less the radius.
        bool isPastFrom = false; ///< The ray lies less than half a turn after the arc's start.
        bool isBeforeTo = false; ///< The ray lies less than half a turn before the arc's end.
    };

    Vec2 from;
    Vec2 to;
    Vec2 centre;
    Metres radius = 0;
    bool isMajor = false; ///< It is longer than a semicircle.

    /// From the first point through the second to the third, or the other way round. Nothing if they are in line.
    static std::optional<Arc> through(Vec2 first, Vec2 second, Vec2 third);

    /// Of `point + shift`. The height is exact to the rounding of the point, however large the radius is.
    Polar polarOf(Vec2 point, Vec2 shift = {}) const;
    /// Whether the ray, or its opposite, meets the arc.
    bool spans(const Polar& at) const
    {
        return isMajor ? at.isPastFrom || at.isBeforeTo : at.isPastFrom && at.isBeforeTo;
    }
    bool spansOpposite(const Polar& at) const
    {
        return isMajor ? !at.isPastFrom || !at.isBeforeTo : !at.isPastFrom && !at.isBeforeTo;
    }
    Vec2 nearestPointTo(Vec2 point) const;
    /// The least and the greatest of p · `direction` over the arc's points p. The direction is a unit vector.
    Range extentAlong(Vec2 direction) const;
    /// The point that lies this share of the way from `from` to `to`.
    Vec2 pointAt(double share) const;

    friend bool operator==(const Arc&, const Arc&) = default;
};

} // namespace carom::bench
