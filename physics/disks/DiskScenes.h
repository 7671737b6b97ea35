#pragma once

#include "physics/core/SceneSpec.h"
#include "physics/disks/DiskCommands.h"

namespace carom::disks {

/// `disks`, `gravity`, `collisions` and `sponge`, in that order.
const std::vector<SceneSpec>& scenes();

} // namespace carom::disks
