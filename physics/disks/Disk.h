#pragma once

#include "physics/core/Ball.h"

namespace carom::disks {

/// A disk's place in the world's list. Unlike its key, it changes when an older disk is removed.
using Index = std::int32_t;

/// A disk's shape alone, which is all that placement and the grid need.
struct Circle {
    Vec2 centre;
    Metres radius = 0;
};

/// Whether the exact method moves a disk from event to event, with the contact solver, or not at all.
enum class SleepState : std::uint8_t {
    Free, ///< It flies, or slides along a wall.
    InIsland, ///< It rests on another ball, or another on it.
    Asleep, ///< Its whole island has come to rest.
};

/// One ball. Predicting an impact reads only the first 64 bytes, which are one cache line.
struct alignas(64) Disk {
    Vec2 position; ///< At `stateTime`.
    Vec2 velocity; ///< At `stateTime`.
    Vec2 acceleration; ///< Held from `stateTime` on.
    Seconds stateTime = 0;
    Metres radius = 0;

    Kilograms mass = 0;
    Vec2 home;
    Vec2 pull; ///< The pointer's part of the acceleration.
    Vec2 support; ///< The part of the acceleration that comes from resting on other balls.
    BallKey key = 0;
    SleepState sleepState = SleepState::Free;
    bool hasOwnRadius = false;
    bool hasOwnMass = false;
    bool hasOwnHome = false;

    Vec2 travelIn(Seconds elapsed) const { return elapsed * (velocity + 0.5 * elapsed * acceleration); }
    Vec2 positionAt(Seconds time) const { return position + travelIn(time - stateTime); }
    Vec2 velocityAt(Seconds time) const { return velocity + (time - stateTime) * acceleration; }

    /// A copy that has followed its parabola to that time.
    Disk at(Seconds time) const
    {
        Disk later = *this;
        later.position = positionAt(time);
        later.velocity = velocityAt(time);
        later.stateTime = time;
        return later;
    }

    /// As it was at `stateTime`.
    BallState state() const
    {
        return {.position = withHeight(position),
                .velocity = withHeight(velocity),
                .spin = {},
                .radius = radius,
                .mass = mass,
                .key = key};
    }

    /// Teleports the disk, which ends whatever contacts supported it.
    void placeAt(Vec2 place)
    {
        position = place;
        support = {};
        sleepState = SleepState::Free;
    }
};

} // namespace carom::disks
