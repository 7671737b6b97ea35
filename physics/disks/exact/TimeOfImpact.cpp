#include "physics/disks/exact/TimeOfImpact.h"

#include "physics/core/Roots.h"

namespace carom::disks {

Seconds timeOfCurvedImpact(const Approach& approach, Seconds horizon)
{
    const Vec2 d = approach.offset;
    const Vec2 v = approach.velocity;
    const Vec2 a = approach.acceleration;
    const Metres reach = approach.reach;

    // |d + v t + ½ a t²|² − R²
    Polynomial<4> excess = {dot(d, d) - reach * reach, 2 * dot(d, v), dot(v, v) + dot(d, a), dot(v, a), dot(a, a) / 4};
    if (excess[0] <= 2 * reach * touchingGap) {
        // The pair touches or overlaps. A tiny positive gap makes the root finder report only the next time that it
        // closes.
        excess[0] = std::numeric_limits<double>::min();
        if (std::abs(excess[1]) <= 2 * reach * roundingSpeed)
            excess[1] = 0;
        if (excess[1] < 0 || (excess[1] == 0 && excess[2] < 0))
            return 0;
    }

    return firstDownwardRoot(excess, horizon).value_or(never);
}

} // namespace carom::disks
