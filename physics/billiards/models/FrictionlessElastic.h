#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// The textbook collision of equal, smooth spheres: they swap their velocities along the line of centres.
inline Impact collideIdeally(const Contact& contact, const Constants&)
{
    Impact impact = rigidImpact(contact, 1, 0, {});
    // An impulse through the centre has no moment, but rounding would leave a trace of one.
    impact.after.a.spin = contact.a.spin;
    if (impact.after.b && contact.b)
        impact.after.b->spin = contact.b->spin;
    return impact;
}

constexpr ContactModel frictionlessElastic = {
    {"frictionless_elastic", CAROM_TEXT("Ideal: smooth, elastic"),
     CAROM_TEXT("The textbook collision: no energy is lost, and each ball keeps its spin.")},
    collideIdeally};

} // namespace carom::billiards
