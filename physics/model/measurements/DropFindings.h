#pragma once

#include "physics/model/measurements/Fit.h"

namespace carom {

/// Writes the findings and the notes of a fit whose motion is a `FittedDrop`.
void describeDrop(Fit& fit, const Measurements& measurements);

} // namespace carom
