#include "physics/bench/PhaseRule.h"

#include <algorithm>

namespace carom::bench {

PhaseRule::PhaseRule(const Contact& contact, MetresPerSecond reversalSpeed, Metres touch)
    : m_frequency(std::sqrt(contact.law.bumper.stiffness / contact.law.reducedMass))
    , m_recoversBelow(-reversalSpeed)
    // A heavily damped bumper creeps towards rest without ever turning. Once it is this slow, the swing that is left
    // without the damper stays below the turn speed, and the steps need no longer be short enough for the damper.
    , m_squashesAbove(-reversalSpeed / (2 * std::max(1.0, 2 * contact.law.damperShare * contact.law.dampingRatio)))
    , m_pushesAbove(contact.law.sticks() ? reversalSpeed
                                         : m_frequency * touch + 2 * contact.law.dampingRatio * reversalSpeed)
{
}

MetresPerSecond PhaseRule::forceAsSpeed(const Contact& contact, const ContactPoint& point) const
{
    // Within its permanent set a bumper is not touched, so the damper cannot push before the spring does.
    const MetresPerSecond rate = contact.permanentSet > 0 ? std::min(0.0, point.rate) : point.rate;
    return (point.elasticity.force + contact.law.damping(point) * rate) / (m_frequency * contact.law.reducedMass);
}

MetresPerSecond PhaseRule::margin(const Contact& contact, const ContactPoint& point) const
{
    const MetresPerSecond pressed = m_frequency * point.squash;
    if (contact.isSpring)
        return pressed;
    if (contact.phase == Phase::Squashing)
        return std::min(pressed, point.rate - m_recoversBelow);
    if (contact.phase == Phase::Recovering)
        return contact.law.sticks() ? -1 : std::min(m_squashesAbove - point.rate, forceAsSpeed(contact, point));
    const bool joinsWhenClosing = contact.law.sticks() && (contact.permanentSet == 0 || point.elasticity.force > 0);
    return std::min(pressed, m_pushesAbove - (joinsWhenClosing ? point.rate : forceAsSpeed(contact, point)));
}

Phase PhaseRule::phaseFor(const Contact& contact, const ContactPoint& point) const
{
    if (margin(contact, point) > 0)
        return contact.phase;
    if (point.squash <= 0)
        return Phase::Clear;
    if (point.rate >= m_squashesAbove)
        return Phase::Squashing;
    if (contact.law.sticks())
        return contact.phase == Phase::Squashing ? Phase::Joined : Phase::Unloaded;
    return forceAsSpeed(contact, point) > 0 ? Phase::Recovering : Phase::Unloaded;
}

} // namespace carom::bench
