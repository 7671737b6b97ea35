#pragma once

#include "physics/core/Event.h"

namespace carom {

/// The quantities that follow from an event's record. Totals are over the one or two balls that took part.
struct EventMeasures {
    Metres pushBack = 0; ///< How far Euler's method moves each ball to remove the overlap.
    double bounce = 0; ///< b = (1 + e) / 2.
    MetresPerSecond normalSpeedAfter = 0; ///< A's velocity along the normal, after the event.
    MetresPerSecond normalSpeedChange = 0; ///< The size of the change in A's velocity along the normal.
    MetresPerSecond horizontalNormalSpeed = 0; ///< A's velocity along the normal's horizontal part, before the event.
    double incidence = 0; ///< In radians, between A's horizontal velocity and the normal's horizontal part.
    std::array<Vec3, 2> momentumChange = {}; ///< The whole impulse on A, and that on B.
    Vec3 momentumBefore;
    Vec3 momentumAfter;
    double momentumScale = 0; ///< The sum of the sizes of the momenta before, in kg·m/s.
    Joules energyBefore = 0;
    Joules energyAfter = 0;

    Joules energyDrop() const { return energyBefore - energyAfter; }

    static EventMeasures of(const Event& event);
};

} // namespace carom
