#pragma once

#include "Ball.h"

#include <span>
#include <vector>

namespace carom {

/// Among balls in order of key, as an engine gives them. Null if there is none.
const BallState* ballWithKey(std::span<const BallState> balls, BallKey key);

/// A sum as it should be shown: zero if it is only what rounding left of terms that cancel.
/// `sizes` is the sum of the terms' magnitudes.
double unlessCancelled(double sum, double sizes);

/// Of the balls in play; nothing if there are none.
std::optional<Vec2> centreOfMass(std::span<const BallState> balls);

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
