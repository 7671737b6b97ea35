#pragma once

#include "physics/model/measurements/Samples.h"

namespace carom {

/// The value of the last digit that any of the values needs, or `finest` if they need more than six decimals.
double lastDigitOfValues(std::span<const double> values, double finest = 1e-6);

/// The step to which the times were rounded: their last digit, or the duration of a video's frame if they are all whole
/// frames apart. It is zero if there is none above a microsecond.
Seconds timeResolutionOf(Samples samples);

/// Times such as 0.03, 0.07, 0.10 are those of an even clock, rounded. This gives the clock's own times, or else the
/// samples as they are.
std::vector<Vec2> withEvenTimes(Samples samples);

} // namespace carom
