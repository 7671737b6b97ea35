#pragma once

#include <cmath>

// Branch-free selects, for conditions that the processor's branch predictor would often get wrong.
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
