#include "physics/disks/exact/ContactSolver.h"

#include "physics/disks/Branchless.h"
#include "physics/disks/exact/DirectSolver.h"

#include <algorithm>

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

/// Gives the size of what it changed, which falls to zero as the impulses converge.
Joules ContactSolver::sweep()
{
    Joules squaredChange = 0;
    Body* const bodies = &body(0);
    Memo* memo = m_memos.data();
    for (Row& row : m_rows) {
        Body& a = bodies[row.a];
        Body& b = bodies[row.b];
        const Vec2 normal = row.normal;
        const Vec2 velocityA = a.velocity;
        const Vec2 velocityB = b.velocity;
        const NewtonSeconds last = row.impulse;
        const MetresPerSecond excess = dot(velocityA - velocityB, normal) - (row.allowedClosing + row.softness * last);
        const NewtonSeconds change = std::max(memo->mass * excess, -last);
        const Vec2 onB = change * normal;
        a.velocity = velocityA - a.inverseMass * onB;
        b.velocity = velocityB + b.inverseMass * onB;
        row.impulse = last + change;
        memo->lastChange = change;
        squaredChange += change * change * memo->inverseMass;
        ++memo;
    }
    return squaredChange;
}

bool ContactSolver::hasConverged(MetresPerSecond tolerance) const
{
    double squaredError = 0;
    return std::ranges::all_of(m_memos, [&](const Memo& memo) {
        const MetresPerSecond error = memo.lastChange * memo.inverseMass;
        squaredError += error * error;
        return squaredError <= tolerance * tolerance;
    });
}

/// Goes further the way that the sweeps have been going. A share of 0 forgets that way.
/// The bodies follow a way of their own, so only an impulse that would pull has to visit them.
void ContactSolver::extrapolate(double share)
{
    auto memo = m_memos.begin();
    for (Row& row : m_rows) {
        NewtonSeconds change = share * memo->direction;
        if (change < -row.impulse) {
            push(row, -row.impulse - change);
            change = -row.impulse;
        }
        row.impulse += change;
        memo->direction = change + memo->lastChange;
        ++memo;
    }
    auto way = m_ways.begin();
    for (Body& moved : m_bodies) {
        moved.velocity += share * way->direction;
        *way = {moved.velocity, moved.velocity - way->start};
        ++way;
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
    m_ways.clear();
    for (const Body& pushed : m_bodies)
        m_ways.push_back({pushed.velocity, {}});
    Joules previous = 0;
    for (int sweeps = 1;; ++sweeps) {
        const Joules squaredChange = sweep();
        if (sweeps >= mostSweeps || hasConverged(tolerance))
            return sweeps;
        extrapolate(squaredChange < previous ? squaredChange / previous : 0);
        previous = squaredChange;
    }
}

void ContactSolver::solveDirectly()
{
    m_unsolved = m_bodies;
    DirectSolver::solve(std::span(m_bodies).subspan(wallCount), m_rows);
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
