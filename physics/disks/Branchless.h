#pragma once

#include <cmath>

// Choices that cannot be foreseen, in forms that are never compiled to a branch.
namespace carom::disks {

/// `std::max(value, 0.0)` for a finite value.
inline double positivePart(double value)
{
    return 0.5 * (value + std::abs(value));
}

template <typename Integer>
void replaceIf(bool condition, Integer& value, Integer replacement)
{
    value ^= (value ^ replacement) & (Integer{} - static_cast<Integer>(condition));
}

} // namespace carom::disks
