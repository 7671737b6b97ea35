#pragma once

#include "physics/model/series/Trails.h"

namespace carom {

using TrailPaths = std::map<BallKey, std::deque<TrailPoint>>;

/// The paths as an observer on the centre of mass saw them, laid out around where that centre is now. Empty unless
/// every ball has a trail, because the earlier places of the centre are then unknown.
TrailPaths pathsAboutCentreOfMass(const Trails& trails, std::span<const BallState> balls);

} // namespace carom
