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
    bool isRepeat = false; ///< The two met a moment ago, so this impact is reported but not counted.

    static Meeting between(Disk& first, Disk& second);
    static Meeting withWall(Disk& disk, Side side, const World& world);

    MetresPerSecond closingSpeed() const { return dot(b ? a->velocity - b->velocity : a->velocity, normal); }
    Metres overlap() const { return a->radius + (b ? b->radius : 0) - distance; }
};

/// One of several impacts that act together. It is made before the velocities change.
struct JointImpact {
    JointImpact(const Meeting& pair, double pairRestitution);

    /// True if the pair was closing, or was driven together by the other impacts.
    bool isCollision() const;

    Meeting meeting;
    double restitution;
    MetresPerSecond closingSpeed;
    std::array<BallState, 2> before;
    NewtonSeconds impulse = 0; ///< Its size, once it is known.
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
    /// Books, counts and reports impacts whose velocities have already been changed.
    void reportTogether(std::span<const JointImpact> impacts);
    bool wasToldToStop() const { return m_wasToldToStop; }

private:
    void count(const Meeting& meeting);
    /// Completes the event with what the meeting says, and tells the listener.
    void report(const Meeting& meeting, Event& event);

    World& m_world;
    EventListener* m_listener;
    bool m_wasToldToStop = false;
};

} // namespace carom::disks
