#include "physics/bench/Dynamics.h"

#include "physics/bench/ImpulseResponse.h"
#include "physics/bench/Springs.h"
#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom::bench {

namespace {

bool isFree(const World& world, const Groups& groups, Index body, Dynamics::Sleepers sleepers)
{
    return !groups.isFixed(body) && (!world.bodies[body].isAsleep || sleepers == Dynamics::Sleepers::Included);
}

Index particleOf(const Groups& groups, Index body)
{
    return body == none ? none : groups.rigidRoot[body];
}

/// The rail takes whatever acts across the track.
Vec2 alongTrack(const World& world, Vec2 force)
{
    return {force.x, world.settings.track ? 0 : force.y};
}

} // namespace

void Dynamics::include(Index particle)
{
    if (m_slots[particle] == none) {
        m_slots[particle] = static_cast<Index>(m_particles.size());
        m_particles.push_back(particle);
    }
}

void Dynamics::select(const World& world, const Groups& groups, Sleepers sleepers)
{
    const std::size_t count = world.bodies.size();
    m_particles.clear();
    m_contacts.clear();
    m_springs.clear();
    m_slots.assign(count, none);
    m_states.assign(count, {});
    m_accelerations.reset(groups);
    const auto includeEnds = [&](Index first, Index second) {
        bool isAnyFree = false;
        for (const Index body : {first, second}) {
            if (isFree(world, groups, body, sleepers)) {
                include(groups.rigidRoot[body]);
                isAnyFree = true;
            }
        }
        return isAnyFree;
    };

    for (Index index = 0; index < std::ssize(world.contacts); ++index) {
        const Contact& contact = world.contacts[index];
        if (contact.phase != Phase::Joined && groups.canMove(contact)
            && includeEnds(contact.body, contact.target.body()))
            m_contacts.push_back(index);
    }
    for (Index index = 0; index < std::ssize(world.springs); ++index) {
        const Spring& spring = world.springs[index];
        if (spring.isEngaged && includeEnds(spring.bodies[0], spring.bodies[1]))
            m_springs.push_back(index);
    }
    m_constraints.gather(world, groups, sleepers);
    for (const Constraints::Row& row : m_constraints.rows())
        includeEnds(row.from, row.to);
    selectSites(world, groups, sleepers);
    selectSpinners(world);
    for (std::size_t body = 0; body < count; ++body)
        m_slots[body] = m_slots[groups.rigidRoot[body]];
}

void Dynamics::selectSites(const World& world, const Groups& groups, Sleepers sleepers)
{
    m_sites.clear();
    if (!world.hasFriction)
        return;
    for (const Index index : m_contacts) {
        if (const Contact& contact = world.contacts[index]; isRough(world, contact))
            m_sites.push_back({index, contact.body, contact.target.body()});
    }
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        // A body at rest that nothing pushes needs no friction to stay so.
        if (groups.rigidRoot[body] != body || !isFree(world, groups, body, sleepers)
            || (m_slots[body] == none && world.bodies[body].velocity == Vec2()))
            continue;
        if (const double friction = surfaceFrictionOf(world, groups, body); friction > 0) {
            include(body);
            m_sites.push_back({.body = body,
                               .isPlanar = !world.settings.track,
                               .slidingForce = friction * world.settings.surfaceGravity / groups.inverseMass[body]});
        }
    }
    holdStuckSites(world, groups);
}

void Dynamics::selectSpinners(const World& world)
{
    m_spinners.clear();
    const auto add = [&](Index body) {
        if (body != none && world.bodies[body].inertia && std::ranges::count(m_spinners, body) == 0)
            m_spinners.push_back(body);
    };
    for (const FrictionSite& site : m_sites) {
        if (site.contact != none) {
            add(site.body);
            add(site.other);
        }
    }
    for (const Constraints::Row& row : m_constraints.rows()) {
        if (row.kind == Constraints::Row::Kind::Weld)
            add(row.isSecond ? row.other : row.body);
    }
}

void Dynamics::holdStuckSites(const World& world, const Groups& groups)
{
    bool hasChanged = false;
    for (FrictionSite& site : m_sites) {
        const bool isHeld = (!site.stateIn(world).slips() || site.softness > 0)
                            && (site.contact == none || world.contacts[site.contact].isLoaded());
        hasChanged |= std::exchange(site.isHeld, isHeld) != isHeld;
    }
    if (hasChanged)
        m_constraints.gatherGrips(world, groups, m_sites);
}

void Dynamics::removeDrift(World& world, const Groups& groups)
{
    // Rods that are nearly in line would answer a tiny error with a large move. That is left undone.
    constexpr Metres largestMove = 1e-7;
    if (m_constraints.rows().empty())
        return;
    m_moves.reset(groups);
    m_velocities.reset(groups);
    std::ranges::transform(world.bodies, m_velocities.linear.begin(), &Body::velocity);
    for (const Index body : m_spinners)
        m_velocities.angular[body] = world.bodies[body].spin;
    m_constraints.measure(world);
    m_constraints.linearise({}, m_sites);
    m_constraints.correctDrift(m_moves);
    m_constraints.constrainVelocities(m_velocities);
    for (const FrictionSite& site : m_sites) {
        if (site.isHeld && site.contact == none)
            m_moves.linear[site.body] = m_velocities.linear[site.body] = {};
    }

    const bool isSmall =
        std::ranges::all_of(m_moves.linear, [](Vec2 move) { return dot(move, move) < largestMove * largestMove; });
    for (std::size_t body = 0; body < world.bodies.size(); ++body) {
        if (isSmall)
            world.bodies[body].position += m_moves.linear[groups.rigidRoot[body]];
        world.bodies[body].velocity = m_velocities.linear[groups.rigidRoot[body]];
    }
    for (const Index body : m_spinners)
        world.bodies[body].spin = m_velocities.angular[body];
    m_constraints.measure(world);
}

void Dynamics::measureContacts(const World& world)
{
    m_startingPoints.clear();
    for (const Index index : m_contacts)
        m_startingPoints.push_back(evaluateContact(world, world.contacts[index]));
}

void Dynamics::readState(const World& world, Integrator::State& state) const
{
    state.assign(firstSpin() + m_spinners.size() + (m_sites.empty() ? 0 : 1), 0);
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot)
        world.stateAtStart(m_particles[slot]).pack(&state[BodyState::size * slot]);
    for (std::size_t place = 0; place < m_spinners.size(); ++place)
        state[firstSpin() + place] = world.bodies[m_spinners[place]].spin;
}

inline void Dynamics::unpack(const Integrator::State& state)
{
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot)
        m_states[m_particles[slot]] = BodyState::unpack(&state[BodyState::size * slot]);
    for (std::size_t place = 0; place < m_spinners.size(); ++place)
        m_states[m_spinners[place]].spin = state[firstSpin() + place];
}

void Dynamics::accelerate(const World& world, const Groups& groups, double* sums)
{
    std::vector<Vec2>& linear = m_accelerations.linear;
    for (const Index particle : m_particles)
        linear[particle] = world.settings.freeFall();
    for (const Index body : m_spinners)
        m_accelerations.angular[body] = 0;

    auto site = m_sites.begin();
    for (const Index index : m_contacts) {
        const Contact& contact = world.contacts[index];
        const Index a = groups.rigidRoot[contact.body];
        const Index b = particleOf(groups, contact.target.body());
        const ContactPoint point = evaluateContact(world, contact, m_states[a], stateOfParticle(b));
        const Newtons force = contact.force(point);
        const Vec2 push = alongTrack(world, force * point.normal);
        linear[a] -= groups.inverseMass[a] * push;
        if (b != none)
            linear[b] += groups.inverseMass[b] * push;
        double lostPower = (force - point.elasticity.force) * point.rate;
        // The step ends where a body comes back to the bottom of its dent. A kink past that end would bend the loss.
        if (contact.permanentSet > 0 && contact.phase == Phase::Unloaded)
            lostPower = std::max(0.0, lostPower);
        if (contact.law.sidewaysDamping > 0) {
            const Vec2 drag = contact.law.sidewaysForce(point, m_states[a].velocity);
            linear[a] += groups.inverseMass[a] * drag;
            lostPower -= dot(drag, m_states[a].velocity);
        }
        if (site != m_sites.end() && site->contact == index)
            (site++)->measure(world, point, force, groups, m_states);
        if (sums) {
            *sums++ = force;
            *sums++ = lostPower;
        }
    }
    if (!m_springs.empty() || !m_sites.empty())
        addSpringsAndFriction(world, groups);
}

void Dynamics::addSpringsAndFriction(const World& world, const Groups& groups)
{
    std::vector<Vec2>& linear = m_accelerations.linear;
    for (const Index index : m_springs) {
        const Spring& spring = world.springs[index];
        const Index a = particleOf(groups, spring.bodies[0]);
        const Index b = particleOf(groups, spring.bodies[1]);
        const Vec2 pull =
            alongTrack(world, evaluateSpring(world, spring, stateOfParticle(a), stateOfParticle(b)).force);
        if (a != none)
            linear[a] += groups.inverseMass[a] * pull;
        if (b != none)
            linear[b] -= groups.inverseMass[b] * pull;
    }
    for (FrictionSite& rubbing : m_sites) {
        if (rubbing.contact == none)
            rubbing.slip = -m_states[rubbing.body].velocity;
        rubbing.applyLaw(world);
        rubbing.accelerate(groups, rubbing.force, m_accelerations);
    }
}

void Dynamics::constrain()
{
    if (m_constraints.rows().empty())
        return;
    m_constraints.constrainAccelerations(m_states, m_sites, m_accelerations);
    for (std::size_t index = 0; !m_sites.empty() && index < m_constraints.rows().size(); ++index) {
        const Constraints::Row& row = m_constraints.rows()[index];
        if (row.site == none || !row.isActive)
            continue;
        FrictionSite& site = m_sites[row.site];
        (row.isSecond ? site.force.y : site.force.x) += m_constraints.tensions()[index];
        // What the regularisation leaves is taken away, so that a body which the surface holds has velocity 0 exactly.
        if (site.contact == none)
            m_accelerations.linear[site.body] = {};
    }
}

void Dynamics::rateOf(const World& world, const Groups& groups, const Integrator::State& state, Integrator::State& rate)
{
    CAROM_ASSERT(rate.size() == state.size());
    unpack(state);
    accelerate(world, groups, rate.data() + BodyState::size * m_particles.size());
    if (!m_constraints.rows().empty())
        constrain();
    // The rate of a body's state has the same layout as the state: a velocity, and then an acceleration.
    for (std::size_t slot = 0; slot < m_particles.size(); ++slot) {
        const Index particle = m_particles[slot];
        BodyState{m_states[particle].velocity, m_accelerations.linear[particle]}.pack(&rate[BodyState::size * slot]);
    }
    for (std::size_t place = 0; place < m_spinners.size(); ++place)
        rate[firstSpin() + place] = m_accelerations.angular[m_spinners[place]];
    if (m_sites.empty())
        return;
    rate.back() = 0;
    for (const FrictionSite& site : m_sites)
        rate.back() += dot(site.force, site.slip);
}

bool Dynamics::slackenPushingStrings(World& world, const Groups& groups, const Integrator::State& state)
{
    unpack(state);
    accelerate(world, groups, nullptr);
    m_constraints.linearise(m_states, m_sites);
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

void Dynamics::lookAtStart(const World& world, const Groups& groups)
{
    for (const Index particle : m_particles)
        m_states[particle] = world.stateAtStart(particle);
    for (const Index body : m_spinners)
        m_states[body].spin = world.bodies[body].spin;
    m_constraints.measure(world);
    accelerate(world, groups, nullptr);
}

void Dynamics::lookAt(const World& world, const Groups& groups, const Step& step, double theta)
{
    for (const Index particle : m_particles)
        m_states[particle] = step.stateOf(particle, theta);
    for (const Index body : m_spinners)
        m_states[body].spin = step.spinOf(body, theta);
    accelerate(world, groups, nullptr);
    constrain();
}

void Dynamics::lookWithLeastFriction(const World& world, const Groups& groups, const Step& step, double theta)
{
    // What is left of a force that should be zero, as a share of its limit.
    constexpr double leftoverShare = 1e-4;
    lookAt(world, groups, step, theta);
    // A grip that shares its island with no other row has only one force that holds.
    std::bitset<maxBodies> hasRow;
    std::bitset<maxBodies> hasSeveralRows;
    std::bitset<maxBodies> hasGrip;
    const auto count = [&](Index body, Index other) {
        const Index island = groups.islandRoot[groups.isFixed(body) && other != none ? other : body];
        hasSeveralRows[island] = hasRow[island];
        hasRow[island] = true;
        return island;
    };
    for (const Constraints::Row& row : m_constraints.rows()) {
        if (row.kind != Constraints::Row::Kind::Grip)
            count(row.body, row.other);
    }
    for (const FrictionSite& site : m_sites) {
        if (site.stateIn(world).grip != Grip::Slipping)
            hasGrip.set(count(site.body, site.other));
    }

    // An island in which the least friction would pass a limit, or need a string to push, keeps the forces of the run.
    for (std::bitset<maxBodies> islands = hasGrip & hasSeveralRows, tried; islands != tried;) {
        tried = islands;
        softenSites(world, groups, islands);
        lookAt(world, groups, step, theta);
        for (FrictionSite& site : m_sites) {
            const Newtons limit = world.settings.staticRatio * site.slidingForce;
            if (site.softness > 0 && length(site.force) > limit)
                islands.reset(groups.islandRoot[site.body]);
            if (site.softness > 0 && length(site.force) < leftoverShare * limit)
                site.force = {};
        }
        for (std::size_t index = 0; index < m_constraints.rows().size(); ++index) {
            const Constraints::Row& row = m_constraints.rows()[index];
            if (row.isString() && m_constraints.tensions()[index] < -leftoverShare * world.bodies[row.body].mass)
                islands.reset(groups.islandRoot[row.body]);
        }
    }
}

// Soft grips that start from no force share a load in proportion to their limits. A rod that is all but level could
// turn the trembling of two bumpers into any force along it, and they are too soft to answer that.
void Dynamics::softenSites(const World& world, const Groups& groups, const std::bitset<maxBodies>& islands)
{
    // As shares of the inverse of the island's mass. Each refinement of the solution leaves this share of its error.
    constexpr double leastSoftness = 1e-4;
    constexpr double greatestSoftness = 1e-2;
    std::array<Kilograms, maxBodies> masses = {};
    std::array<Newtons, maxBodies> strongest = {};
    for (std::size_t body = 0; body < world.bodies.size(); ++body)
        masses[groups.islandRoot[body]] += world.bodies[body].mass;
    for (const FrictionSite& site : m_sites)
        strongest[groups.islandRoot[site.body]] = std::max(strongest[groups.islandRoot[site.body]], site.slidingForce);
    for (FrictionSite& site : m_sites) {
        const Index island = groups.islandRoot[site.body];
        site.softness =
            islands[island] && site.slidingForce > 0 && site.stateIn(world).grip != Grip::Slipping
                ? std::min(greatestSoftness, leastSoftness * strongest[island] / site.slidingForce) / masses[island]
                : 0;
    }
    holdStuckSites(world, groups);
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
        if (row.holdsLength() && row.other != none)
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
    for (const Index body : m_spinners)
        step.spins[body] = fitNumber(place++);
    if (!m_sites.empty())
        step.frictionLoss = fitNumber(place);
}

} // namespace carom::bench
