#pragma once

#include "physics/bench/Groups.h"

#include <deque>

namespace carom::bench {

/// Starts a contact's record of a collision.
void beginRecord(const World& world, Contact& contact);

/// Moves contacts to new phases at one instant, and collects the collisions that end there.
class PhaseSwitcher {
public:
    /// `groups` must describe the world whenever a member is called.
    PhaseSwitcher(World& world, const Groups& groups);

    void moveTo(Contact& contact, Phase phase);
    /// For after a jump in the velocities, which can end any contact's phase.
    void reviewAll();
    /// Whether the bodies that could be lying on a contact are heavy enough to explain this force without a blow.
    bool isWeight(const Contact& contact, Newtons force) const;
    /// Ends the collision of a contact that will go on carrying a weight.
    void endLanding(Contact& contact);
    /// Ends the collisions whose force has begun to rise again without having fallen to zero.
    void endLandingsWithoutRebound();
    /// Ends the collisions of the bodies that have fallen asleep while friction holds them against something.
    void endHeldCollisions();
    /// Notes that the rope of this body has come taut, with the states of its two bodies before that.
    void addJerk(Index body, const std::array<BallState, 2>& before, NewtonSeconds impulse);

    /// Whether two bodies have been joined since the last call.
    bool takeHasJoined();
    /// Adds the finished collisions, with the states that all of the instant's changes have left.
    void report(std::deque<Event>& events);

private:
    bool isCollision(const Contact& contact) const;
    void finishRecord(const Contact& contact, const ContactPoint& point);

    World& m_world;
    const Groups& m_groups;
    std::vector<Event> m_finished;
    bool m_hasJoined = false;
};

} // namespace carom::bench
