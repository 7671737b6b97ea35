#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// Brings a world whose disks are at the present from one set of parameters to another: adds, removes and resizes
/// balls, and makes room for them. If they cannot fit, throws a Refusal that names the nearest value that can.
void applySettings(World& world, const Parameters& from, const Parameters& to);

} // namespace carom::disks
