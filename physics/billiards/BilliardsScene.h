#pragma once

#include "physics/billiards/Strike.h"
#include "physics/billiards/TableEvents.h"
#include "physics/core/SceneSpec.h"

namespace carom::billiards {

/// In radii from the ball's centre. A real tip slips off beyond this, though the model goes on up to 1.
constexpr double miscueOffset = 0.5;

const SceneSpec& scene();

} // namespace carom::billiards
