#include "physics/bench/Changes.h"

#include "physics/bench/Constraints.h"
#include "physics/bench/Corners.h"
#include "physics/bench/Occlusion.h"
#include "physics/bench/Skids.h"
#include "physics/bench/Springs.h"
#include "physics/bench/Yielding.h"
#include "physics/core/Assertion.h"

#include <algorithm>
#include <utility>

namespace carom::bench {

namespace {

/// The stop lets a bumper be squashed this share further, before its force has grown without bound.
constexpr double stopShare = 0.1;

void updateContactLaw(const World& world, const Groups& groups, Contact& contact)
{
    const Body& body = world.bodies[contact.body];
    std::optional<double> restitution = body.restitution;
    std::optional<NewtonsPerMetre> stiffness = body.stiffness;
    std::optional<Newtons> crumpleForce = body.crumpleForce;
    Metres travel = body.radius;
    if (contact.target.kind == Target::Kind::Body) {
        const Body& other = world.bodies[contact.target.index];
        restitution = smallerOf(restitution, other.restitution);
        stiffness = smallerOf(stiffness, other.stiffness);
        crumpleForce = smallerOf(crumpleForce, other.crumpleForce);
        travel = std::min(travel, other.radius);
    } else if (contact.target.kind == Target::Kind::Barrier) {
        const Segment& segment = world.obstacles->segments[contact.target.index];
        restitution = smallerOf(restitution, segment.restitution);
        stiffness = smallerOf(stiffness, segment.stiffness);
        travel /= 1 + stopShare; // A barrier has no thickness, so the centre must stop short of it.
    }
    travel -= contact.restDepth / (1 + stopShare);
    contact.law.bumper = {stiffness.value_or(world.settings.stiffness), travel, travel * (1 + stopShare)};
    contact.law.reducedMass = groups.reducedMass(world, contact);
    CAROM_ASSERT(contact.law.reducedMass > 0 && contact.law.bumper.stiffness > 0);
    if (contact.isSpring) {
        contact.law.bumper.travel = contact.law.bumper.limit = std::numeric_limits<Metres>::max();
        return;
    }

    contact.law.bumper.crumpleForce = crumpleForce.value_or(0);
    contact.law.canJoin = contact.target.kind == Target::Kind::Body;
    contact.law.setRestitution(
        restitution.value_or(contact.law.canJoin ? world.settings.restitution : world.settings.wallRestitution));
}

/// Notes in each record how many contacts and joints act on its two sides.
void countSimultaneousContacts(World& world)
{
    const auto acts = [](const Contact& contact) { return contact.isLoaded() || contact.phase == Phase::Joined; };
    std::array<std::uint32_t, maxBodies> counts = {};
    for (const Contact& contact : world.contacts) {
        counts[contact.body] += acts(contact);
        if (contact.target.body() != none)
            counts[contact.target.index] += acts(contact);
    }
    for (Contact& contact : world.contacts) {
        if (!contact.isLoaded())
            continue;
        const std::uint32_t others = contact.target.body() == none ? 0 : counts[contact.target.index] - 1;
        contact.record.simultaneous = std::max(contact.record.simultaneous, counts[contact.body] + others);
    }
}

void dropSeparatedPenetrations(World& world)
{
    std::erase_if(world.allowedPenetrations, [&world](const AllowedPenetration& entry) {
        if (entry.target.kind != Target::Kind::Barrier)
            return overlapOf(world, entry.body, entry.target).depth <= 0;
        for (Index segment = 0; segment < std::ssize(world.obstacles->segments); ++segment) {
            if (overlapOf(world, entry.body, {Target::Kind::Barrier, segment}).depth > 0)
                return false;
        }
        return true;
    });
}

void wakeTouchedIslands(World& world, const Groups& groups)
{
    std::array<bool, maxBodies> isAwake = {};
    for (std::size_t body = 0; body < world.bodies.size(); ++body)
        isAwake[groups.islandRoot[body]] |= !world.bodies[body].isAsleep;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        if (Body& body = world.bodies[index]; body.isAsleep && isAwake[groups.islandRoot[index]]) {
            body.isAsleep = false;
            body.quietSince = world.time;
        }
    }
}

/// Two strings on one body may each slacken the other when they snap taut. Those jerks should die away at once, but
/// falling through a string's play gives each one new speed. So a string that has only just been jerked, and is about
/// to go slack slowly, is held taut until its tension says otherwise.
void holdRattlingStrings(const World& world, Constraints& constraints, Twists& velocities)
{
    constexpr Seconds longestRattle = 1e-4;
    constexpr MetresPerSecond fastestRattle = 0.02;
    for (std::size_t index = 0; index < constraints.rows().size(); ++index) {
        const Constraints::Row& row = constraints.rows()[index];
        const std::optional<Jerk>& jerk = world.bodies[row.body].tether.jerk;
        if (!row.isActive && jerk && world.time - jerk->time < longestRattle
            && constraints.stretchRate(row, velocities) > -fastestRattle)
            constraints.holdRow(index, velocities);
    }
}

/// Gives the bodies the velocities that their new joints and taut strings allow.
void applyJump(World& world, Groups& groups, PhaseSwitcher& switcher)
{
    // A string that comes taut again this slowly only takes up the play that its last jerk has left it.
    constexpr MetresPerSecond slowestLaterJerk = 1e-3;
    constexpr MetresPerSecond slowestFirstJerk = 1e-6;
    std::vector<std::pair<Index, std::array<BallState, 2>>> snapping;
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        Body& body = world.bodies[index];
        if (body.tether.isTaut || !world.isAtFullReach(index))
            continue;
        body.tether.isTaut = true;
        const BallState other = body.tether.other == none ? BallState() : world.bodies[body.tether.other].state();
        if (dot(other.velocity.xy() - body.velocity, unit(world.spanOfString(index)))
            > (body.tether.jerk ? slowestLaterJerk : slowestFirstJerk))
            snapping.push_back({index, {body.state(), other}});
    }
    groups = Groups(world);
    wakeTouchedIslands(world, groups);
    const Blow blow = enforceConstraints(world, groups);
    world.totals.dissipated += blow.loss;
    for (const auto& [index, before] : snapping) {
        Tether& tether = world.bodies[index].tether;
        const NewtonSeconds impulse = blow.stringImpulses[index];
        if (impulse > 0)
            tether.jerk = Jerk{world.time, impulse};
        if (impulse > 0 && tether.other != none)
            switcher.addJerk(index, before, impulse);
    }
    updateContactLaws(world, groups);
    switcher.reviewAll();
}

} // namespace

Contact contactWith(const World& world, const Groups& groups, Index body, Target target)
{
    Contact contact = {.body = body, .target = target, .restDepth = world.allowedPenetrationOf(body, target)};
    if (target.kind == Target::Kind::Barrier)
        contact.segments = {target.index};
    updateContactLaw(world, groups, contact);
    return contact;
}

void addTouchingContacts(World& world, const Groups& groups)
{
    const Index firstNew = static_cast<Index>(world.contacts.size());
    const auto addIfTouching = [&](Index body, Target target) {
        const Metres depth = overlapOf(world, body, target).depth;
        if (depth <= 0 || !hasReached(world, body, depth, world.allowedPenetrationOf(body, target))
            || world.contactBetween(body, target) != none)
            return;
        Contact contact = contactWith(world, groups, body, target);
        beginRecord(world, contact);
        world.contacts.push_back(std::move(contact));
    };
    // Most pairs are far apart, and this test of them is small enough to be inlined in the loop.
    std::array<Range, maxBodies> spans;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const Metres reach = body.radius + touchDepth(body);
        spans[index] = {body.position.x - reach, body.position.x + reach};
    }
    forEachPair(world, [&](Index body, Target target) {
        if (target.kind != Target::Kind::Body
            || std::max(spans[body].low, spans[target.index].low)
                   <= std::min(spans[body].high, spans[target.index].high))
            addIfTouching(body, target);
    });
    hideOccludedContacts(world, firstNew);
    mergeContactsAtCorners(world);
}

void updateContactLaws(World& world, const Groups& groups)
{
    for (Contact& contact : world.contacts)
        updateContactLaw(world, groups, contact);
}

Blow enforceConstraints(World& world, const Groups& groups)
{
    // A string that is slower than this along its length counts as taut, until its tension says otherwise. Two
    // strings on a body that friction holds would slacken each other for ever with their tiny blows, so with friction
    // the limit is higher.
    const MetresPerSecond tautSpeed = world.hasFriction ? 1e-6 : 1e-9;
    Twists twists;
    twists.reset(groups);
    std::vector<Vec2>& velocities = twists.linear;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const Index particle = groups.rigidRoot[index];
        // Differences from the first member's velocity leave a body that is alone exactly as it is.
        if (particle == static_cast<Index>(index))
            velocities[particle] = groups.isFixed(particle) ? Vec2{} : body.velocity;
        else
            velocities[particle] +=
                body.mass * groups.inverseMass[index] * (body.velocity - world.bodies[particle].velocity);
        if (body.inertia)
            twists.angular[index] = body.spin;
    }

    Constraints constraints;
    constraints.gather(world, groups);
    constraints.linearise();
    constraints.applyImpulses(twists);
    if (world.hasFriction)
        holdRattlingStrings(world, constraints, twists);
    Blow blow = {0, std::vector<NewtonSeconds>(world.bodies.size())};
    for (std::size_t index = 0; index < constraints.rows().size(); ++index) {
        const Constraints::Row& row = constraints.rows()[index];
        if (row.isString())
            blow.stringImpulses[row.body] = constraints.tensions()[index];
        if (!row.isActive && constraints.stretchRate(row, twists) < -tautSpeed)
            world.bodies[row.body].tether.isTaut = false;
    }

    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        Body& body = world.bodies[index];
        const Vec2 velocity = velocities[groups.rigidRoot[index]];
        const RadiansPerSecond spinChange = twists.angularOf(index) - body.spin;
        blow.loss += 0.5 * body.mass * dot(velocity - body.velocity, velocity - body.velocity)
                     + 0.5 * body.momentOfInertia() * spinChange * spinChange;
        // Friction has a finite force, so it takes no part in the blow, and must be decided anew after it.
        if (velocity != body.velocity || spinChange != 0)
            forgetGrips(world, index);
        body.velocity = velocity;
        body.spin = twists.angularOf(index);
    }
    return blow;
}

void forgetGrips(World& world, Index body)
{
    world.bodies[body].friction = {};
    world.bodies[body].skid.reset();
    for (Contact& contact : world.contacts) {
        if (contact.involves(body))
            contact.friction = {.force = contact.friction.force};
    }
}

void removeClearContacts(World& world)
{
    std::erase_if(world.contacts, [&world](const Contact& contact) {
        if (contact.phase != Phase::Clear)
            return false;
        if (contact.restDepth > world.allowedPenetrationOf(contact.body, contact.target)) {
            std::erase_if(world.allowedPenetrations, [&](const AllowedPenetration& entry) {
                return entry.isBetween(contact.body, contact.target);
            });
            world.allowedPenetrations.push_back({contact.body, contact.target, contact.restDepth});
        }
        return true;
    });
}

bool applyChanges(World& world, Groups& groups, const Step& step, std::deque<Event>& events)
{
    for (const Step::FrictionUpdate& update : step.frictions)
        (update.contact == none ? world.bodies[update.body].friction : world.contacts[update.contact].friction) =
            update.state;
    dropSeparatedPenetrations(world);
    const std::vector<Yield> yields = findYields(world, groups, step);
    PhaseSwitcher switcher(world, groups);
    switcher.endLandingsWithoutRebound();
    bool isRearranged = step.touches || step.snaps || step.releasesBuffer || !step.slackening.empty();
    for (const auto& [index, phase] : step.switches) {
        switcher.moveTo(world.contacts[index], phase);
        isRearranged |= phase == Phase::Joined || phase == Phase::Clear;
    }
    for (const Yield& yield : yields)
        applyYield(world, groups, yield, switcher);
    for (const Index body : step.slackening)
        world.bodies[body].tether.isTaut = false;

    for (bool jumps = switcher.takeHasJoined() || step.snaps; jumps; jumps = switcher.takeHasJoined())
        applyJump(world, groups, switcher);
    removeClearContacts(world);
    isRearranged |= revealUncoveredContacts(world);
    if (step.touches)
        addTouchingContacts(world, groups);
    if (step.touches || step.releasesBuffer)
        engageBuffers(world);
    isRearranged |= dropSeparatedSegments(world);
    if (isRearranged) {
        groups = Groups(world);
        wakeTouchedIslands(world, groups);
    }
    if (step.endsInChange())
        countSimultaneousContacts(world);
    if (world.hasFriction) {
        switcher.endHeldCollisions();
        if (isRearranged || step.endsInChange())
            noteSkids(world, groups);
    }
    switcher.report(events);
    return isRearranged;
}

} // namespace carom::bench
