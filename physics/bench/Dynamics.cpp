#include "physics/bench/Dynamics.h"

#include "physics/bench/ImpulseResponse.h"

#include <algorithm>

namespace carom::bench {

void Dynamics::select(const World& world, const Groups& groups)
{
    const std::size_t count = world.bodies.size();
    m_particles.clear();
    m_contacts.clear();
    m_slots.assign(count, none);
    m_states.assign(count, {});
    m_accelerations.assign(count, {});
    const auto isFree = [&](Index body) { return !groups.isFixed(body) && !world.bodies[body].isAsleep; };
    const auto include = [&](Index body) {
        if (isFree(body) && m_slots[groups.rigidRoot[body]] == none) {
            m_slots[groups.rigidRoot[body]] = static_cast<Index>(m_particles.size());
            m_particles.push_back(groups.rigidRoot[body]);
        }
    };

    for (Index index = 0; index < std::ssize(world.contacts); ++index) {
        const Contact& contact = world.contacts[index];
        if (contact.phase != Phase::Joined && groups.canMove(contact)
            && (isFree(contact.body) || isFree(contact.target.body()))) {
            m_contacts.push_back(index);
            include(contact.body);
            include(contact.target.body());
        }
    }
    m_constraints.gather(world, groups);
    for (const Constraints::Row& row : m_constraints.rows()) {
        include(row.from);
        include(row.to);
    }
    for (std::size_t body = 0; body < count; ++body)
        m_slots[body] = m_slots[groups.rigidRoot[body]];
}

void Dynamics::removeDrift(World& world, const Groups& groups)
{
    // Rods that are nearly in line would answer a tiny error with a large move. That is left undone.
    constexpr Metres largestMove = 1e-7;
    if (m_constraints.rows().empty())
        return;
    m_moves.assign(world.bodies.size(), {});
    m_velocities.resize(world.bodies.size());
    std::ranges::transform(world.bodies, m_velocities.begin(), &Body::velocity);
    m_constraints.measure(world);
    m_constraints.linearise();
    m_constraints.correctDrift(m_moves);
    m_constraints.constrainVelocities(m_velocities);

    const bool isSmall =
        std::ranges::all_of(m_moves, [](Vec2 move) { return dot(move, move) < largestMove * largestMove; });
    for (std::size_t body = 0; body < world.bodies.size(); ++body) {
        if (isSmall)
            world.bodies[body].position += m_moves[groups.rigidRoot[body]];
        world.bodies[body].velocity = m_velocities[groups.rigidRoot[body]];
    }
    m_constraints.measure(world);
}

void Dynamics::readState(const World& world, Integrator::State& state) const
{
    state.assign(BodyState::size * m_particles.size() + valuesPerContact * m_contacts.size(), 0);
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot)
        world.stateAtStart(m_particles[slot]).pack(&state[BodyState::size * slot]);
}

void Dynamics::unpack(const Integrator::State& state)
{
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot)
        m_states[m_particles[slot]] = BodyState::unpack(&state[BodyState::size * slot]);
}

void Dynamics::accelerate(const World& world, const Groups& groups, double* sums)
{
    for (const Index particle : m_particles)
        m_accelerations[particle] = world.settings.freeFall();
    for (const Index index : m_contacts) {
        const Contact& contact = world.contacts[index];
        const Index a = groups.rigidRoot[contact.body];
        const Index b = contact.target.body() == none ? none : groups.rigidRoot[contact.target.index];
        const ContactPoint point = evaluateContact(world, contact, m_states[a], b == none ? BodyState{} : m_states[b]);
        const Newtons force = contact.force(point);
        const Vec2 push = {force * point.normal.x, world.settings.track ? 0 : force * point.normal.y};
        m_accelerations[a] -= groups.inverseMass[a] * push;
        if (b != none)
            m_accelerations[b] += groups.inverseMass[b] * push;
        double lostPower = (force - point.elasticity.force) * point.rate;
        if (contact.law.sidewaysDamping > 0) {
            const Vec2 drag = contact.law.sidewaysForce(point, m_states[a].velocity);
            m_accelerations[a] += groups.inverseMass[a] * drag;
            lostPower -= dot(drag, m_states[a].velocity);
        }
        if (sums) {
            *sums++ = force;
            *sums++ = lostPower;
        }
    }
}

void Dynamics::constrain()
{
    if (m_constraints.rows().empty())
        return;
    m_constraints.linearise(m_states);
    m_constraints.constrainAccelerations(m_states, m_accelerations);
}

void Dynamics::rateOf(const World& world, const Groups& groups, const Integrator::State& state, Integrator::State& rate)
{
    rate.resize(state.size());
    unpack(state);
    accelerate(world, groups, rate.data() + BodyState::size * m_particles.size());
    constrain();
    // The rate of a body's state has the same layout as the state: a velocity, and then an acceleration.
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot) {
        const Index particle = m_particles[slot];
        BodyState{m_states[particle].velocity, m_accelerations[particle]}.pack(&rate[BodyState::size * slot]);
    }
}

bool Dynamics::slackenPushingStrings(World& world, const Groups& groups, const Integrator::State& state)
{
    unpack(state);
    accelerate(world, groups, nullptr);
    m_constraints.linearise(m_states);
    m_constraints.findTautStrings(m_states, m_accelerations);
    bool hasChanged = false;
    for (const Constraints::Row& row : m_constraints.rows()) {
        if (!row.isActive) {
            world.bodies[row.body].tether.isTaut = false;
            hasChanged = true;
        }
    }
    return hasChanged;
}

std::size_t Dynamics::slackestRow() const
{
    const std::vector<Constraints::Row>& rows = m_constraints.rows();
    std::size_t slackest = rows.size();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].isString()
            && (slackest == rows.size() || m_constraints.tensions()[index] < m_constraints.tensions()[slackest]))
            slackest = index;
    }
    return slackest;
}

Newtons Dynamics::minTension() const
{
    const std::size_t row = slackestRow();
    return row < m_constraints.rows().size() ? m_constraints.tensions()[row] : std::numeric_limits<Newtons>::infinity();
}

Index Dynamics::slackestString() const
{
    return m_constraints.rows()[slackestRow()].body;
}

Newtons Dynamics::minTensionAt(const World& world, const Groups& groups, const Step& step, double theta)
{
    for (const Index particle : m_particles)
        m_states[particle] = step.stateOf(particle, theta);
    accelerate(world, groups, nullptr);
    constrain();
    return minTension();
}

double Dynamics::inverseMassOf(const World& world, const Groups& groups, const Contact& contact)
{
    const double ofParticles = groups.inverseMassOf(contact);
    const double ofGroups = 1 / contact.law.reducedMass;
    // Below this ratio the rods make too little difference to the length of a step to be worth a solve.
    constexpr double noticeableRatio = 4;
    if (m_constraints.rows().empty() || ofParticles < noticeableRatio * ofGroups)
        return ofParticles;
    return std::max(ofGroups, responseToUnitImpulse(world, groups, contact, m_constraints).inverseMass);
}

double Dynamics::fastestRodTurn(const World& world) const
{
    double fastest = 0;
    for (const Constraints::Row& row : m_constraints.rows()) {
        if (!row.isString())
            fastest = std::max(fastest,
                               length(world.bodies[row.other].velocity - world.bodies[row.body].velocity) / row.length);
    }
    return fastest;
}

void Dynamics::fillStep(const Integrator::Solution& solution, Step& step) const
{
    const auto fit = [&solution](auto valueIn) {
        const std::array<Integrator::State, 4>& states = solution.states;
        return Quintic<decltype(valueIn(states[0]))>::through(
            {valueIn(states[0]), valueIn(states[1]), valueIn(states[2]), valueIn(states[3])},
            solution.length * valueIn(solution.startRate), solution.length * valueIn(solution.endRate));
    };
    const auto fitVector = [&fit](std::size_t place, Vec2 BodyState::*member) {
        return fit([=](const Integrator::State& state) { return BodyState::unpack(&state[place]).*member; });
    };
    const auto fitNumber = [&fit](std::size_t place) {
        return fit([place](const Integrator::State& state) { return state[place]; });
    };

    for (std::size_t body = 0; body < m_slots.size(); ++body) {
        if (m_slots[body] != none) {
            const std::size_t place = BodyState::size * m_slots[body];
            step.paths[body] = {fitVector(place, &BodyState::offset), fitVector(place, &BodyState::velocity)};
        }
    }
    std::size_t place = BodyState::size * m_particles.size();
    for (const Index contact : m_contacts) {
        step.sums.push_back({contact, fitNumber(place), fitNumber(place + 1)});
        place += valuesPerContact;
    }
}

} // namespace carom::bench
