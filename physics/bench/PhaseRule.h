#pragma once

#include "physics/bench/Contact.h"

namespace carom::bench {

/// Tells when a contact leaves its phase, and for which. The thresholds lie just above the noise of the integration,
/// so that a contact at rest does not switch for ever. Their effect on an impact is of second order in them.
class PhaseRule {
public:
    /// `reversalSpeed` is the dδ/dt beyond which the contact counts as recovering, and `touch` the overlap that
    /// rounding cannot fake.
    PhaseRule(const Contact& contact, MetresPerSecond reversalSpeed, Metres touch);

    /// A speed that is above zero while the phase holds, and passes smoothly through zero where it ends.
    MetresPerSecond margin(const Contact& contact, const ContactPoint& point) const;
    /// The contact's own phase while that holds.
    Phase phaseFor(const Contact& contact, const ContactPoint& point) const;

private:
    /// F = k δ + c dδ/dt, divided by √(k μ) to make it a speed.
    MetresPerSecond forceAsSpeed(const Contact& contact, const ContactPoint& point) const;

    double m_frequency; ///< ω = √(k / μ)
    MetresPerSecond m_recoversBelow;
    MetresPerSecond m_squashesAbove;
    MetresPerSecond m_pushesAbove;
};

} // namespace carom::bench
