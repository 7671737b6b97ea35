#pragma once

#include "physics/disks/exact/ContactTarget.h"

#include <span>
#include <vector>

namespace carom::disks {

/// Finds the impulses that keep the balls of one island from closing on each other faster than allowed.
/// It is projected Gauss-Seidel, sped up by conjugate directions: Silcowitz-Hansen, Niebe and Erleben, "A nonsmooth
/// nonlinear conjugate gradient method for interactive contact force problems", The Visual Computer 26 (2010).
class ContactSolver {
public:
    struct Body {
        Vec2 velocity;
        double inverseMass = 0;
    };

    struct Constraint {
        Index a = 0; ///< Bodies are numbered as they are added.
        ContactTarget b = 0;
        Vec2 normal; ///< From A to B.
        MetresPerSecond allowedClosing = 0;
        double softness = 0; ///< The closing speed allowed on top, for each N·s of impulse.
        NewtonSeconds impulse = 0; ///< A first guess, and then the result. It only ever pushes.
    };

    void clear();
    void addBody(const Body& body) { m_bodies.push_back(body); }
    void addRow(const Constraint& row) { m_rows.push_back(row); }

    int rowCount() const { return static_cast<int>(m_rows.size()); }
    std::span<Constraint> rows() { return m_rows; }
    Body& body(std::ptrdiff_t number) { return m_bodies[wallCount + number]; }

    /// Gives the number of sweeps that it took.
    int solve(MetresPerSecond tolerance, int maxSweeps);
    /// Solves to rounding with `DirectSolver`, which takes no first guess.
    void solveDirectly();
    /// Scales all the impulses down alike, if they gave the bodies more kinetic energy than those have at this speed.
    void limitGain(MetresPerSecond speed);

private:
    /// The solver's working values for one row.
    struct RowCache {
        Kilograms mass = 0; ///< The effective mass: the impulse that changes the closing speed by 1 m/s.
        double inverseMass = 0;
        NewtonSeconds lastChange = 0;
        NewtonSeconds direction = 0;
    };

    /// The solver's working values for one body.
    struct BodyCache {
        Vec2 start; ///< Its velocity before the last sweep.
        Vec2 direction;
    };

    /// The walls come first among the bodies, and never move.
    static constexpr Index wallCount = allSides.size();

    void interleaveRows();
    void applyImpulse(const Constraint& row, NewtonSeconds impulse);
    Joules sweep();
    bool hasConverged(MetresPerSecond tolerance) const;
    void extrapolate(double share);

    std::vector<Body> m_bodies;
    std::vector<Body> m_unsolved;
    std::vector<Constraint> m_rows;
    std::vector<Constraint> m_uninterleaved;
    std::vector<RowCache> m_rowCaches;
    std::vector<BodyCache> m_bodyCaches;
};

} // namespace carom::disks
