#pragma once

#include "physics/bench/Forces.h"
#include "physics/core/CardValues.h"

namespace carom::bench {

/// What the formula cards show of one body at a point of the step: its bumper, its friction, its spin, and its spring
/// or string.
CardValues inspectBody(const StepPoint& at, Index body);

} // namespace carom::bench
