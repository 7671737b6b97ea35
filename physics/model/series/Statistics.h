#pragma once

#include "physics/core/ReferenceFrame.h"
#include "physics/core/Residue.h"

#include <span>
#include <vector>

namespace carom {

/// Among balls in order of key, as an engine gives them. Null if there is none.
const BallState* ballWithKey(std::span<const BallState> balls, BallKey key);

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
