#pragma once

#include "exact/Scales.h"

namespace carom::disks {

/// Finds the impulses that keep the balls of one pile from closing on each other faster than allowed.
/// It is projected Gauss-Seidel, sped up by conjugate directions (Silcowitz-Hansen, Niebe and Erleben, 2010).
class ContactSolver {
public:
    struct Body {
        Vec2 velocity;
        double inverseMass = 0;
    };

    struct Row {
        Index a = 0; ///< In `bodies`.
        Index b = 0;
        Vec2 normal; ///< From A to B.
        MetresPerSecond allowedClosing = 0;
        double softness = 0; ///< The closing speed allowed on top, for each N·s of impulse.
        NewtonSeconds impulse = 0; ///< A first guess, and then the result. It only ever pushes.
        Kilograms mass = 0; ///< The impulse that mends an error of 1 m/s. The solver sets this and the next two.
        NewtonSeconds lastChange = 0;
        NewtonSeconds direction = 0;
    };

    std::vector<Body> bodies;
    std::vector<Row> rows;

    /// Gives the number of sweeps that it took.
    int solve(MetresPerSecond tolerance, int mostSweeps);

private:
    struct Progress {
        double squaredChange = 0;
        MetresPerSecond worstError = 0;
    };

    void push(const Row& row, NewtonSeconds impulse);
    Progress sweep();
    void extrapolate(double share);
};

} // namespace carom::disks
