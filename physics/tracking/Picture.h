#pragma once

#include "physics/core/Vector.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace carom::tracking {

/// A pixel's column and row, from the top left. A `Vec2` with the same coordinates is that pixel's centre.
struct Cell {
    int x = 0;
    int y = 0;

    static Cell nearest(Vec2 point)
    {
        return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
    }
    Vec2 centre() const { return {static_cast<double>(x), static_cast<double>(y)}; }

    friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(Cell, Cell) = default;
};

template <typename Value>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Value> values; ///< Row by row.

    Raster() = default;
    Raster(int columns, int rows, Value fill = {})
        : width(columns)
        , height(rows)
        , values(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), fill)
    {
    }

    Value* row(int y) { return values.data() + static_cast<std::ptrdiff_t>(y) * width; }
    const Value* row(int y) const { return values.data() + static_cast<std::ptrdiff_t>(y) * width; }
    Value& operator[](Cell cell) { return row(cell.y)[cell.x]; }
    const Value& operator[](Cell cell) const { return row(cell.y)[cell.x]; }
    bool contains(Cell cell, int margin = 0) const
    {
        return cell.x >= margin && cell.y >= margin && cell.x < width - margin && cell.y < height - margin;
    }
    double diagonal() const { return std::hypot(width, height); }
};

struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    /// Unused in a frame. In a background, how far a frame's colour may be from this one without counting as changed.
    std::uint8_t tolerance = 0;

    Vec3 colour() const { return {static_cast<double>(red), static_cast<double>(green), static_cast<double>(blue)}; }
    int brightness() const { return red + green + blue; }
};

using Picture = Raster<Pixel>;
using Mask = Raster<std::uint8_t>;

/// By linear interpolation. The point must lie between the centres of the outermost pixels.
inline Vec3 colourBetween(const Picture& picture, Vec2 point)
{
    const Cell cell = {static_cast<int>(point.x), static_cast<int>(point.y)};
    const Vec2 part = point - cell.centre();
    const Pixel* upper = &picture[cell];
    const Pixel* lower = upper + picture.width;
    return (1 - part.y) * ((1 - part.x) * upper[0].colour() + part.x * upper[1].colour())
           + part.y * ((1 - part.x) * lower[0].colour() + part.x * lower[1].colour());
}

inline int squaredDistance(Pixel a, Pixel b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

/// How a stored picture is turned for a player: first its axes are swapped, and then it is mirrored.
struct Orientation {
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;

    /// The stored rows are `stride` pixels apart.
    Picture upright(const Pixel* stored, int width, int height, std::ptrdiff_t stride) const;
};

/// Where the camera points. It takes a point of the room, in the pixels of a camera that stands still, to its place in
/// one frame. It is a rotation with a magnification, which is a product of complex numbers, and then a shift.
struct Pose {
    Vec2 turn = {1, 0};
    Vec2 shift = {};

    Vec2 turned(Vec2 point) const { return {turn.x * point.x - turn.y * point.y, turn.y * point.x + turn.x * point.y}; }
    Vec2 operator()(Vec2 point) const { return turned(point) + shift; }
    Pose after(const Pose& first) const { return {turned(first.turn), (*this)(first.shift)}; }
    Pose inverse() const
    {
        const Pose back = {Vec2{turn.x, -turn.y} / dot(turn, turn)};
        return {back.turn, -back.turned(shift)};
    }

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// The value that this share of them lies below. Zero if there are none.
template <typename Value>
Value quantile(std::vector<Value> values, double share = 0.5)
{
    if (values.empty())
        return {};
    const std::ptrdiff_t rank =
        std::min(static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size())), std::ssize(values) - 1);
    std::nth_element(values.begin(), values.begin() + rank, values.end());
    return values[static_cast<std::size_t>(rank)];
}

/// The smaller of two positive sizes over the larger.
inline double likeness(double a, double b)
{
    return std::min(a, b) / std::max({a, b, 1e-9});
}

} // namespace carom::tracking
