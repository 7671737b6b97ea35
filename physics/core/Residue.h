#pragma once

#include <cmath>

namespace carom {

/// A value that is this small a share of those it came from is what rounding left of a zero. A double has 16 digits,
/// and a long run's sums lose a few.
constexpr double residueShare = 1e-12;

/// The same share where contacts take time and are integrated. One impact is good to about 2e-10, and those errors
/// add up over a run.
constexpr double integrationErrorShare = 1e-8;

/// A value as it should be shown: zero if it is only what rounding left of terms that cancel.
/// `scale` is the size of those terms.
inline double withoutResidue(double value, double scale)
{
    return std::abs(value) <= residueShare * scale ? 0 : value;
}

} // namespace carom
