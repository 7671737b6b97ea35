#pragma once

#include "physics/billiards/Strategies.h"

namespace carom::billiards {

/// An impact by Newton's law of restitution, with a given impulse along the surface. On a sphere the two do not
/// disturb each other, so each has its own loss.
inline Impact rigidImpact(const Contact& contact, double restitution, double friction, Vec3 frictionImpulse)
{
    const MetresPerSecond closing = contact.closingSpeed();
    const double share = contact.massShare();
    Impact impact = {.after = contact, .restitution = restitution, .friction = friction};
    impact.impulse = frictionImpulse - (1 + restitution) * share * closing * contact.normal;
    impact.after.exchange(impact.impulse);

    const Vec3 meanSlip = contact.slip() + (0.5 * surfaceYield / share) * frictionImpulse;
    const double normalLoss = 0.5 * share * (1 - restitution * restitution) * closing * closing;
    impact.energyLost = contact.a.mass * (normalLoss - dot(frictionImpulse, meanSlip));
    return impact;
}

/// The surfaces slip throughout under Coulomb friction, unless a smaller impulse makes them grip.
inline Impact coulombImpact(const Contact& contact, double restitution, double friction)
{
    const double share = contact.massShare();
    const MetresPerSecond normalImpulse = (1 + restitution) * share * contact.closingSpeed();
    return rigidImpact(contact, restitution, friction,
                       frictionAgainst(contact.slip(), friction * normalImpulse, surfaceYield / share));
}

} // namespace carom::billiards
