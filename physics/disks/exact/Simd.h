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
