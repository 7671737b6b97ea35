#pragma once

#include <cmath>
#include <cstddef>

/// Several numbers that go through the same arithmetic in one instruction, each with the result it would have alone.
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

inline Numbers rootOfSize(Numbers numbers)
{
    return from([numbers](std::size_t lane) { return std::sqrt(std::abs(at(numbers, lane))); });
}

} // namespace carom::disks::lanes
