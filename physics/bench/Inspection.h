#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"
#include "physics/core/CardValues.h"

namespace carom::bench {

/// What the formula cards show of one body at a point of the step: its bumper, its friction, its spin, and its spring
/// or string.
CardValues inspectBody(const World& world, const Groups& groups, const Step& step, double theta, Index body);

} // namespace carom::bench
