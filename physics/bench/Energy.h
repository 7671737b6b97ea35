#pragma once

#include "physics/bench/Step.h"

namespace carom::bench {

/// The kinetic and potential energy at the world's instant.
Joules energyOf(const World& world);
/// At a point of the step that starts at the world's instant.
Ledger ledgerAt(const World& world, const Step& step, double theta);

} // namespace carom::bench
