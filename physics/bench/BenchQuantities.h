#pragma once

#include "physics/core/QuantitySpec.h"

namespace carom::bench {

/// The curves and the measurements that the bench has besides those of every scene.
std::vector<QuantitySpec> benchQuantities();

} // namespace carom::bench
