#include "exact/ContactSolver.h"

#include "Branchless.h"

namespace carom::disks {

void ContactSolver::clear()
{
    m_bodies.assign(wallCount, {});
    m_rows.clear();
}

/// Rows that were added together share a ball. Dealt out like cards, the processor can work on several at once.
void ContactSolver::deal()
{
    constexpr std::size_t hands = 7;
    m_undealt.swap(m_rows);
    m_rows.clear();
    for (std::size_t hand = 0; hand < hands; ++hand) {
        for (std::size_t row = hand; row < m_undealt.size(); row += hands)
            m_rows.push_back(m_undealt[row]);
    }
}

inline void ContactSolver::push(const Row& row, NewtonSeconds impulse)
{
    Body& a = body(row.a);
    Body& b = body(row.b);
    const Vec2 onB = impulse * row.normal;
    a.velocity -= a.inverseMass * onB;
    b.velocity += b.inverseMass * onB;
}

ContactSolver::Progress ContactSolver::sweep()
{
    Progress progress;
    auto memo = m_memos.begin();
    for (Row& row : m_rows) {
        const MetresPerSecond closing = dot(body(row.a).velocity - body(row.b).velocity, row.normal);
        const MetresPerSecond excess = closing - (row.allowedClosing + row.softness * row.impulse);
        const NewtonSeconds impulse = positivePart(row.impulse + memo->mass * excess);
        const NewtonSeconds change = impulse - row.impulse;
        row.impulse = impulse;
        push(row, change);
        const MetresPerSecond error = change * memo->inverseMass;
        progress.squaredChange += change * error;
        progress.squaredError += error * error;
        (memo++)->lastChange = change;
    }
    return progress;
}

/// Goes further the way that the sweeps have been going. A share of 0 forgets that way.
void ContactSolver::extrapolate(double share)
{
    auto memo = m_memos.begin();
    for (Row& row : m_rows) {
        const NewtonSeconds impulse = positivePart(row.impulse + share * memo->direction);
        const NewtonSeconds change = impulse - row.impulse;
        row.impulse = impulse;
        push(row, change);
        memo->direction = change + memo->lastChange;
        ++memo;
    }
}

int ContactSolver::solve(MetresPerSecond tolerance, int mostSweeps)
{
    deal();
    m_unsolved = m_bodies;
    m_memos.clear();
    for (const Row& row : m_rows) {
        const double inverseMass = body(row.a).inverseMass + body(row.b).inverseMass + row.softness;
        m_memos.push_back({1 / inverseMass, inverseMass});
        push(row, row.impulse);
    }
    double previous = 0;
    for (int sweeps = 1;; ++sweeps) {
        const Progress progress = sweep();
        if (progress.squaredError <= tolerance * tolerance || sweeps >= mostSweeps)
            return sweeps;
        extrapolate(progress.squaredChange < previous ? progress.squaredChange / previous : 0);
        previous = progress.squaredChange;
    }
}

void ContactSolver::limitGain(MetresPerSecond speed)
{
    // A share s of the impulses gains s² square + s linear.
    Joules square = 0;
    Joules linear = 0;
    Joules allowed = 0;
    for (std::size_t number = wallCount; number < m_bodies.size(); ++number) {
        const Kilograms mass = 1 / m_bodies[number].inverseMass;
        const Vec2 change = m_bodies[number].velocity - m_unsolved[number].velocity;
        square += 0.5 * mass * dot(change, change);
        linear += mass * dot(change, m_unsolved[number].velocity);
        allowed += 0.5 * mass * speed * speed;
    }
    if (square + linear <= allowed)
        return;
    const double share = (std::sqrt(linear * linear + 4 * square * allowed) - linear) / (2 * square);
    for (Row& row : m_rows) {
        push(row, (share - 1) * row.impulse);
        row.impulse *= share;
    }
}

} // namespace carom::disks
