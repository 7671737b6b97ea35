#pragma once

#include "physics/model/measurements/Fit.h"

namespace carom {

/// The first of the drops that were fitted in one record, with the others listed in it. Bounces that only continue an
/// earlier drop after a gap are no drop of their own.
Fit firstWithOthers(std::vector<Fit> drops);

} // namespace carom
