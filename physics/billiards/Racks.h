#pragma once

#include "physics/billiards/Table.h"
#include "physics/core/Ball.h"
#include "physics/core/Random.h"

namespace carom::billiards {

/// The balls of the rack with this key: "cue" first, then "1", "2", … The random numbers vary the tiny gaps.
std::vector<BallSpec> rackedBalls(std::string_view rack, const Table& table, Random& random);

} // namespace carom::billiards
