#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <cstddef>

namespace carom::bench {

/// The coordinates of a body that are integrated, and their rates. The position is an offset from where the body stood
/// at the start of the step. Overlaps are worked out from these small offsets, because rounding the positions
/// themselves would put noise into a stiff bumper's force.
struct BodyState {
    Vec2 offset;
    Vec2 velocity;
    /// From +x towards +y. Few bodies have a spin that changes, so it has its own place in the integrator's state.
    RadiansPerSecond spin = 0;

    /// How many numbers the offset and the velocity take in the integrator's state vector.
    static constexpr std::size_t size = 4;

    static BodyState unpack(const double* values) { return {{values[0], values[1]}, {values[2], values[3]}}; }
    void pack(double* values) const
    {
        values[0] = offset.x;
        values[1] = offset.y;
        values[2] = velocity.x;
        values[3] = velocity.y;
    }
};

/// The vector turned by a right angle from +x towards +y. Of a contact's normal, this is its tangent.
constexpr Vec2 perpendicular(Vec2 vector)
{
    return {-vector.y, vector.x};
}

} // namespace carom::bench
