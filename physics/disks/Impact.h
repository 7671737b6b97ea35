#pragma once

#include "physics/core/Event.h"
#include "physics/disks/World.h"

namespace carom::disks {

/// Balls that meet more slowly than this only touch: it is rounding, not a collision.
constexpr MetresPerSecond slowestCollision = 1e-9;

/// Ball A meeting ball B or a wall, both already brought to the present.
struct Meeting {
    Disk* a = nullptr;
    Disk* b = nullptr; ///< Null for a wall.
    Vec2 normal; ///< From A towards what it meets.
    Metres distance = 0; ///< From A's centre to B's, or to the wall.
    bool isResting = false; ///< The two already rest on each other, so their impacts are not counted.

    static Meeting between(Disk& first, Disk& second);
    static Meeting withWall(Disk& disk, Side side, const World& world);

    MetresPerSecond closingSpeed() const { return dot(b ? a->velocity - b->velocity : a->velocity, normal); }
    Metres overlap() const { return a->radius + (b ? b->radius : 0) - distance; }
};

/// Carries out impacts, books and counts them, and tells the listener.
class Collider {
public:
    Collider(World& world, EventListener* listener)
        : m_world(world)
        , m_listener(listener)
    {
    }

    /// Does nothing when the two are already parting.
    void collide(const Meeting& meeting);
    bool wasToldToStop() const { return m_wasToldToStop; }

private:
    World& m_world;
    EventListener* m_listener;
    bool m_wasToldToStop = false;
};

} // namespace carom::disks
