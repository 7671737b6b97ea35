#pragma once

#include "physics/core/Event.h"

#include <algorithm>

namespace carom {

/// Sums over the one or two balls that took part in an event.
struct EventTotals {
    Vec3 momentumBefore;
    Vec3 momentumAfter;
    double momentumScale = 0; ///< The sum of each ball's greater momentum, before or after, in kg·m/s.
    Joules energyBefore = 0;
    Joules energyAfter = 0;
    /// The greatest speed of a centre, before or after, or of a spinning surface before.
    MetresPerSecond speedScale = 0;

    explicit EventTotals(const Event& event)
    {
        for (std::size_t index = 0; index < event.ballCount(); ++index) {
            const BallState& before = event.before[index];
            const BallState& after = event.after[index];
            momentumBefore += before.momentum();
            momentumAfter += after.momentum();
            momentumScale += std::max(length(before.momentum()), length(after.momentum()));
            energyBefore += before.kineticEnergy();
            energyAfter += after.kineticEnergy();
            speedScale = std::max(
                {speedScale, length(before.velocity), length(after.velocity), before.radius * length(before.spin)});
        }
    }

    Joules energyDrop() const { return energyBefore - energyAfter; }
};

} // namespace carom
