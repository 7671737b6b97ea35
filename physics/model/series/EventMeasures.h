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
    double momentumScale = 0; ///< The sum of each ball's greater momentum, before or after, in kg·m/s.
    Joules energyBefore = 0;
    Joules energyAfter = 0;

    // Of a contact that took time.
    Newtons meanForce = 0;
    Joules energyReturned = 0;
    double recoveryAngle = 0; ///< θ in Δt = (π/2 + θ) √(μ/k).
    MetresPerSecond partingSpeed = 0;
    /// Whether the area under its force is each body's whole change of momentum, to the figures that are shown. It is
    /// not if weight, a string or another contact acted too, or if the force turned while it acted.
    bool isWholeImpulse = false;
    /// Whether, besides, it was a collision within the bumper's travel, so that the closed forms hold.
    bool isLone = false;

    Joules energyDrop() const { return energyBefore - energyAfter; }

    /// How high a body on a string swings that sets off at this speed from its lowest point.
    static Metres riseFor(MetresPerSecond speed, double gravity) { return speed * speed / (2 * gravity); }
    static EventMeasures of(const Event& event);
};

} // namespace carom
