#pragma once

#include "physics/core/Engine.h"

namespace carom {

/// A blow with the cue. It replaces whatever motion the ball had.
struct Strike {
    std::string ball = "cue";
    MetresPerSecond speed = 0; ///< Of the cue.
    Degrees aim = 0; ///< From +x, anticlockwise.
    Degrees elevation = 0;
    double side = 0; ///< The tip's offset in radii; left is positive.
    double height = 0;

    static const CommandSpec& spec();
    static Strike fromValue(const Value& value);
    Value toValue() const;
    friend bool operator==(const Strike&, const Strike&) = default;
};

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
