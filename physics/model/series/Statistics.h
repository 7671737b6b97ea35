#pragma once

#include "physics/core/ReferenceFrame.h"

#include <span>
#include <vector>

namespace carom {

/// Among balls in order of key, as an engine gives them. Null if there is none.
const BallState* ballWithKey(std::span<const BallState> balls, BallKey key);

/// A value that is this small a share of those it came from is what rounding left of a zero. A double has 16 digits,
/// and a long run's sums lose a few.
constexpr double residueShare = 1e-12;

/// The same share where contacts take time and are integrated. One impact is good to about 2e-10, and those errors
/// add up over a run.
constexpr double integrationErrorShare = 1e-8;

/// A value as it should be shown: zero if it is only what rounding left of terms that cancel.
/// `scale` is the size of those terms.
double withoutResidue(double value, double scale);

/// How many balls have which speed, beside what Maxwell's law for two dimensions expects at the same kinetic energy.
struct SpeedHistogram {
    MetresPerSecond binWidth = 1;
    std::vector<int> counts; ///< The last bin also holds everything faster.
    std::vector<Vec2> maxwell; ///< Speed, then balls per bin.

    static SpeedHistogram of(std::span<const BallState> balls);
};

/// The smallest of 1, 2, 5, 10, 20, … (and a tenth of those, and so on) that is at least `value`.
double roundStep(double value);

} // namespace carom
