#include "physics/bench/Editing.h"

#include "physics/bench/Changes.h"
#include "physics/bench/Corners.h"
#include "physics/bench/PhaseSwitcher.h"
#include "physics/bench/Placement.h"
#include "physics/bench/Resting.h"
#include "physics/bench/Springs.h"
#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace carom::bench {

namespace {

/// The density of a ball that a file gives no mass, as in the disk scenes.
constexpr double arealDensity = 1; ///< kg/m²

std::vector<BallSpec> twoCarts(Vec2 box)
{
    const Metres radius = std::min(box.x / 20, box.y / 2);
    return {{.id = "A", .position = Vec2{box.x / 4, box.y / 2}, .velocity = Vec2{1.5, 0}, .radius = radius, .mass = 2},
            {.id = "B", .position = box / 2, .radius = radius, .mass = 1}};
}

void keepOnTrack(const Settings& settings, Body& body)
{
    if (settings.track) {
        body.position.y = settings.box.y / 2;
        body.velocity.y = 0;
    }
}

void assign(const Settings& settings, Body& body, const BallSpec& spec)
{
    body.setProperties(spec.properties);
    checkBumper(body.restitution, body.stiffness, body.contactFriction);
    checkRange("surface_friction", body.surfaceFriction.value_or(0), 0, limits::friction);
    checkRange("crumple_force", body.crumpleForce.value_or(1), limits::leastCrumpleForce, limits::greatestCrumpleForce);
    checkRange("inertia", body.inertia.value_or(1), limits::leastInertia, limits::greatestInertia);
    if (!spec.properties["angular_velocity"].isNull())
        checkRange("angular_velocity", body.spin, -limits::spin, limits::spin);
    if (body.spin != 0 && !body.inertia)
        throw Refusal(
            "angular_velocity",
            {CAROM_TEXT("A body without inertia cannot turn. Give it an inertia, such as 0.4 for a solid ball.")});
    body.position = spec.position.value_or(body.position);
    body.velocity = spec.velocity.value_or(body.velocity);
    body.radius = spec.radius.value_or(body.radius);
    body.mass = spec.mass.value_or(body.mass);
    keepOnTrack(settings, body);
    if (spec.position)
        body.startingY = body.position.y;
    checkRange("radius", body.radius, limits::smallestRadius, limits::largestBox);
    checkRange("mass", body.mass, limits::lightestBall, limits::heaviestBall);
    for (const Metres coordinate : {body.position.x, body.position.y})
        checkRange("position", spec.position ? coordinate : 0, -limits::distance, limits::distance);
    for (const MetresPerSecond component : {body.velocity.x, body.velocity.y})
        checkRange("velocity", spec.velocity ? component : 0, -limits::speed, limits::speed);
}

/// A joint that is undone leaves an allowed penetration, so the depth at which the two were joined does not spring them
/// apart.
template <typename Test>
void endContacts(World& world, Test isEnded)
{
    for (Contact& contact : world.contacts) {
        if (isEnded(contact))
            contact.phase = Phase::Clear;
    }
    removeClearContacts(world);
}

/// After the bench has been rearranged, each body's next landing is a first one again.
void forgetCollisions(World& world)
{
    for (Body& body : world.bodies)
        body.hasHit.reset();
}

void detach(World& world, Index body)
{
    std::erase_if(world.contacts, [body](const Contact& contact) { return contact.involves(body); });
    std::erase_if(world.allowedPenetrations, [body](const AllowedPenetration& entry) {
        return entry.body == body || entry.target.body() == body;
    });
    forgetCollisions(world);
}

Index requireBody(const World& world, const std::string& id)
{
    return world.indexOf(world.roster.require(id));
}

/// Adds the body, but does not attach its string.
Index placeBody(World& world, const BallSpec& ball)
{
    if (!ball.position)
        throw Refusal("position", {CAROM_TEXT("A new ball needs a position.")});
    if (world.bodies.size() >= maxBodies)
        throw Refusal("position", {CAROM_TEXT("There can be at most %1 balls."), {double{maxBodies}}});
    const Metres radius = ball.radius.value_or(standardRadius);
    Body body = {world.roster.enrol(ball.id), {}, {}, radius, arealDensity * std::numbers::pi * radius * radius};
    assign(world.settings, body, ball);
    world.bodies.push_back(body);
    const Index index = static_cast<Index>(world.bodies.size()) - 1;
    requireFreePlace(world, index, "position");
    return index;
}

} // namespace

World worldOf(const Setup& setup)
{
    World world = {
        Settings(setup.box, setup.parameters),
        std::make_shared<const Obstacles>(SetBarriers::fromValue(setup.fixtures[SetBarriers::spec().key()]).barriers)};
    const std::vector<BallSpec> balls = setup.balls ? *setup.balls : twoCarts(setup.box);
    const auto forEachBall = [&balls](const auto& work) {
        for (Index index = 0; index < std::ssize(balls); ++index) {
            try {
                work(index);
            } catch (const Refusal& refusal) {
                throw Refusal("balls[" + std::to_string(index) + "]." + refusal.place, refusal.cause);
            }
        }
    };
    // A rope may be tied to a ball that comes later in the list.
    forEachBall([&](Index index) { placeBody(world, balls[index]); });
    forEachBall([&](Index index) { attachString(world, index, "string.length"); });
    replaceSprings(world, SetSprings::fromValue(setup.fixtures[SetSprings::spec().key()]).springs);
    return world;
}

void changeSettings(World& world, const Parameters& parameters)
{
    const Settings old = std::exchange(world.settings, Settings(world.settings.box, parameters));
    const auto isGoneWall = [&world](Target target) {
        return target.kind == Target::Kind::Wall && target.index >= world.settings.wallCount();
    };
    std::erase_if(world.contacts, [&](const Contact& contact) { return isGoneWall(contact.target); });
    std::erase_if(world.allowedPenetrations, [&](const AllowedPenetration& entry) { return isGoneWall(entry.target); });

    const bool switchesTrack = world.settings.track != old.track;
    std::vector<Index> moved;
    for (Index index = 0; switchesTrack && index < std::ssize(world.bodies); ++index) {
        const Vec2 place = world.bodies[index].position;
        keepOnTrack(world.settings, world.bodies[index]);
        if (world.bodies[index].position != place) {
            detach(world, index);
            moved.push_back(index);
        }
    }
    for (const Index index : moved)
        requireFreePlace(world, index, "track");
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        if (world.settings.wallCount() > old.wallCount())
            requireInsideWalls(world, index, old.wallCount(), switchesTrack ? "track" : "walls");
        if (switchesTrack)
            attachString(world, index, "track");
    }
}

void addBody(World& world, const BallSpec& ball)
{
    attachString(world, placeBody(world, ball), "string.length");
}

void editBody(World& world, const BallSpec& changes)
{
    const Index index = requireBody(world, changes.id);
    Body& body = world.bodies[index];
    const Body old = body;
    assign(world.settings, body, changes);

    const bool isMoved = body.position != old.position;
    if (isMoved || body.radius != old.radius)
        detach(world, index);
    else if (body.velocity != old.velocity)
        endContacts(world, [index](const Contact& contact) {
            return contact.phase == Phase::Joined && contact.involves(index);
        });
    // A squashed body overlaps its neighbours, which must not stand in the way of other changes.
    if (isMoved || body.radius > old.radius)
        requireFreePlace(world, index, isMoved ? "position" : "radius");
    if (isMoved || body.string != old.string)
        attachString(world, index, !changes.properties["string"].isNull() ? "string.length" : "position");
    for (Index holder = 0; isMoved && holder < std::ssize(world.bodies); ++holder) {
        if (world.bodies[holder].tether.other == index)
            attachString(world, holder, "position");
    }
}

void removeBody(World& world, const std::string& id)
{
    const Index index = requireBody(world, id);
    detach(world, index);
    world.roster.retire(world.bodies[index].key);
    world.bodies.erase(world.bodies.begin() + index);
    const auto renumber = [index](Index& body, Target& target) {
        body -= body > index;
        target.index -= target.body() > index;
    };
    for (Contact& contact : world.contacts)
        renumber(contact.body, contact.target);
    for (AllowedPenetration& entry : world.allowedPenetrations)
        renumber(entry.body, entry.target);

    // The ropes and springs that were tied to the body go with it.
    for (Body& body : world.bodies) {
        if (body.tether.other == index) {
            body.string.reset();
            body.tether = {};
        }
        body.tether.other -= body.tether.other > index;
    }
    std::erase_if(world.springs,
                  [index](const Spring& spring) { return std::ranges::count(spring.bodies, index) > 0; });
    for (Spring& spring : world.springs) {
        for (Index& end : spring.bodies)
            end -= end > index;
    }
}

void replaceBarriers(World& world, const std::vector<Barrier>& barriers)
{
    const std::shared_ptr<const Obstacles> old =
        std::exchange(world.obstacles, std::make_shared<const Obstacles>(barriers));
    const auto find = [](const std::vector<Segment>& segments, const Segment& wanted) {
        const auto found = std::ranges::find_if(segments, [&](const Segment& segment) {
            return segment.from == wanted.from && segment.to == wanted.to && segment.arc == wanted.arc;
        });
        return found == segments.end() ? none : static_cast<Index>(found - segments.begin());
    };

    // A body goes on resting on the segments that stay where they were.
    for (Contact& contact : world.contacts) {
        for (Index& segment : contact.segments)
            segment = find(world.obstacles->segments, old->segments[segment]);
        std::erase(contact.segments, none);
        // One contact has one law, so a segment that has been given another bumper leaves it.
        if (!contact.segments.empty()) {
            const Segment& first = world.obstacles->segments[contact.segments.front()];
            std::erase_if(contact.segments,
                          [&](Index segment) { return !world.obstacles->segments[segment].hasBumperOf(first); });
        }
        contact.corners.clear();
        if (contact.target.kind == Target::Kind::Barrier)
            contact.target.index = contact.segments.empty() ? none : contact.segments.front();
    }
    std::erase_if(world.contacts, [](const Contact& contact) { return contact.target.index == none; });

    for (Index segment = 0; segment < std::ssize(world.obstacles->segments); ++segment) {
        const bool isNew = find(old->segments, world.obstacles->segments[segment]) == none;
        for (Index body = 0; isNew && body < std::ssize(world.bodies); ++body)
            requireClearOf(world, body, segment,
                           "barriers[" + std::to_string(world.obstacles->barrierOf[segment]) + "]");
    }
    mergeContactsAtCorners(world);
    forgetCollisions(world);
}

void releaseSpring(World& world, const Release& release)
{
    if (!(release.energy > 0 && release.energy <= limits::releasedEnergy))
        throw Refusal("release.energy",
                      {CAROM_TEXT("The spring's energy must be above 0 and at most %1 J."), {limits::releasedEnergy}});
    std::array<Index, 2> sides = {world.require(release.between[0], "release.between"),
                                  world.require(release.between[1], "release.between")};
    if (sides[0] == sides[1])
        throw Refusal("release.between", {CAROM_TEXT("A spring is released between two different balls.")});
    std::ranges::sort(sides);

    Contact spring = {.body = sides[0], .target = {Target::Kind::Body, sides[1]}, .isSpring = true};
    const Metres overlap = overlapOf(world, spring.body, spring.target).depth;
    if (overlap < -limits::overlap) {
        throw Refusal("release.between", {CAROM_TEXT("Balls “%1” and “%2” are %3 m apart; a spring can only be "
                                                     "released between two that touch or are joined."),
                                          {release.between[0], release.between[1], -overlap}});
    }
    endContacts(world, [&](const Contact& contact) {
        return contact.phase == Phase::Joined && contact.body == spring.body && contact.target == spring.target;
    });

    world.contacts.push_back(spring);
    updateContactLaws(world, Groups(world));
    Contact& added = world.contacts.back();
    added.restDepth = overlap - std::sqrt(2 * release.energy / added.law.bumper.stiffness);
    beginRecord(world, added);
}

void reconcile(World& world)
{
    forEachPair(world, [&world](Index body, Target target) {
        const Metres depth = overlapOf(world, body, target).depth;
        const Metres touch = touchDepth(world.bodies[body]);
        if (depth - world.allowedPenetrationOf(body, target) <= 2 * touch || world.contactBetween(body, target) != none)
            return;
        std::erase_if(world.allowedPenetrations,
                      [&](const AllowedPenetration& entry) { return entry.isBetween(body, target); });
        world.allowedPenetrations.push_back({body, target, depth});
    });
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        world.bodies[index].isAsleep = false;
        world.bodies[index].quietSince = world.time;
        forgetGrips(world, index);
    }
    world.hasFriction =
        std::ranges::any_of(world.bodies, [&world](const Body& body) { return world.feelsFriction(body); });
    engageBuffers(world);
    const Groups groups(world);
    updateContactLaws(world, groups);

    // A string along which its body is thrown stays slack here. It snaps taut in the run, which books the loss.
    constexpr MetresPerSecond thrownSpeed = 1e-6;
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        Body& body = world.bodies[index];
        const Vec2 velocity = body.velocity - world.stateAtStart(body.tether.other).velocity;
        const MetresPerSecond inwards = dot(velocity, unit(world.spanOfString(index)));
        body.tether.isTaut = world.isAtFullReach(index) && std::abs(inwards) < thrownSpeed;
    }
    enforceConstraints(world, groups);
}

} // namespace carom::bench
