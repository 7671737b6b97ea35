#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// A landing: one impulse with the slate's restitution and the cloth's sliding friction, as in pooltool.
inline Impact bounceOnTable(const Contact& contact, const Constants& constants)
{
    // A lower bounce ends on the cloth; otherwise there would be endlessly many.
    constexpr Metres minBounceHeight = 0.005;

    Impact impact = coulombImpact(contact, constants.tableRestitution, constants.slidingFriction);
    MetresPerSecond& rise = impact.after.a.velocity.z;
    if (rise * rise < 2 * constants.gravity * minBounceHeight) {
        impact.energyLost += 0.5 * contact.a.mass * rise * rise;
        impact.impulse.z -= rise;
        impact.restitution = 0;
        rise = 0;
    }
    return impact;
}

} // namespace carom::billiards
