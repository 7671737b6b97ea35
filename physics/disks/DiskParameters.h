#pragma once

#include "physics/core/Parameters.h"

namespace carom::disks {

/// The rows that every disk scene has, with all forces off. A scene then sets its own defaults.
std::vector<ParameterSpec> commonParameters();

/// The `collisions` scene's other view of restitution.
ParameterSpec bounceParameter();

} // namespace carom::disks
