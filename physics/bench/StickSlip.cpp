#include "physics/bench/StickSlip.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// A stuck site breaks away when it needs this share more than the static force. The margin keeps the rounding of the
/// forces from switching a site that is just at its limit for ever.
constexpr double breakawayShare = 1e-7;
/// A force at its limit lets slip begin if it falls short of holding by more than this share. Less is what the
/// regularisation of the constraints leaves at a site that others hold.
constexpr double shortfallShare = 1e-9;
/// On a table, the direction of friction is steered below the speed that friction takes away in this time.
constexpr Seconds steeringTime = 1e-5;

bool isLoaded(const World& world, const FrictionSite& site)
{
    return site.contact == none || world.contacts[site.contact].isLoaded();
}

/// The force that the rounding of a position gives in the site's bumper.
Newtons forceNoise(const World& world, const FrictionSite& site)
{
    return site.contact == none
               ? 0
               : world.contacts[site.contact].law.bumper.stiffness * touchDepth(world.bodies[site.body]);
}

Newtons staticForce(const World& world, const FrictionSite& site)
{
    return world.settings.staticRatio * site.slidingForce + forceNoise(world, site);
}

Newtons allowance(const World& world, const FrictionSite& site)
{
    return breakawayShare * std::abs(staticForce(world, site)) + forceNoise(world, site);
}

/// A slower slip is lost in the error of the integration.
MetresPerSecond slipNoise(const World& world, const Groups& groups, const FrictionSite& site)
{
    constexpr double errorShare = 1e-9;
    constexpr MetresPerSecond slowest = 1e-9;
    MetresPerSecond noise = slowest;
    for (const Index side : {site.body, site.other}) {
        if (side != none)
            noise += errorShare * world.bodies[side].fastestSurfaceSpeed();
    }
    if (site.contact != none) {
        const NewtonsPerMetre stiffness = world.contacts[site.contact].law.bumper.stiffness;
        noise += std::sqrt(stiffness * site.inverseMass(groups)) * touchDepth(world.bodies[site.body]);
    }
    return noise;
}

MetresPerSecond steeringSpeed(const Groups& groups, const FrictionSite& site)
{
    return site.isPlanar ? steeringTime * site.slidingForce * site.inverseMass(groups) : 0;
}

void steer(const Groups& groups, const FrictionSite& site, FrictionState& state)
{
    state.steering = std::max(0.0, steeringSpeed(groups, site) - length(site.slip));
}

/// The greatest share of `change` that can be added to `force` before its size passes `limit`.
double shareWithin(Vec2 force, Vec2 change, Newtons limit)
{
    if (length(force + change) <= limit || change == Vec2())
        return 1;
    const double along = dot(force, change);
    const double room = std::max(0.0, limit * limit - dot(force, force));
    return std::min(1.0, (std::sqrt(along * along + dot(change, change) * room) - along) / dot(change, change));
}

/// Returns whether the site has no slip, and the forces must decide.
bool reviewSite(const Groups& groups, const FrictionSite& site, FrictionState& state, MetresPerSecond noise)
{
    // On a table, a slip can also pass zero along its old direction by turning.
    if (state.grip == Grip::Stopped && site.isPlanar
        && length(site.slip) > std::max(noise, steeringSpeed(groups, site) / 2))
        state.grip = Grip::Unknown;
    if (state.grip == Grip::Unknown) {
        state.grip = length(site.slip) > noise ? Grip::Slipping : Grip::Stopped;
        if (state.slips())
            state.direction = unit(site.slip);
    }
    if (!state.slips())
        return state.grip == Grip::Stopped;
    if (site.isPlanar) {
        steer(groups, site, state);
        if (const Vec2 along = site.slip + state.steering * state.direction; dot(along, state.direction) > 0)
            state.direction = unit(along);
    }
    if (dot(site.slip, state.direction) >= state.beginsAt) {
        state.grip = Grip::Slipping;
        state.stopsAt = state.beginsAt = 0;
    }
    return false;
}

} // namespace

bool StickSlip::review(World& world, const Groups& groups, Dynamics& dynamics)
{
    for (const FrictionSite& site : dynamics.sites()) {
        if (site.contact != none)
            world.contacts[site.contact].law.friction = frictionOf(world, world.contacts[site.contact]);
    }
    dynamics.lookAtStart(world, groups);
    bool needsChoice = false;
    for (const FrictionSite& site : dynamics.sites()) {
        FrictionState& state = site.stateIn(world);
        if (isLoaded(world, site))
            needsChoice |= reviewSite(groups, site, state, slipNoise(world, groups, site));
        else
            state = {};
    }
    if (needsChoice)
        choose(world, groups, dynamics);
    else
        dynamics.holdStuckSites(world, groups);
    return needsChoice;
}

bool StickSlip::isOverloaded(const World& world, const Dynamics& dynamics) const
{
    return std::ranges::any_of(dynamics.sites(), [&world](const FrictionSite& site) {
        return site.isHeld && length(site.force) > staticForce(world, site) + allowance(world, site);
    });
}

// The normal forces are known from the bumpers, so by Gauss's principle the forces of friction minimise a convex
// quadratic within their limits. This is the primal active-set method for it, started from the forces of the last step.
void StickSlip::choose(World& world, const Groups& groups, Dynamics& dynamics)
{
    m_candidates.clear();
    for (std::size_t index = 0; index < dynamics.sites().size(); ++index) {
        const FrictionSite& site = dynamics.sites()[index];
        FrictionState& state = site.stateIn(world);
        if (!isLoaded(world, site) || (state.slips() && state.beginsAt == 0))
            continue;
        const Newtons limit = std::max(0.0, staticForce(world, site));
        m_candidates.push_back({index, limit});
        state.grip = Grip::Stuck;
        if (const Newtons size = length(state.force); size > limit)
            state.force = limit / size * state.force;
    }
    dynamics.holdStuckSites(world, groups);
    dynamics.lookAtStart(world, groups);

    // The method ends by itself. The cap is for rounding, and whatever it leaves wrong is put right by the motion.
    for (std::size_t roundsLeft = 20 + 6 * m_candidates.size(); roundsLeft > 0; --roundsLeft) {
        if (!stepTowardsSticking(world, groups, dynamics) && !correctLimited(world, groups, dynamics)
            && !beginSliding(world, groups, dynamics))
            break;
    }

    for (const Candidate& candidate : m_candidates) {
        if (!candidate.isAtLimit)
            continue;
        const FrictionSite& site = dynamics.sites()[candidate.site];
        FrictionState& state = site.stateIn(world);
        const MetresPerSecond along = dot(site.slip, state.direction);
        const MetresPerSecond noise = slipNoise(world, groups, site);
        state.grip = candidate.isSliding ? Grip::Slipping : Grip::Impending;
        state.stopsAt = std::min(along, 0.0) - noise;
        state.beginsAt = std::max(along, 0.0) + noise;
        steer(groups, site, state);
    }
    dynamics.holdStuckSites(world, groups);
    dynamics.lookAtStart(world, groups);
}

bool StickSlip::stepTowardsSticking(World& world, const Groups& groups, Dynamics& dynamics)
{
    for (const Candidate& candidate : m_candidates)
        dynamics.constraints().setSiteActive(static_cast<Index>(candidate.site), !candidate.isAtLimit);
    dynamics.lookAtStart(world, groups);
    dynamics.constrain();

    double share = 1;
    Candidate* blocking = nullptr;
    for (Candidate& candidate : m_candidates) {
        const FrictionSite& site = dynamics.sites()[candidate.site];
        const Vec2 force = site.stateIn(world).force;
        if (const double own = shareWithin(force, site.force - force, candidate.limit); own < share) {
            share = own;
            blocking = &candidate;
        }
    }
    for (Candidate& candidate : m_candidates) {
        const FrictionSite& site = dynamics.sites()[candidate.site];
        FrictionState& state = site.stateIn(world);
        state.force += share * (site.force - state.force);
        if (&candidate == blocking) {
            candidate.isAtLimit = true;
            state.direction = unit(state.force == Vec2() ? site.force : state.force);
        }
    }
    return blocking != nullptr;
}

bool StickSlip::correctLimited(World& world, const Groups& groups, Dynamics& dynamics)
{
    constexpr double alignedSine = 1e-6;
    Candidate* freed = nullptr;
    Newtons greatestExcess = 0;
    bool hasTurned = false;
    for (Candidate& candidate : m_candidates) {
        const FrictionSite& site = dynamics.sites()[candidate.site];
        FrictionState& state = site.stateIn(world);
        if (!candidate.isAtLimit || site.inverseMass(groups) == 0)
            continue;
        const Vec2 shortfall = site.slipRate(groups, dynamics.accelerations()) / site.inverseMass(groups);
        const Newtons excess = -dot(shortfall, state.direction);
        if (excess > std::max(greatestExcess, shortfallShare * candidate.limit)) {
            greatestExcess = excess;
            freed = &candidate;
        } else if (const Vec2 wanted = unit(state.force + shortfall);
                   std::abs(cross(wanted, state.direction)) > alignedSine && candidate.turnsLeft > 0) {
            --candidate.turnsLeft;
            state.direction = wanted;
            state.force = candidate.limit * wanted;
            hasTurned = true;
        }
    }
    if (freed)
        freed->isAtLimit = false;
    return freed || hasTurned;
}

bool StickSlip::beginSliding(World& world, const Groups& groups, Dynamics& dynamics)
{
    bool hasBegun = false;
    for (Candidate& candidate : m_candidates) {
        const FrictionSite& site = dynamics.sites()[candidate.site];
        FrictionState& state = site.stateIn(world);
        if (!candidate.isAtLimit || candidate.isSliding
            || dot(site.slipRate(groups, dynamics.accelerations()), state.direction)
                   <= shortfallShare * candidate.limit * site.inverseMass(groups))
            continue;
        candidate.isSliding = true;
        candidate.limit /= world.settings.staticRatio;
        state.force = candidate.limit * state.direction;
        hasBegun = world.settings.staticRatio > 1;
    }
    return hasBegun;
}

void StickSlip::beginStep(const World& world, const Dynamics& dynamics)
{
    m_allowances.clear();
    // A step that ended before a bumper's force had changed by more than the rounding of a position gives could leave
    // every body where it was, and the next step would do the same.
    Newtons ofBumpers = 0;
    for (std::size_t place = 0; !dynamics.sites().empty() && place < dynamics.contacts().size(); ++place) {
        const Contact& contact = world.contacts[dynamics.contacts()[place]];
        const NewtonsPerMetre stiffness =
            std::max(contact.law.bumper.stiffness, dynamics.startingPoints()[place].elasticity.stiffness);
        ofBumpers = std::max(ofBumpers, stiffness * touchDepth(world.bodies[contact.body]));
    }
    // With what the force is over its limit already, every margin starts above zero, so that the step has a length.
    for (const FrictionSite& site : dynamics.sites())
        m_allowances.push_back(ofBumpers + allowance(world, site) + m_leniency * std::abs(site.slidingForce)
                               + std::max(0.0, length(site.force) - staticForce(world, site)));
}

// Sites that hold one body together can hand a growing load to and fro, each time that one of them passes its limit.
// Every choice brings the forces back within their limits, so a wider margin only makes the choices fewer.
void StickSlip::noteStep(const Step& step)
{
    constexpr double stalledShare = 1e-2; ///< Of the step.
    constexpr double greatestLeniency = 0.1;
    if (step.changesFriction && step.end < stalledShare)
        m_leniency = std::min(2 * m_leniency + breakawayShare, greatestLeniency);
    else
        m_leniency = m_leniency > breakawayShare ? m_leniency / 2 : 0;
}

double StickSlip::margin(const World& world, const Dynamics& dynamics, std::size_t index) const
{
    const FrictionSite& site = dynamics.sites()[index];
    const FrictionState& state = site.stateIn(world);
    if (site.isHeld)
        return staticForce(world, site) + m_allowances[index] - length(site.force);
    if (!state.slips())
        return 1;
    const MetresPerSecond along = dot(site.slip, state.direction);
    const bool weakens = state.grip == Grip::Impending && world.settings.staticRatio > 1;
    return weakens ? std::min(along - state.stopsAt, state.beginsAt - along) : along - state.stopsAt;
}

FrictionState StickSlip::stateAtEnd(const World& world, const Dynamics& dynamics, std::size_t index) const
{
    const FrictionSite& site = dynamics.sites()[index];
    FrictionState state = site.stateIn(world);
    state.force = site.force;
    if (margin(world, dynamics, index) <= 0)
        state.grip = site.isHeld || dot(site.slip, state.direction) <= state.stopsAt ? Grip::Stopped : Grip::Slipping;
    return state;
}

} // namespace carom::bench
