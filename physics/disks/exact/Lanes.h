#pragma once

#include "physics/core/Vector.h"

#include <cstddef>

/// Several numbers that go through the same arithmetic in one instruction, each with the result it would have alone.
/// A compiler that has no vector types gets a single lane.
namespace carom::disks::lanes {

#ifdef __GNUC__
using Numbers = double __attribute__((vector_size(2 * sizeof(double))));

template <typename ValueIn>
Numbers from(ValueIn valueIn)
{
    return Numbers{valueIn(0), valueIn(1)};
}

inline double at(Numbers numbers, std::size_t lane)
{
    return numbers[lane];
}
#else
using Numbers = double;

template <typename ValueIn>
Numbers from(ValueIn valueIn)
{
    return valueIn(0);
}

inline double at(Numbers numbers, std::size_t /*lane*/)
{
    return numbers;
}
#endif

constexpr std::size_t count = sizeof(Numbers) / sizeof(double);

inline Numbers all(double value)
{
    return from([value](std::size_t) { return value; });
}

inline Numbers min(Numbers a, Numbers b)
{
    return a < b ? a : b;
}

inline Numbers max(Numbers a, Numbers b)
{
    return a > b ? a : b;
}

inline Numbers rootOfSize(Numbers numbers)
{
    return from([numbers](std::size_t lane) { return std::sqrt(std::abs(at(numbers, lane))); });
}

struct Vectors {
    Numbers x;
    Numbers y;

    friend Vectors operator+(Vectors a, Vectors b) { return {a.x + b.x, a.y + b.y}; }
    friend Vectors operator-(Vectors a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vectors operator*(Numbers factor, Vectors a) { return {factor * a.x, factor * a.y}; }
    friend Numbers dot(Vectors a, Vectors b) { return a.x * b.x + a.y * b.y; }
};

} // namespace carom::disks::lanes
