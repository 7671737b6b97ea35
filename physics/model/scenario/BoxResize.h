#pragma once

#include "physics/model/scenario/Scenario.h"

namespace carom {

/// The experiment in a box of another size. Listed balls and fixed things keep their heights over the floor, or their
/// places on a track. If a ball would then be outside, the whole arrangement is scaled with the box.
/// Throws a Refusal if the balls do not fit.
Experiment withBox(Experiment experiment, Vec2 box);

} // namespace carom
