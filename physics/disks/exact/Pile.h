#pragma once

#include "physics/disks/exact/ContactList.h"
#include "physics/disks/exact/ContactSolver.h"
#include "physics/disks/exact/Scales.h"

namespace carom::disks {

enum class Jam : std::uint8_t {
    None,
    Fresh,
    Stubborn, ///< The solver has failed to stop it several times.
};

/// One tick's work on one group of balls that rest on each other.
///
/// The solver makes each ball's mean velocity over the tick respect its contacts. The contacts' impulses are then held
/// as forces, so a ball in a pile is on a parabola like any other, and one at rest has no velocity at any instant.
class Pile {
public:
    struct Workspace {
        std::vector<Index> balls;
        std::vector<Vec2> unsupported;
        ContactSolver solver;
    };

    Pile(World& world, const Scales& scales, const ContactList& lastContacts, Workspace& workspace);

    void clear();
    /// Brings the ball to the present, and gives its number in this pile.
    Index addBall(Index ball);
    void addContact(Index first, Index second, const Vec2& normal, Metres gap);
    void addWallContact(Index member, Side side, Metres gap);
    /// Takes note that this tick must stop a jam that the member is in, or the jam would go on as before.
    void noteJam(Index member, Jam jam);
    /// A few balls in a hollow of a large pile that sleeps are held to its measure of quiet, or they could creep on.
    void noteLargeSleeper() { m_isBesideLargeSleeper = true; }

    bool isLarge() const;
    std::span<const Index> balls() const { return m_balls; }
    /// Sets the balls' velocities and supports, and appends the contacts.
    Effort solve(std::vector<Contact>& contacts);
    /// True if the pile moves too slowly for anyone to see.
    bool isQuiet() const;
    /// Also stops those of the free balls beside it that only creep; one of them could go on for minutes.
    void putToSleep(std::span<const Index> bystanders);

private:
    Disk& diskOf(std::size_t member) const { return m_world.disks[m_balls[member]]; }
    NewtonSeconds lastImpulse(Index ball, Partner partner) const;
    MetresPerSecond quietSpeed() const;
    double largeness() const;
    void changeVelocity(std::size_t member, Vec2 velocity);
    void lockTogether();
    Range massRange() const;
    bool isDrifting() const;
    void loadBodies(Kilograms minMass);
    Effort solveRigidly();
    Effort solveIteratively(Range masses);
    void soften();
    void restoreMomentum(Vec2 wanted);
    Vec2 solverMomentum() const;
    void dampIfSettling();
    Vec2 steadyAcceleration(std::size_t member) const;
    std::optional<Vec2> accelerationAfterJolt() const;
    void setPaths();
    void notePressureOnWalls();
    void holdOnWalls();

    World& m_world;
    const Scales& m_scales;
    const ContactList& m_lastContacts;
    std::vector<Index>& m_balls;
    std::vector<Vec2>& m_unsupported; ///< Each ball's acceleration without its contacts.
    ContactSolver& m_solver;
    double m_worstOverlap = 0; ///< In radii.
    bool m_pressesOnWall = false;
    bool m_isJammed = false;
    bool m_isBesideLargeSleeper = false;
    std::vector<Index> m_locked; ///< The members that are in a stubborn jam.
};

} // namespace carom::disks
