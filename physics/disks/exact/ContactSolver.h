#pragma once

#include "physics/disks/exact/Partner.h"

#include <span>
#include <vector>

namespace carom::disks {

/// Finds the impulses that keep the balls of one pile from closing on each other faster than allowed.
/// It is projected Gauss-Seidel, sped up by conjugate directions: Silcowitz-Hansen, Niebe and Erleben, "A nonsmooth
/// nonlinear conjugate gradient method for interactive contact force problems", The Visual Computer 26 (2010).
class ContactSolver {
public:
    struct Body {
        Vec2 velocity;
        double inverseMass = 0;
    };

    struct Row {
        Index a = 0; ///< Bodies are numbered as they are added.
        Partner b = 0;
        Vec2 normal; ///< From A to B.
        MetresPerSecond allowedClosing = 0;
        double softness = 0; ///< The closing speed allowed on top, for each N·s of impulse.
        NewtonSeconds impulse = 0; ///< A first guess, and then the result. It only ever pushes.
    };

    void clear();
    void addBody(const Body& body) { m_bodies.push_back(body); }
    void addRow(const Row& row) { m_rows.push_back(row); }

    int rowCount() const { return static_cast<int>(m_rows.size()); }
    std::span<Row> rows() { return m_rows; }
    Body& body(std::ptrdiff_t number) { return m_bodies[wallCount + number]; }

    /// Gives the number of sweeps that it took.
    int solve(MetresPerSecond tolerance, int mostSweeps);
    /// Solves to rounding with `DirectSolver`, which takes no first guess.
    void solveDirectly();
    /// Weakens all the impulses alike, if together they gave the bodies more energy than this speed has.
    void limitGain(MetresPerSecond speed);

private:
    /// What the solver keeps for a row.
    struct Memo {
        Kilograms mass = 0; ///< The impulse that mends an error of 1 m/s.
        double inverseMass = 0;
        NewtonSeconds lastChange = 0;
        NewtonSeconds direction = 0;
    };

    /// What it keeps for a body.
    struct Way {
        Vec2 start; ///< Its velocity before the last sweep.
        Vec2 direction;
    };

    /// The walls come first among the bodies, and never move.
    static constexpr Index wallCount = allSides.size();

    void deal();
    void push(const Row& row, NewtonSeconds impulse);
    Joules sweep();
    bool hasConverged(MetresPerSecond tolerance) const;
    void extrapolate(double share);

    std::vector<Body> m_bodies;
    std::vector<Body> m_unsolved;
    std::vector<Row> m_rows;
    std::vector<Row> m_undealt;
    std::vector<Memo> m_memos;
    std::vector<Way> m_ways;
};

} // namespace carom::disks
