#include "exact/ContactSolver.h"

namespace carom::disks {

inline void ContactSolver::push(const Row& row, NewtonSeconds impulse)
{
    Body& a = bodies[row.a];
    Body& b = bodies[row.b];
    const Vec2 onB = impulse * row.normal;
    a.velocity -= a.inverseMass * onB;
    b.velocity += b.inverseMass * onB;
}

ContactSolver::Progress ContactSolver::sweep()
{
    Progress progress;
    for (Row& row : rows) {
        const MetresPerSecond closing = dot(bodies[row.a].velocity - bodies[row.b].velocity, row.normal);
        const MetresPerSecond excess = closing - (row.allowedClosing + row.softness * row.impulse);
        const NewtonSeconds change = std::max(row.mass * excess, -row.impulse);
        row.impulse += change;
        row.lastChange = change;
        push(row, change);
        progress.squaredChange += change * change / row.mass;
        progress.worstError = std::max(progress.worstError, std::abs(change / row.mass));
    }
    return progress;
}

/// Goes further the way that the sweeps have been going. A share of 0 forgets that way.
void ContactSolver::extrapolate(double share)
{
    for (Row& row : rows) {
        const NewtonSeconds change = std::max(share * row.direction, -row.impulse);
        row.impulse += change;
        row.direction = change + row.lastChange;
        push(row, change);
    }
}

int ContactSolver::solve(MetresPerSecond tolerance, int mostSweeps)
{
    for (Row& row : rows) {
        row.mass = 1 / (bodies[row.a].inverseMass + bodies[row.b].inverseMass + row.softness);
        push(row, row.impulse);
    }
    double previous = 0;
    for (int sweeps = 1;; ++sweeps) {
        const Progress progress = sweep();
        if (progress.worstError <= tolerance || sweeps >= mostSweeps)
            return sweeps;
        extrapolate(progress.squaredChange <= previous ? progress.squaredChange / previous : 0);
        previous = progress.squaredChange;
    }
}

} // namespace carom::disks
