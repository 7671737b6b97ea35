#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// Inhwan Han, "Dynamics in carom and three cushion billiards" (2005): one impulse, with restitution fitted to the
/// speed and friction to the angle of approach.
inline Impact reboundByHan(const Contact& contact, const Constants&)
{
    const Vec3 towardsCushion = unit(horizontal(contact.normal));
    const MetresPerSecond approach = dot(contact.a.velocity, towardsCushion);
    const double angle = std::atan2(length(across(contact.a.velocity, towardsCushion)), approach);
    const double restitution = std::max(0.39, 0.39 + 0.257 * approach - 0.044 * approach * approach);
    return coulombImpact(contact, restitution, 0.471 - 0.241 * angle);
}

constexpr ContactModel han2005 = {{"han_2005", CAROM_TEXT("Han 2005: measured"),
                                   CAROM_TEXT("Bounce and friction come from measurements, not from the sliders.")},
                                  reboundByHan};

} // namespace carom::billiards
