#pragma once

#include "physics/core/Event.h"
#include "physics/disks/World.h"

namespace carom::disks {

/// Balls that meet more slowly than this only touch: it is rounding, not a collision.
constexpr MetresPerSecond minCollisionSpeed = 1e-9;

/// Ball A meeting ball B or a wall, both already brought to the present.
struct ContactPair {
    Disk* a = nullptr;
    Disk* b = nullptr; ///< Null for a wall.
    Vec2 normal; ///< From A towards what it meets.
    Metres distance = 0; ///< From A's centre to B's, or to the wall.
    bool isResting = false; ///< The two already rest on each other, so their impacts are not counted.
    bool isRepeat = false; ///< The two met a moment ago, so this impact is reported but not counted.

    static ContactPair between(Disk& first, Disk& second);
    static ContactPair withWall(Disk& disk, Side side, const World& world);

    MetresPerSecond closingSpeed() const { return dot(b ? a->velocity - b->velocity : a->velocity, normal); }
    Metres overlap() const { return a->radius + (b ? b->radius : 0) - distance; }
};

/// One of several impacts that act together. It is made before the velocities change.
struct JointImpact {
    JointImpact(const ContactPair& contact, double pairRestitution);

    /// True if the pair was closing, or was driven together by the other impacts.
    bool isCollision() const;

    ContactPair pair;
    double restitution;
    MetresPerSecond closingSpeed;
    std::array<BallState, 2> before;
    NewtonSeconds impulse = 0; ///< Its size, once it is known.
};

/// Carries out impacts, books and counts them, and tells the listener.
class ImpactResolver {
public:
    struct Options {
        /// With a value b, each ball's normal velocity changes by b times the closing speed, whatever the masses.
        std::optional<double> bounce;
        /// Whether events give the pair's overlap. Where impacts are found at their instant, it is only rounding.
        bool reportsOverlap;
    };

    ImpactResolver(World& world, EventListener* listener, Options options = {})
        : m_world(world)
        , m_listener(listener)
        , m_options(options)
    {
    }

    /// Does nothing when the two are already parting.
    void collide(const ContactPair& pair);
    /// Books, counts and reports impacts whose velocities have already been changed.
    void reportTogether(std::span<const JointImpact> impacts);
    bool isStopRequested() const { return m_isStopRequested; }

private:
    void count(const ContactPair& pair);
    /// Fills in the event's geometry and its states afterwards, and tells the listener.
    void report(const ContactPair& pair, Event& event);

    World& m_world;
    EventListener* m_listener;
    Options m_options;
    bool m_isStopRequested = false;
};

} // namespace carom::disks
