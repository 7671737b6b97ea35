#pragma once

#include "physics/core/Command.h"

namespace carom {

/// One number of a strike, declared as a parameter is, so that it gets the same controls and captions.
struct CueSetting {
    ParameterSpec spec;
    double Strike::*value = nullptr;
};

/// Speed, aim and elevation, then the tip's side and height.
const std::vector<CueSetting>& cueSettings();
/// A firm shot up the table.
Strike usualStrike();

} // namespace carom
