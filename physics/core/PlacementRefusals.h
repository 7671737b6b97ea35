#pragma once

#include "physics/core/Refusal.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

namespace carom {

// Why a ball cannot be put where it was asked for, in every scene that has a box.

inline Message ballsOverlap(const std::string& id, const std::string& otherId, Metres depth, Metres leastDistance)
{
    return {CAROM_TEXT("Ball “%1” overlaps ball “%2” by %3 m; their centres must be at least %4 m apart."),
            {id, otherId, depth, leastDistance}};
}

inline Message ballTooLarge(const std::string& id, Metres largestRadius)
{
    return {CAROM_TEXT("Ball “%1” is larger than the box; its radius can be at most %2 m."), {id, largestRadius}};
}

/// `low` and `high` are the corners of the region in which its centre may be.
inline Message ballOutsideBox(const std::string& id, Vec2 low, Vec2 high)
{
    return {CAROM_TEXT("Ball “%1” is outside the box; x must be from %2 to %3 m, and y from %4 to %5 m."),
            {id, low.x, high.x, low.y, high.y}};
}

} // namespace carom
