#pragma once

#include "physics/disks/exact/ContactList.h"
#include "physics/disks/exact/ContactSolver.h"
#include "physics/disks/exact/Integrator.h"

namespace carom::disks {

enum class Jam : std::uint8_t {
    None,
    Fresh,
    Persistent, ///< The solver has failed to stop it several times.
};

/// One tick's work on one island: a group of balls that rest on each other, which the manual calls a pile.
///
/// The solver makes each ball's mean velocity over the tick respect its contacts. The contacts' impulses are then held
/// as forces, so a ball in an island is on a parabola like any other, and one at rest has no velocity at any instant.
class Island {
public:
    struct Workspace {
        std::vector<Index> balls;
        std::vector<Vec2> unsupported;
        ContactSolver solver;
    };

    Island(World& world, const Tolerances& tolerances, const Integrator& integrator, const ContactList& lastContacts,
           Workspace& workspace);

    void clear();
    /// Brings the ball to the present, and gives its number in this island.
    Index addBall(Index ball);
    void addContact(Index first, Index second, const Vec2& normal, Metres gap);
    void addWallContact(Index member, Side side, Metres gap);
    /// Records that the member is in a jam, which this tick must stop.
    void markJammed(Index member, Jam jam);
    /// Makes this island use the sleep threshold of the large sleeping island beside it. With its own stricter one, a
    /// few balls in a hollow of that island could creep on for minutes.
    void markBesideLargeSleeper() { m_isBesideLargeSleeper = true; }

    bool isLarge() const;
    std::span<const Index> balls() const { return m_balls; }
    /// Sets the balls' velocities and supports, and appends the contacts.
    Effort solve(std::vector<Contact>& contacts);
    /// True if the island moves too slowly for anyone to see.
    bool isQuiet() const;
    /// Also stops the free neighbours that only creep, since one of them could keep the scene from resting for minutes.
    void putToSleep(std::span<const Index> freeNeighbours);

private:
    Disk& diskOf(std::size_t member) const { return m_world.disks[m_balls[member]]; }
    NewtonSeconds lastImpulse(Index ball, ContactTarget target) const;
    MetresPerSecond quietSpeed() const;
    double sizeFactor() const;
    void changeVelocity(std::size_t member, Vec2 velocity);
    void lockTogether();
    Range massRange() const;
    bool isDrifting() const;
    void loadBodies(Kilograms minMass);
    Effort solveRigidly(Range masses);
    Effort solveIteratively(Range masses);
    void addCompliance();
    void restoreMomentum(Vec2 wanted);
    Vec2 solverMomentum() const;
    void dampIfSettling();
    Vec2 steadyAcceleration(std::size_t member) const;
    std::optional<Vec2> accelerationAfterJolt() const;
    Vec2 sharedAcceleration() const;
    void setPaths();
    void setRigidPaths();
    void notePressureOnWalls();
    void holdOnWalls();

    World& m_world;
    const Tolerances& m_tolerances;
    const Integrator& m_integrator;
    const ContactList& m_lastContacts;
    std::vector<Index>& m_balls;
    std::vector<Vec2>& m_unsupported; ///< Each ball's acceleration without its contacts.
    ContactSolver& m_solver;
    double m_worstOverlap = 0; ///< In radii.
    bool m_pressesOnWall = false;
    bool m_isJammed = false;
    bool m_isBesideLargeSleeper = false;
    std::vector<Index> m_locked; ///< The members that are in a persistent jam.
};

} // namespace carom::disks
