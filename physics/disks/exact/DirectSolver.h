#pragma once

#include "physics/disks/exact/ContactSolver.h"

namespace carom::disks {

/// Solves the same problem as `ContactSolver`, but to rounding and at any mass ratio, at a cost of up to n³ for n rows.
/// The velocities that it finds do not depend on the order of the rows.
///
/// It is the dual active-set method of Goldfarb and Idnani, "A numerically stable dual method for solving strictly
/// convex quadratic programs", Mathematical Programming 27 (1983): the row that closes fastest is made active, and an
/// active row is released when its impulse would have to pull. K is the matrix J M⁻¹ Jᵀ of the active rows.
class DirectSolver {
public:
    using Body = ContactSolver::Body;
    using Constraint = ContactSolver::Constraint;

    /// Changes the bodies' velocities and sets the rows' impulses. A row's `b` is a body's index or a wall.
    static void solve(std::span<Body> bodies, std::span<Constraint> rows);
    /// Roughly what `solve` costs, in units of about ten nanoseconds.
    static std::int64_t effortFor(std::int64_t rows) { return rows * (50 + rows * rows / 40); }

private:
    DirectSolver(std::span<Body> bodies, std::span<Constraint> rows);

    MetresPerSecond excessClosing(const Constraint& row) const;
    double coupling(const Constraint& first, const Constraint& second) const;
    void addImpulse(Constraint& row, NewtonSeconds impulse);
    std::vector<double> couplingsWithActive(const Constraint& row) const;
    std::vector<double> substituteForward(std::vector<double> values) const;
    std::vector<double> substituteBack(std::vector<double> values) const;
    double pivotOf(const Constraint& row, std::span<const double> factorRow) const;
    bool activate(Constraint& row);
    void release(std::size_t position);
    void refine();

    std::span<Body> m_bodies;
    std::span<Constraint> m_rows;
    std::vector<Constraint*> m_active;
    std::vector<std::vector<double>> m_factor; ///< The rows of the lower triangle L, where K = L Lᵀ.
    std::vector<bool> m_isCandidate; ///< By row: neither active nor found impossible to satisfy.
};

} // namespace carom::disks
