#pragma once

#include "physics/model/scenario/Measurements.h"

namespace carom {

/// The table of these measurements: the one that was kept with them, or else one that is made from their points.
SourceTable sourceTableOf(const Measurements& measurements);

} // namespace carom
