#pragma once

#include "physics/core/Event.h"

namespace carom::billiards {

/// The table's own part of an impact with a ball, a cushion or the slate.
struct ImpactDetails final : EventDetails {
    double friction = 0; ///< The coefficient that acted.
    MetresPerSecond slipSpeed = 0; ///< Between the surfaces at first touch.
    NewtonSeconds frictionImpulse = 0; ///< The size of the impulse on A across the normal.

    void addCardValues(const Event& event, CardValues& values) const override;
};

} // namespace carom::billiards
