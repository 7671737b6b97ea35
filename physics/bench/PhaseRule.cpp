#include "physics/bench/PhaseRule.h"

#include <algorithm>

namespace carom::bench {

PhaseRule::PhaseRule(const Contact& contact, MetresPerSecond turnSpeed, Metres touch)
    : m_frequency(std::sqrt(contact.bumper.stiffness / contact.reducedMass))
    , m_recoversBelow(-turnSpeed)
    // A heavily damped bumper creeps towards rest without ever turning. Once it is this slow, the swing that is left
    // without the damper stays below the turn speed, and the steps need no longer be short enough for the damper.
    , m_squashesAbove(-turnSpeed / (2 * std::max(1.0, 2 * contact.damperShare * contact.dampingRatio)))
    , m_pushesAbove(contact.sticks() ? turnSpeed : m_frequency * touch + 2 * contact.dampingRatio * turnSpeed)
{
}

MetresPerSecond PhaseRule::push(const Contact& contact, const Reading& reading) const
{
    // Within its permanent set a bumper is not touched, so the damper cannot push before the spring does.
    const MetresPerSecond rate = contact.permanentSet > 0 ? std::min(0.0, reading.rate) : reading.rate;
    return (reading.elasticity.force + contact.damping(reading) * rate) / (m_frequency * contact.reducedMass);
}

MetresPerSecond PhaseRule::margin(const Contact& contact, const Reading& reading) const
{
    const MetresPerSecond pressed = m_frequency * reading.squash;
    if (contact.isSpring)
        return pressed;
    if (contact.phase == Phase::Squashing)
        return std::min(pressed, reading.rate - m_recoversBelow);
    if (contact.phase == Phase::Recovering)
        return contact.sticks() ? -1 : std::min(m_squashesAbove - reading.rate, push(contact, reading));
    const bool joinsWhenClosing = contact.sticks() && (contact.permanentSet == 0 || reading.elasticity.force > 0);
    return std::min(pressed, m_pushesAbove - (joinsWhenClosing ? reading.rate : push(contact, reading)));
}

Phase PhaseRule::phaseFor(const Contact& contact, const Reading& reading) const
{
    if (margin(contact, reading) > 0)
        return contact.phase;
    if (reading.squash <= 0)
        return Phase::Clear;
    if (reading.rate >= m_squashesAbove)
        return Phase::Squashing;
    if (contact.sticks())
        return contact.phase == Phase::Squashing ? Phase::Joined : Phase::Slack;
    return push(contact, reading) > 0 ? Phase::Recovering : Phase::Slack;
}

} // namespace carom::bench
