#include "physics/bench/Constraints.h"

#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// Added to the diagonal, relative to it. It shares the load among redundant rods, and is far below the smallest true
/// pivot, which is about the ratio of the lightest mass to the heaviest.
constexpr double regularisation = 1e-13;
/// The same for grips, of which a pile has many redundant ones. It is larger, so that rounding does not move their
/// forces about. It lets nothing creep, because a grip's tension is only the change of its force within one step.
constexpr double gripRegularisation = 1e-10;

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
    m_inverseInertia = groups.inverseInertia;
    const auto particleOf = [&](Index body) {
        return groups.isFixed(body) || (world.bodies[body].isAsleep && sleepers == Sleepers::Excluded)
                   ? none
                   : groups.rigidRoot[body];
    };
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        const Tether& tether = world.bodies[index].tether;
        if (tether.isTaut && particleOf(index) != particleOf(tether.other))
            m_rows.push_back(
                {Row::Kind::String, particleOf(index), particleOf(tether.other), index, tether.other, tether.reach});
    }
    for (const Contact& contact : world.contacts) {
        if (contact.phase != Phase::Joined)
            continue;
        const Index other = contact.target.body();
        const Metres length = world.bodies[contact.body].radius + world.bodies[other].radius - contact.restDepth;
        Row row = {Row::Kind::Rod, particleOf(contact.body), particleOf(other), contact.body, other, length};
        if (row.from != row.to)
            m_rows.push_back(row);
        row.kind = Row::Kind::Weld;
        for (const Index end : {contact.body, other}) {
            row.isSecond = end == other;
            if (world.bodies[end].inertia && particleOf(end) != none)
                m_rows.push_back(row);
        }
    }

    // With the rows of a group side by side, the factor has no entries between groups.
    if (m_rows.size() > 2)
        std::ranges::stable_sort(m_rows, {},
                                 [&](const Row& row) { return groups.jointRoot[std::max(row.from, row.to)]; });
    allocate(groups);
    measure(world);
}

void Constraints::gatherGrips(const World& world, const Groups& groups, std::span<const FrictionSite> sites)
{
    std::erase_if(m_rows, [](const Row& row) { return row.kind == Row::Kind::Grip; });
    const auto particleOf = [&groups](Index body) { return groups.isFixed(body) ? none : groups.rigidRoot[body]; };
    for (Index index = 0; index < std::ssize(sites); ++index) {
        const FrictionSite& site = sites[index];
        Row row = {Row::Kind::Grip, particleOf(site.body), particleOf(site.other), site.body, site.other};
        row.site = index;
        for (int axis = 0; site.isHeld && axis < (site.isPlanar ? 2 : 1); ++axis) {
            row.isSecond = axis == 1;
            m_rows.push_back(row);
        }
    }
    // In the order from left to right, a pile's rows couple only with their neighbours, so the factor is a band.
    if (m_rows.size() > 2)
        std::ranges::stable_sort(m_rows, {}, [&](const Row& row) {
            return std::pair(groups.islandRoot[row.body], world.bodies[row.body].position.x);
        });
    allocate(groups);
}

void Constraints::setSiteActive(Index site, bool isActive)
{
    for (Row& row : m_rows) {
        if (row.site == site)
            row.isActive = isActive;
    }
}

void Constraints::allocate(const Groups& groups)
{
    const std::size_t size = m_rows.size();
    std::array<std::size_t, maxBodies> firstRows;
    std::fill_n(firstRows.begin(), groups.rigidRoot.size(), size);
    m_firstColumn.assign(size, size);
    m_areRowsApart = true;
    for (std::size_t index = 0; index < size; ++index) {
        for (const Index end : {m_rows[index].body, m_rows[index].other}) {
            if (end == none)
                continue;
            std::size_t& first = firstRows[groups.rigidRoot[end]];
            first = std::min(first, index);
            m_firstColumn[index] = std::min(m_firstColumn[index], first);
        }
        m_areRowsApart = m_areRowsApart && m_firstColumn[index] == index;
    }
    m_factor.resize(size * size);
    m_rightHandSide.resize(size);
    m_tensions.resize(size);
}

void Constraints::measure(const World& world)
{
    for (Row& row : m_rows) {
        const Body& body = world.bodies[row.body];
        row.span = (row.other == none ? body.tether.centre : world.bodies[row.other].position) - body.position;
    }
}

double Constraints::coupling(const Row& a, const Row& b) const
{
    const auto weight = [this](Index first, Index second) {
        return first != none && first == second ? m_inverseMass[first] : 0;
    };
    if (!a.isActive || !b.isActive)
        return 0;
    const double ofMasses =
        dot(a.direction, b.direction)
        * (weight(a.from, b.from) + weight(a.to, b.to) - weight(a.from, b.to) - weight(a.to, b.from));
    if (m_inverseInertia.empty())
        return ofMasses;
    const auto ofSpin = [&](Index body, Metres arm) {
        const Metres armInB = body == b.body ? b.arms[0] : body == b.other ? b.arms[1] : 0;
        return body == none ? 0 : m_inverseInertia[body] * arm * armInB;
    };
    return ofMasses + ofSpin(a.body, a.arms[0]) + ofSpin(a.other, a.arms[1]);
}

inline void Constraints::orient(Row& row, std::span<const BodyState> states, std::span<const FrictionSite> sites)
{
    if (row.kind == Row::Kind::Grip) {
        const FrictionSite& site = sites[row.site];
        row.direction = row.isSecond ? Vec2{0, 1} : site.tangent;
        row.arms = site.arms;
        row.drift = site.slipDrift;
        row.softness = site.softness;
        return;
    }
    const Vec2 span = row.span + (valueAt(states, row.to).offset - valueAt(states, row.from).offset);
    row.distance = length(span);
    CAROM_ASSERT(row.distance > 0);
    row.direction = (1 / row.distance) * span;
    if (row.kind == Row::Kind::Weld) {
        row.direction = perpendicular(row.direction);
        row.arms[row.isSecond ? 1 : 0] = row.distance;
    }
}

void Constraints::linearise(std::span<const BodyState> states, std::span<const FrictionSite> sites)
{
    for (Row& row : m_rows)
        orient(row, states, sites);
    factorise();
}

inline double Constraints::diagonalOf(Row& row) const
{
    // This is the row's coupling with itself. One that is inactive, or that can move nothing, is coupled with no other.
    const auto weight = [this](Index particle) { return particle == none ? 0 : m_inverseMass[particle]; };
    double own = row.from == row.to ? 0 : dot(row.direction, row.direction) * (weight(row.from) + weight(row.to));
    if (!m_inverseInertia.empty())
        own = own + m_inverseInertia[row.body] * row.arms[0] * row.arms[0]
              + (row.other == none ? 0 : m_inverseInertia[row.other] * row.arms[1] * row.arms[1]);
    const double diagonal = row.isActive && own > 0 ? own : 1;
    row.compliance = row.softness + (row.kind == Row::Kind::Grip ? gripRegularisation : regularisation) * diagonal;
    return diagonal;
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
        double pivot = diagonalOf(m_rows[i]);
        for (std::size_t j = m_firstColumn[i]; j < i; ++j) {
            const double lower = row[j] / m_factor[j * size + j];
            pivot -= lower * row[j];
            row[j] = lower;
        }
        row[i] = std::max(pivot, 0.0) + m_rows[i].compliance;
    }
}

inline void Constraints::addTension(const Row& row, double tension, Twists& values) const
{
    if (row.from != none && row.from != row.to)
        values.linear[row.from] += m_inverseMass[row.from] * tension * row.direction;
    if (row.to != none && row.from != row.to)
        values.linear[row.to] -= m_inverseMass[row.to] * tension * row.direction;
    if (values.angular.empty())
        return;
    values.angular[row.body] += m_inverseInertia[row.body] * tension * row.arms[0];
    if (row.other != none)
        values.angular[row.other] += m_inverseInertia[row.other] * tension * row.arms[1];
}

void Constraints::solve(Twists& values)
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
        addTension(m_rows[i], m_tensions[i], values);
    }
}

// Murty's least-index method for the linear complementarity problem: switch the first string that pushes, or that is
// inactive and stretches, and solve again. It ends for every positive definite matrix; the cap is for rounding.
void Constraints::solveWithSlack(Twists& values)
{
    constexpr double roundingShare = 1e-12;
    const Twists start = values;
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
        values = start;
    }
}

double Constraints::stretchRate(const Row& row, const Twists& values) const
{
    const double rate =
        dot(valueAt<Vec2>(values.linear, row.to) - valueAt<Vec2>(values.linear, row.from), row.direction);
    return values.angular.empty()
               ? rate
               : rate - values.angular[row.body] * row.arms[0] - values.angularOf(row.other) * row.arms[1];
}

// The second derivative of a distance is the relative acceleration along it, plus v⊥² / d.
inline double Constraints::accelerationErrorOf(const Row& row, std::span<const BodyState> states,
                                               const Twists& accelerations) const
{
    if (!row.holdsLength())
        return stretchRate(row, accelerations) + row.drift;
    const MetresPerSecond across =
        cross(valueAt(states, row.to).velocity - valueAt(states, row.from).velocity, row.direction);
    return stretchRate(row, accelerations) + across * across / row.distance;
}

void Constraints::setAccelerationErrors(std::span<const BodyState> states, const Twists& accelerations)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rightHandSide[index] = accelerationErrorOf(m_rows[index], states, accelerations);
}

void Constraints::setVelocityErrors(const Twists& velocities)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rightHandSide[index] = stretchRate(m_rows[index], velocities);
}

void Constraints::constrainAccelerations(std::span<const BodyState> states, std::span<const FrictionSite> sites,
                                         Twists& accelerations)
{
    if (m_areRowsApart) {
        // The matrix is diagonal, as it is for pendulums and for rolling balls, so one pass does everything.
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            Row& row = m_rows[index];
            orient(row, states, sites);
            const double diagonal = diagonalOf(row);
            const double pivot = m_factor[index * (m_rows.size() + 1)] = diagonal + row.compliance;
            m_tensions[index] = row.isActive ? accelerationErrorOf(row, states, accelerations) / pivot : 0;
            addTension(row, m_tensions[index], accelerations);
        }
    } else {
        linearise(states, sites);
        setAccelerationErrors(states, accelerations);
        solve(accelerations);
    }
    // The regularisation leaves each row with an acceleration in proportion to its tension. Where tonnes press on a
    // light link, putting that drift right after each step would do work, so what is left is solved for again.
    constexpr double negligibleAcceleration = 1e-6; // In m/s².
    constexpr int mostRefinements = 3;
    const auto isClose = [this] {
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            if (m_rows[index].compliance * std::abs(m_tensions[index]) > negligibleAcceleration)
                return false;
        }
        return true;
    };
    if (isClose())
        return;
    m_summedTensions = m_tensions;
    for (int round = 0; round < mostRefinements && !isClose(); ++round) {
        setAccelerationErrors(states, accelerations);
        solve(accelerations);
        std::ranges::transform(m_tensions, m_summedTensions, m_summedTensions.begin(), std::plus());
    }
    m_tensions.swap(m_summedTensions);
}

void Constraints::findTautStrings(std::span<const BodyState> states, Twists& accelerations)
{
    setAccelerationErrors(states, accelerations);
    solveWithSlack(accelerations);
}

void Constraints::constrainVelocities(Twists& velocities)
{
    setVelocityErrors(velocities);
    solve(velocities);
}

void Constraints::applyImpulses(Twists& velocities)
{
    setVelocityErrors(velocities);
    solveWithSlack(velocities);
}

void Constraints::holdRow(std::size_t index, Twists& velocities)
{
    m_summedTensions = m_tensions;
    m_rows[index].isActive = true;
    factorise();
    constrainVelocities(velocities);
    m_tensions.swap(m_summedTensions);
}

void Constraints::correctDrift(Twists& moves)
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rightHandSide[index] = m_rows[index].holdsLength() ? m_rows[index].distance - m_rows[index].length : 0;
    solve(moves);
}

} // namespace carom::bench
