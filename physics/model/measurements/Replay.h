#pragma once

#include "physics/model/measurements/Fit.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

/// The scenario that replays a fitted experiment, with the measurements shifted and calibrated to lie on its curves.
Scenario replayOf(const Fit& fit, Measurements measurements);

} // namespace carom
