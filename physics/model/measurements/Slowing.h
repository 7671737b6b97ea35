#pragma once

#include "physics/model/measurements/Samples.h"

#include <array>

namespace carom {

/// The dry friction that best explains one body's path on both sides of an impact. Times count from the impact.
struct Slowing {
    double deceleration = 0; ///< In the unit of the measurements for each s².
    bool restsBefore = false; ///< The body lay still until it was hit, so its velocity before is only noise.

    /// `axes` holds the body's x, and its y if it has one. `stretches` are the times of free motion before and after
    /// the impact, and `velocities` those at the impact. A slowing that the noise could hide is given as none.
    static Slowing measure(std::span<const Samples> axes, Seconds impact, const std::array<Range, 2>& stretches,
                           const std::array<Vec2, 2>& velocities);

    /// Of a body that has this velocity at the impact. A negative time lies before it.
    Vec2 displacement(Vec2 velocity, Seconds time) const;
    Vec2 earlierVelocity(Vec2 velocity, Seconds time) const;
    Slowing scaled(double factor) const { return {deceleration * factor, restsBefore}; }
};

} // namespace carom
