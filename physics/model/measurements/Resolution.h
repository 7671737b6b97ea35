#pragma once

#include "physics/model/measurements/Samples.h"

namespace carom {

/// The step to which the times were rounded: their last digit, or the duration of a video's frame if they are all whole
/// frames apart. It is zero if there is none above a microsecond.
Seconds timeResolutionOf(Samples samples);

/// Times such as 0.03, 0.07, 0.10 are those of an even clock, rounded. This gives the clock's own times, or else the
/// samples as they are.
std::vector<Vec2> withEvenTimes(Samples samples);

} // namespace carom
