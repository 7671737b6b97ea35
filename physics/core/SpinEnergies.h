#pragma once

#include "physics/core/QuantitySpec.h"

namespace carom {

bool hasBallThatCanTurn(const Engine& engine);

/// The rows `translation` and `rotation`, which split the kinetic energy, for every scene whose balls can turn.
std::vector<QuantitySpec> spinEnergies();

} // namespace carom
