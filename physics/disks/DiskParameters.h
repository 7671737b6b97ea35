#pragma once

#include "physics/core/Parameters.h"

namespace carom::disks {

/// The rows that every disk scene has, with all forces off. A scene then sets its own defaults.
std::vector<ParameterSpec> commonParameters();

/// The `bounce` row of the `collisions` scene, which is a twin of `restitution`: b = (1 + e)/2.
ParameterSpec bounceParameter();

} // namespace carom::disks
