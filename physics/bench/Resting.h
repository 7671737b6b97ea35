#pragma once

#include "physics/bench/Apparatus.h"

#include <span>

namespace carom::bench {

/// Of a ball that is given no radius, as in the disk scenes.
constexpr Metres standardRadius = 0.18;

/// Where a disk settles that the user has put at `wanted`: clear of the barriers and of the `others`, and touching a
/// barrier that is within `snap` of it. If there is no room nearby, the place still overlaps something.
Vec2 restingPlace(Vec2 wanted, Metres radius, std::span<const Barrier> barriers, std::span<const BallState> others,
                  Metres snap);

} // namespace carom::bench
