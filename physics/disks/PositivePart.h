#pragma once

#include <cmath>

namespace carom::disks {

/// `std::max(value, 0.0)` for a finite value, but never compiled to a branch: for signs that cannot be foreseen.
inline double positivePart(double value)
{
    return 0.5 * (value + std::abs(value));
}

} // namespace carom::disks
