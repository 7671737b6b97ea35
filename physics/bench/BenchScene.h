#pragma once

#include "physics/bench/Arc.h"
#include "physics/bench/BenchCommands.h"
#include "physics/bench/BenchLimits.h"
#include "physics/bench/BodyProperties.h"
#include "physics/bench/ContactDetails.h"
#include "physics/bench/Resting.h"
#include "physics/core/SceneSpec.h"

namespace carom::bench {

/// The lab bench: carts, pucks, strings and slopes, with collisions that take time.
const SceneSpec& scene();

/// The barriers, strings, springs and lasting contacts of an engine that this scene has started.
Apparatus apparatusOf(const Engine& engine);
/// Each force on each of its bodies. Those of the track are among them, and those across a table are not.
std::vector<BodyForce> forcesOf(const Engine& engine);

} // namespace carom::bench
