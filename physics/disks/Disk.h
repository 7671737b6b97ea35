#pragma once

#include "physics/core/Ball.h"

namespace carom::disks {

/// A disk's place in the world's list. Unlike its key, it changes when an older disk is removed.
using Index = std::int32_t;

/// What placing and searching need to know of a disk.
struct Circle {
    Vec2 centre;
    Metres radius = 0;
};

/// What the exact method does with a disk.
enum class Phase : std::uint8_t {
    Free, ///< It flies, or slides along a wall.
    InPile, ///< It rests on another ball, or another on it.
    Asleep, ///< Its whole pile has come to rest.
};

/// One ball. Foreseeing an impact reads only the first 64 bytes, which are one cache line.
struct alignas(64) Disk {
    Vec2 position; ///< At `since`.
    Vec2 velocity; ///< At `since`.
    Vec2 acceleration; ///< Held from `since` on.
    Seconds since = 0;
    Metres radius = 0;

    Kilograms mass = 0;
    Vec2 home;
    Vec2 pull; ///< The pointer's part of the acceleration.
    Vec2 support; ///< The part of the acceleration that comes from resting on other balls.
    BallKey key = 0;
    Phase phase = Phase::Free;
    bool hasOwnRadius = false;
    bool hasOwnMass = false;
    bool hasOwnHome = false;

    Vec2 travelIn(Seconds elapsed) const { return elapsed * (velocity + 0.5 * elapsed * acceleration); }
    Vec2 positionAt(Seconds time) const { return position + travelIn(time - since); }
    Vec2 velocityAt(Seconds time) const { return velocity + (time - since) * acceleration; }

    /// As it was at `since`.
    BallState state() const
    {
        return {.position = withHeight(position),
                .velocity = withHeight(velocity),
                .spin = {},
                .radius = radius,
                .mass = mass,
                .key = key};
    }

    /// Puts it somewhere by hand, away from whatever held it.
    void placeAt(Vec2 place)
    {
        position = place;
        support = {};
        phase = Phase::Free;
    }
};

} // namespace carom::disks
