#pragma once

#include "physics/core/Engine.h"

namespace carom {

/// One number of a strike, declared as a parameter is, so that it gets the same controls and captions.
struct CueSetting {
    ParameterSpec spec;
    double Strike::*value = nullptr;
};

/// Speed, aim and elevation, then the tip's side and height.
const std::vector<CueSetting>& cueSettings();
/// A firm shot up the table.
Strike defaultStrike();
/// The cue speed to offer before the first shot: that of a break if the balls stand in a rack, else the usual one.
MetresPerSecond openingSpeed(const Setup& setup, std::size_t ballCount);

} // namespace carom
