#include "physics/disks/exact/ContactSolver.h"

#include "physics/core/Assertion.h"
#include "physics/disks/Branchless.h"
#include "physics/disks/exact/DirectSolver.h"

#include <algorithm>

namespace carom::disks {

void ContactSolver::clear()
{
    m_bodies.assign(wallCount, {});
    m_rows.clear();
}

/// Interleaves the rows with a stride of 7 to break dependency chains: consecutive rows share a ball, so each would
/// have to wait for the result of the one before.
void ContactSolver::interleaveRows()
{
    constexpr std::size_t stride = 7;
    m_uninterleaved.swap(m_rows);
    m_rows.clear();
    for (std::size_t start = 0; start < stride; ++start) {
        for (std::size_t row = start; row < m_uninterleaved.size(); row += stride)
            m_rows.push_back(m_uninterleaved[row]);
    }
}

inline void ContactSolver::applyImpulse(const Constraint& row, NewtonSeconds impulse)
{
    Body& a = body(row.a);
    Body& b = body(row.b);
    const Vec2 onB = impulse * row.normal;
    a.velocity -= a.inverseMass * onB;
    b.velocity += b.inverseMass * onB;
}

/// One Gauss-Seidel sweep. Returns Σ Δλ²/m over the rows, which falls to zero as the impulses λ converge.
Joules ContactSolver::sweep()
{
    CAROM_ASSERT(m_rowCaches.size() == m_rows.size());
    Joules squaredChange = 0;
    Body* const bodies = &body(0);
    RowCache* cache = m_rowCaches.data();
    for (Constraint& row : m_rows) {
        Body& a = bodies[row.a];
        Body& b = bodies[row.b];
        const Vec2 normal = row.normal;
        const Vec2 velocityA = a.velocity;
        const Vec2 velocityB = b.velocity;
        const NewtonSeconds last = row.impulse;
        const MetresPerSecond excess = dot(velocityA - velocityB, normal) - (row.allowedClosing + row.softness * last);
        const NewtonSeconds change = std::max(cache->mass * excess, -last);
        const Vec2 onB = change * normal;
        a.velocity = velocityA - a.inverseMass * onB;
        b.velocity = velocityB + b.inverseMass * onB;
        row.impulse = last + change;
        // A contact can only push.
        CAROM_ASSERT(row.impulse >= 0);
        cache->lastChange = change;
        squaredChange += change * change * cache->inverseMass;
        ++cache;
    }
    return squaredChange;
}

bool ContactSolver::hasConverged(MetresPerSecond tolerance) const
{
    double squaredError = 0;
    return std::ranges::all_of(m_rowCaches, [&](const RowCache& cache) {
        const MetresPerSecond error = cache.lastChange * cache.inverseMass;
        squaredError += error * error;
        return squaredError <= tolerance * tolerance;
    });
}

/// The conjugate-gradient step: adds `share` times the search direction to the impulses. A share of 0 restarts the
/// direction. The velocities have their own direction, so a row updates them only when its impulse is clamped at zero.
void ContactSolver::extrapolate(double share)
{
    auto cache = m_rowCaches.begin();
    for (Constraint& row : m_rows) {
        NewtonSeconds change = share * cache->direction;
        if (change < -row.impulse) {
            applyImpulse(row, -row.impulse - change);
            change = -row.impulse;
        }
        row.impulse += change;
        cache->direction = change + cache->lastChange;
        ++cache;
    }
    auto bodyCache = m_bodyCaches.begin();
    for (Body& moved : m_bodies) {
        moved.velocity += share * bodyCache->direction;
        *bodyCache = {moved.velocity, moved.velocity - bodyCache->start};
        ++bodyCache;
    }
}

int ContactSolver::solve(MetresPerSecond tolerance, int maxSweeps)
{
    interleaveRows();
    m_unsolved = m_bodies;
    m_rowCaches.clear();
    for (const Constraint& row : m_rows) {
        const double inverseMass = body(row.a).inverseMass + body(row.b).inverseMass + row.softness;
        CAROM_ASSERT(row.a != row.b && inverseMass > 0);
        m_rowCaches.push_back({1 / inverseMass, inverseMass});
        applyImpulse(row, row.impulse);
    }
    m_bodyCaches.clear();
    for (const Body& pushed : m_bodies)
        m_bodyCaches.push_back({pushed.velocity, {}});
    Joules previous = 0;
    for (int sweeps = 1;; ++sweeps) {
        const Joules squaredChange = sweep();
        if (sweeps >= maxSweeps || hasConverged(tolerance))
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
    CAROM_ASSERT(m_unsolved.size() == m_bodies.size());
    // With the impulses scaled by s, the kinetic energy gained is s² × square + s × linear.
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
    for (Constraint& row : m_rows) {
        applyImpulse(row, (share - 1) * row.impulse);
        row.impulse *= share;
    }
}

} // namespace carom::disks
