#pragma once

#include "physics/core/SceneSpec.h"

namespace carom::bench {

/// The lab bench: carts, pucks, strings and slopes, with collisions that take time.
const SceneSpec& scene();

} // namespace carom::bench
