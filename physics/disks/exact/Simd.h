#pragma once

#include "physics/core/Vector.h"

#include <cstddef>

/// Several numbers that go through the same arithmetic in one instruction, each with the result it would have alone.
/// A compiler that has no vector types gets a single lane.
namespace carom::disks::simd {

#ifdef __GNUC__
using Double2 = double __attribute__((vector_size(2 * sizeof(double))));

template <typename ValueIn>
Double2 from(ValueIn valueIn)
{
    return Double2{valueIn(0), valueIn(1)};
}

inline double at(Double2 numbers, std::size_t lane)
{
    return numbers[lane];
}

/// A vector with its x and its y in the two lanes.
using PackedVec2 = Double2;

inline PackedVec2 pack(Vec2 vector)
{
    return PackedVec2{vector.x, vector.y};
}

inline Vec2 unpack(PackedVec2 vector)
{
    return {vector[0], vector[1]};
}

inline double dot(PackedVec2 a, PackedVec2 b)
{
    const PackedVec2 products = a * b;
    return products[0] + products[1];
}
#else
using Double2 = double;

template <typename ValueIn>
Double2 from(ValueIn valueIn)
{
    return valueIn(0);
}

inline double at(Double2 numbers, std::size_t /*lane*/)
{
    return numbers;
}

using PackedVec2 = Vec2;

inline Vec2 pack(Vec2 vector)
{
    return vector;
}

inline Vec2 unpack(Vec2 vector)
{
    return vector;
}

inline double dot(Vec2 a, Vec2 b)
{
    return carom::dot(a, b);
}
#endif

constexpr std::size_t laneCount = sizeof(Double2) / sizeof(double);

inline Double2 broadcast(double value)
{
    return from([value](std::size_t) { return value; });
}

inline Double2 min(Double2 a, Double2 b)
{
    return a < b ? a : b;
}

inline Double2 max(Double2 a, Double2 b)
{
    return a > b ? a : b;
}

inline Double2 sqrtAbs(Double2 numbers)
{
    return from([numbers](std::size_t lane) { return std::sqrt(std::abs(at(numbers, lane))); });
}

struct Vec2Batch {
    Double2 x;
    Double2 y;

    friend Vec2Batch operator+(Vec2Batch a, Vec2Batch b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2Batch operator-(Vec2Batch a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2Batch operator*(Double2 factor, Vec2Batch a) { return {factor * a.x, factor * a.y}; }
    friend Double2 dot(Vec2Batch a, Vec2Batch b) { return a.x * b.x + a.y * b.y; }
};

} // namespace carom::disks::simd
