#include "physics/bench/Changes.h"

#include "physics/bench/Constraints.h"
#include "physics/bench/Occlusion.h"
#include "physics/bench/Yielding.h"

#include <algorithm>
#include <utility>

namespace carom::bench {

namespace {

/// The stop lets a bumper be squashed this share further, before its force has grown without bound.
constexpr double stopShare = 0.1;

std::optional<double> smallerOf(std::optional<double> a, std::optional<double> b)
{
    return a && b ? std::min(a, b) : a ? a : b;
}

void tune(const World& world, const Groups& groups, Contact& contact)
{
    const Body& body = world.bodies[contact.body];
    std::optional<double> restitution = body.restitution;
    std::optional<NewtonsPerMetre> stiffness = body.stiffness;
    Metres travel = body.radius;
    if (contact.target.kind == Target::Kind::Body) {
        const Body& other = world.bodies[contact.target.index];
        restitution = smallerOf(restitution, other.restitution);
        stiffness = smallerOf(stiffness, other.stiffness);
        travel = std::min(travel, other.radius);
    } else if (contact.target.kind == Target::Kind::Barrier) {
        const Segment& segment = world.obstacles->segments[contact.target.index];
        restitution = smallerOf(restitution, segment.restitution);
        stiffness = smallerOf(stiffness, segment.stiffness);
        travel /= 1 + stopShare; // A barrier has no thickness, so the centre must stop short of it.
    }
    travel -= contact.dent / (1 + stopShare);
    contact.bumper = {stiffness.value_or(world.settings.stiffness), travel, travel * (1 + stopShare)};
    contact.reducedMass = groups.reducedMass(world, contact);
    if (contact.isSpring) {
        contact.bumper.travel = contact.bumper.limit = std::numeric_limits<Metres>::max();
        return;
    }

    const double wanted = restitution.value_or(
        contact.target.kind == Target::Kind::Body ? world.settings.restitution : world.settings.wallRestitution);
    if (wanted != contact.restitution) {
        contact.restitution = wanted;
        contact.dampingRatio = contact.sticks()         ? 0
                               : contact.yieldsAtTurn() ? yieldedDampingRatio
                                                        : dampingRatioFor(wanted);
    }
}

/// Notes in each record how many contacts and joints act on its two sides.
void noteCompany(World& world)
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

void forgetLeftDents(World& world)
{
    std::erase_if(world.dents, [&world](const Dent& dent) {
        if (dent.target.kind != Target::Kind::Barrier)
            return overlapOf(world, dent.body, dent.target).depth <= 0;
        for (Index segment = 0; segment < std::ssize(world.obstacles->segments); ++segment) {
            if (overlapOf(world, dent.body, {Target::Kind::Barrier, segment}).depth > 0)
                return false;
        }
        return true;
    });
}

bool hasReached(const World& world, Index body, Metres depth, Metres dent)
{
    return depth - dent > touchDepth(world.bodies[body]) / 2;
}

void addTouchingContacts(World& world, const Groups& groups)
{
    const Index firstNew = static_cast<Index>(world.contacts.size());
    forEachPair(world, [&](Index body, Target target) {
        if (target.kind == Target::Kind::Body) {
            const Body& a = world.bodies[body];
            const Body& b = world.bodies[target.index];
            if (std::abs(a.position.x - b.position.x) > a.radius + b.radius)
                return;
        }
        const Metres depth = overlapOf(world, body, target).depth;
        if (depth <= 0)
            return;
        const Metres dent = world.dentBetween(body, target);
        if (!hasReached(world, body, depth, dent) || world.contactBetween(body, target) != none)
            return;
        Contact contact = {.body = body, .target = target, .dent = dent};
        if (target.kind == Target::Kind::Barrier)
            contact.segments = {target.index};
        tune(world, groups, contact);
        beginRecord(world, contact);
        world.contacts.push_back(std::move(contact));
    });
    hideOccludedContacts(world, firstNew);
}

/// The later contact becomes part of the earlier one, whose collision goes on.
void absorb(World& world, Index earlier, Index later)
{
    Contact& kept = world.contacts[earlier];
    const Contact& gone = world.contacts[later];
    const bool hasSet = kept.permanentSet > 0 || gone.permanentSet > 0;
    const Joules energy = hasSet ? read(world, kept).elasticity.energy + read(world, gone).elasticity.energy : 0;
    kept.segments.insert(kept.segments.end(), gone.segments.begin(), gone.segments.end());
    kept.corners.insert(kept.corners.end(), gone.corners.begin(), gone.corners.end());
    if (kept.isLoaded() && gone.isLoaded()) {
        kept.record.impulse += gone.record.impulse;
        kept.record.energyLost += gone.record.energyLost;
    }
    if (hasSet) {
        // The common set is the one that leaves the stored energy as it is.
        kept.permanentSet = 0;
        const Metres whole = kept.bumper.equivalentSquash(read(world, kept).elasticity.energy);
        kept.permanentSet = std::max(0.0, whole - kept.bumper.equivalentSquash(energy));
    }
    world.contacts.erase(world.contacts.begin() + later);
}

bool closeReachedCorner(World& world, Index body)
{
    Index reached = none;
    std::pair<Index, Index> sides;
    const Body& ball = world.bodies[body];
    const Metres dent = world.dentBetween(body, {Target::Kind::Barrier});
    forEachOpenCorner(world, body, [&](Index corner, Index first, Index second) {
        const Metres depth = overlapOfPoint(world.obstacles->corners[corner].point - ball.position, ball.radius).depth;
        if (reached == none && hasReached(world, body, depth, dent)) {
            reached = corner;
            sides = std::minmax(first, second);
        }
    });
    if (reached == none)
        return false;
    world.contacts[sides.first].corners.push_back(reached);
    if (sides.first != sides.second)
        absorb(world, sides.first, sides.second);
    return true;
}

bool dropLeftSegments(World& world)
{
    bool hasDropped = false;
    for (Contact& contact : world.contacts) {
        for (std::size_t place = contact.segments.size(); contact.segments.size() > 1 && place-- > 0;) {
            const Index segment = contact.segments[place];
            if (overlapOf(world, contact.body, {Target::Kind::Barrier, segment}).depth > contact.dent)
                continue;
            contact.segments.erase(contact.segments.begin() + static_cast<std::ptrdiff_t>(place));
            contact.target.index = contact.segments.front();
            std::erase_if(contact.corners, [&](Index corner) {
                return world.obstacles->corners[corner].first == segment
                       || world.obstacles->corners[corner].second == segment;
            });
            hasDropped = true;
        }
    }
    return hasDropped;
}

void wakeTouchedIslands(World& world, const Groups& groups)
{
    std::array<bool, maxBodies> isAwake = {};
    for (std::size_t body = 0; body < world.bodies.size(); ++body)
        isAwake[groups.island[body]] |= !world.bodies[body].isAsleep;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        if (Body& body = world.bodies[index]; body.isAsleep && isAwake[groups.island[index]]) {
            body.isAsleep = false;
            body.quietSince = world.time;
        }
    }
}

} // namespace

void tuneContacts(World& world, const Groups& groups)
{
    for (Contact& contact : world.contacts)
        tune(world, groups, contact);
}

Joules enforceConstraints(World& world, const Groups& groups)
{
    // A string that is slower than this along its length counts as taut, until its tension says otherwise.
    constexpr MetresPerSecond tautSpeed = 1e-9;
    std::vector<Vec2> velocities(world.bodies.size());
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const Index particle = groups.particle[index];
        // Differences from the first member's velocity leave a body that is alone exactly as it is.
        if (particle == static_cast<Index>(index))
            velocities[particle] = groups.isFixed(particle) ? Vec2{} : body.velocity;
        else
            velocities[particle] +=
                body.mass * groups.inverseMass[index] * (body.velocity - world.bodies[particle].velocity);
    }

    Constraints constraints;
    constraints.gather(world, groups);
    constraints.linearise();
    constraints.applyImpulses(velocities);
    for (const Constraints::Row& row : constraints.rows()) {
        if (!row.isActive && dot(velocities[row.from], row.direction) > tautSpeed)
            world.bodies[row.body].tether.isTaut = false;
    }

    Joules loss = 0;
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        Body& body = world.bodies[index];
        const Vec2 velocity = velocities[groups.particle[index]];
        loss += 0.5 * body.mass * dot(velocity - body.velocity, velocity - body.velocity);
        body.velocity = velocity;
    }
    return loss;
}

void closeReachedCorners(World& world)
{
    std::array<std::size_t, maxBodies> segmentCounts = {};
    for (const Contact& contact : world.contacts)
        segmentCounts[contact.body] += contact.segments.size();
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        for (bool mayClose = segmentCounts[body] > 1; mayClose;)
            mayClose = closeReachedCorner(world, body);
    }
}

void removeClearContacts(World& world)
{
    std::erase_if(world.contacts, [&world](const Contact& contact) {
        if (contact.phase != Phase::Clear)
            return false;
        if (contact.dent > world.dentBetween(contact.body, contact.target)) {
            std::erase_if(world.dents, [&](const Dent& dent) { return dent.isBetween(contact.body, contact.target); });
            world.dents.push_back({contact.body, contact.target, contact.dent});
        }
        return true;
    });
}

bool applyChanges(World& world, Groups& groups, const Step& step, std::deque<Event>& events)
{
    forgetLeftDents(world);
    const std::vector<Yield> yields = findYields(world, groups, step);
    PhaseSwitcher switcher(world, groups);
    switcher.endLandingsWithoutRebound();
    bool isRearranged = step.touches || step.snaps || !step.slackening.empty();
    for (const auto& [index, phase] : step.switches) {
        switcher.moveTo(world.contacts[index], phase);
        isRearranged |= phase == Phase::Joined || phase == Phase::Clear;
    }
    for (const Yield& yield : yields)
        applyYield(world, groups, yield, switcher);
    for (const Index body : step.slackening)
        world.bodies[body].tether.isTaut = false;

    for (bool jumps = switcher.takeHasJoined() || step.snaps; jumps; jumps = switcher.takeHasJoined()) {
        groups = Groups(world);
        for (Body& body : world.bodies)
            body.tether.isTaut |= body.isAtFullReach();
        world.totals.dissipated += enforceConstraints(world, groups);
        tuneContacts(world, groups);
        switcher.reviewAll();
    }
    removeClearContacts(world);
    isRearranged |= revealUncoveredContacts(world);
    if (step.touches) {
        addTouchingContacts(world, groups);
        closeReachedCorners(world);
    }
    isRearranged |= dropLeftSegments(world);
    if (isRearranged) {
        groups = Groups(world);
        wakeTouchedIslands(world, groups);
    }
    if (step.endsInChange())
        noteCompany(world);
    switcher.report(events);
    return isRearranged;
}

} // namespace carom::bench
