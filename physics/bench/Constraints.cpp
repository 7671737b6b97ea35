#include "physics/bench/Constraints.h"

#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// Added to the diagonal, relative to it. It shares the load among redundant rods, and is far below the smallest true
/// pivot, which is about the ratio of the lightest mass to the heaviest.
constexpr double regularisation = 1e-13;

template <typename Value>
Value valueAt(std::span<const Value> values, Index particle)
{
    return particle == none || values.empty() ? Value{} : values[particle];
}

} // namespace

void Constraints::gather(const World& world, const Groups& groups, Sleepers sleepers)
{
    m_rows.clear();
    m_inverseMass = groups.inverseMass;
    const auto particleOf = [&](Index body) {
        const bool isLeftOut = world.bodies[body].isAsleep && sleepers == Sleepers::Excluded;
        return groups.isFixed(body) || isLeftOut ? none : groups.rigidRoot[body];
    };
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        const Body& body = world.bodies[index];
        if (body.string && body.tether.isTaut && particleOf(index) != none)
            m_rows.push_back({particleOf(index), none, index, none, body.tether.reach});
    }
    for (const Contact& contact : world.contacts) {
        const Index other = contact.target.body();
        if (contact.phase != Phase::Joined || particleOf(contact.body) == particleOf(other))
            continue;
        const Metres length = world.bodies[contact.body].radius + world.bodies[other].radius - contact.restDepth;
        m_rows.push_back({particleOf(contact.body), particleOf(other), contact.body, other, length});
    }

    // With the rows of a group side by side, the factor has no entries between groups.
    if (m_rows.size() > 2)
        std::ranges::stable_sort(m_rows, {},
                                 [&](const Row& row) { return groups.jointRoot[std::max(row.from, row.to)]; });
    m_firstColumn.resize(m_rows.size());
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        const auto isShared = [&row](Index end) { return end != none && (end == row.from || end == row.to); };
        std::size_t& first = m_firstColumn[index];
        for (first = 0; !isShared(m_rows[first].from) && !isShared(m_rows[first].to);)
            ++first;
    }
    m_factor.resize(m_rows.size() * m_rows.size());
    m_rightHandSide.resize(m_rows.size());
    m_tensions.resize(m_rows.size());
    measure(world);
}

void Constraints::measure(const World& world)
{
    for (Row& row : m_rows) {
        const Body& body = world.bodies[row.body];
        row.span = (row.isString() ? body.tether.centre : world.bodies[row.other].position) - body.position;
    }
}

double Constraints::coupling(const Row& a, const Row& b) const
{
    const auto weight = [this](Index first, Index second) {
        return first != none && first == second ? m_inverseMass[first] : 0;
    };
    if (!a.isActive || !b.isActive)
        return 0;
    return dot(a.direction, b.direction)
           * (weight(a.from, b.from) + weight(a.to, b.to) - weight(a.from, b.to) - weight(a.to, b.from));
}

void Constraints::linearise(std::span<const BodyState> states)
{
    for (Row& row : m_rows) {
        const Vec2 span = row.span + (valueAt(states, row.to).offset - valueAt(states, row.from).offset);
        row.distance = length(span);
        CAROM_ASSERT(row.distance > 0);
        row.direction = (1 / row.distance) * span;
    }
    factorise();
}

// L D Lᵀ within the matrix's envelope.
void Constraints::factorise()
{
    const std::size_t size = m_rows.size();
    for (std::size_t i = 0; i < size; ++i) {
        double* const row = &m_factor[i * size];
        for (std::size_t j = m_firstColumn[i]; j < i; ++j) {
            double sum = coupling(m_rows[i], m_rows[j]);
            for (std::size_t k = std::max(m_firstColumn[i], m_firstColumn[j]); k < j; ++k)
                sum -= row[k] * m_factor[j * size + k];
            row[j] = sum;
        }
        const double diagonal = m_rows[i].isActive ? coupling(m_rows[i], m_rows[i]) : 1;
        double pivot = diagonal;
        for (std::size_t j = m_firstColumn[i]; j < i; ++j) {
            const double lower = row[j] / m_factor[j * size + j];
            pivot -= lower * row[j];
            row[j] = lower;
        }
        row[i] = std::max(pivot, 0.0) + regularisation * diagonal;
    }
}

void Constraints::solve(std::span<Vec2> values)
{
    const std::size_t size = m_rows.size();
    for (std::size_t i = 0; i < size; ++i) {
        m_tensions[i] = m_rows[i].isActive ? m_rightHandSide[i] : 0;
        for (std::size_t j = m_firstColumn[i]; j < i; ++j)
            m_tensions[i] -= m_factor[i * size + j] * m_tensions[j];
    }
    for (std::size_t i = 0; i < size; ++i)
        m_tensions[i] /= m_factor[i * size + i];
    for (std::size_t i = size; i-- > 0;) {
        for (std::size_t j = m_firstColumn[i]; j < i; ++j)
            m_tensions[j] -= m_factor[i * size + j] * m_tensions[i];
        const Row& row = m_rows[i];
        if (row.from != none)
            values[row.from] += m_inverseMass[row.from] * m_tensions[i] * row.direction;
        if (row.to != none)
            values[row.to] -= m_inverseMass[row.to] * m_tensions[i] * row.direction;
    }
}

// Murty's least-index method for the linear complementarity problem: switch the first string that pushes, or that is
// inactive and stretches, and solve again. It ends for every positive definite matrix; the cap is for rounding.
void Constraints::solveWithSlack(std::span<Vec2> values)
{
    constexpr double roundingShare = 1e-12;
    const std::vector<Vec2> start(values.begin(), values.end());
    const auto isWrong = [&](std::size_t index) {
        const Row& row = m_rows[index];
        if (row.isActive)
            return row.isString() && m_tensions[index] < 0;
        const double change = stretchRate(row, values) - stretchRate(row, start);
        return m_rightHandSide[index] + change > roundingShare * (std::abs(m_rightHandSide[index]) + std::abs(change));
    };
    for (std::size_t switchesLeft = 20 * m_rows.size();; --switchesLeft) {
        solve(values);
        std::size_t wrong = 0;
        while (wrong < m_rows.size() && !isWrong(wrong))
            ++wrong;
        if (wrong == m_rows.size() || switchesLeft == 0)
            return;
        m_rows[wrong].isActive = !m_rows[wrong].isActive;
        factorise();
        std::ranges::copy(start, values.begin());
    }
}

double Constraints::stretchRate(const Row& row, std::span<const Vec2> values) const
{
    return dot(valueAt(values, row.to) - valueAt(values, row.from), row.direction);
}

// The second derivative of a distance is the relative acceleration along it, plus v⊥² / d.
void Constraints::setAccelerationErrors(std::span<const BodyState> states, std::span<const Vec2> accelerations)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        const MetresPerSecond across =
            cross(valueAt(states, row.to).velocity - valueAt(states, row.from).velocity, row.direction);
        m_rightHandSide[index] = stretchRate(row, accelerations) + across * across / row.distance;
    }
}

void Constraints::setVelocityErrors(std::span<const Vec2> velocities)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rightHandSide[index] = stretchRate(m_rows[index], velocities);
}

void Constraints::constrainAccelerations(std::span<const BodyState> states, std::span<Vec2> accelerations)
{
    setAccelerationErrors(states, accelerations);
    solve(accelerations);
}

void Constraints::findTautStrings(std::span<const BodyState> states, std::span<Vec2> accelerations)
{
    setAccelerationErrors(states, accelerations);
    solveWithSlack(accelerations);
}

void Constraints::constrainVelocities(std::span<Vec2> velocities)
{
    setVelocityErrors(velocities);
    solve(velocities);
}

void Constraints::applyImpulses(std::span<Vec2> velocities)
{
    setVelocityErrors(velocities);
    solveWithSlack(velocities);
}

void Constraints::correctDrift(std::span<Vec2> moves)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rightHandSide[index] = m_rows[index].distance - m_rows[index].length;
    solve(moves);
}

} // namespace carom::bench
