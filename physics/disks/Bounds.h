#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace carom::disks {

/// A side of the box or of a cell. The y axis points down.
enum class Side : std::uint8_t { Left, Right, Top, Bottom };

constexpr std::array<Side, 4> allSides = {Side::Left, Side::Right, Side::Top, Side::Bottom};

constexpr Vec2 outwardNormal(Side side)
{
    constexpr std::array<Vec2, 4> normals = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return normals[static_cast<std::size_t>(side)];
}

/// The rectangle in which a centre may be.
struct Bounds {
    Vec2 low;
    Vec2 high;

    /// The bounds of the centre of a ball with this radius in the box.
    static constexpr Bounds inside(Vec2 box, Metres radius)
    {
        return {{radius, radius}, {box.x - radius, box.y - radius}};
    }

    /// The distance from the point to that side, which is negative if the point is outside it.
    constexpr Metres gap(Vec2 point, Side side) const
    {
        const std::array<Metres, 4> gaps = {point.x - low.x, high.x - point.x, point.y - low.y, high.y - point.y};
        return gaps[static_cast<std::size_t>(side)];
    }

    /// True if the point is at least this far inside on every side.
    constexpr bool clears(Vec2 point, Metres margin = 0) const { return holds({point, point}, margin); }

    /// True if all of `inner` is at least this far inside.
    constexpr bool holds(const Bounds& inner, Metres margin) const
    {
        return inner.low.x - low.x >= margin && high.x - inner.high.x >= margin && inner.low.y - low.y >= margin
               && high.y - inner.high.y >= margin;
    }

    /// The nearest point on that side.
    constexpr Vec2 onto(Vec2 point, Side side) const
    {
        const std::array<Vec2, 4> points = {{{low.x, point.y}, {high.x, point.y}, {point.x, low.y}, {point.x, high.y}}};
        return points[static_cast<std::size_t>(side)];
    }

    constexpr Vec2 clamp(Vec2 point) const
    {
        return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
    }
};

} // namespace carom::disks
