#pragma once

#include "exact/ContactList.h"
#include "exact/ContactSolver.h"

namespace carom::disks {

/// One tick's work on one group of balls that rest on each other.
///
/// The solver makes each ball's mean velocity over the tick respect its contacts. What a contact bore in the last tick
/// too is then held as a force, and only the rest is a sudden impulse. So a ball in a pile is on a parabola like any
/// other, and one that is at rest has no velocity at any instant.
class Pile {
public:
    Pile(World& world, const Scales& scales, const ContactList& lastContacts);

    void clear();
    /// Brings the ball to the present, and gives its number in this pile.
    Index addBall(Index ball);
    void addContact(Index first, Index second, Vec2 normal, Metres gap);
    void addWallContact(Index member, Side side, Metres gap);

    std::span<const Index> balls() const { return m_balls; }
    /// Sets the balls' velocities and supports, and appends the contacts.
    Effort solve(std::vector<Contact>& contacts);
    /// True if the pile moves too slowly for anyone to see.
    bool isQuiet() const;
    void putToSleep();

private:
    /// A solver's row, and what goes with it.
    struct Link {
        Contact contact;
        ContactSolver::Row row;
        Metres gap = 0;
    };

    void addLink(Index first, Index second, Partner partner, Vec2 normal, Metres gap, Metres smallerRadius);
    MetresPerSecond quietSpeed() const;
    void loadSolver();
    void pinToWall(const Link& link);

    World& m_world;
    const Scales& m_scales;
    const ContactList& m_lastContacts;
    std::vector<Index> m_balls;
    std::vector<Vec2> m_unsupported; ///< Each ball's acceleration without its contacts.
    std::vector<Link> m_links;
    ContactSolver m_solver;
    double m_worstOverlap = 0; ///< In radii.
};

} // namespace carom::disks
