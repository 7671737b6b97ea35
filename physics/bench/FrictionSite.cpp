#include "physics/bench/FrictionSite.h"

#include "physics/bench/Geometry.h"

#include <algorithm>

namespace carom::bench {

namespace {

double frictionOnSegment(const World& world, const Contact& contact, Index segment)
{
    return smallerOf(world.bodies[contact.body].contactFriction, world.obstacles->segments[segment].friction)
        .value_or(world.settings.friction);
}

Metres depthInSegment(const World& world, const Contact& contact, Index segment, Vec2 offset)
{
    return overlapOf(world, contact.body, {Target::Kind::Barrier, segment}, offset).depth;
}

} // namespace

// With the tangent t and the arms a, the slip is σ = (v_B − v_A) · t − ω_A a_A − ω_B a_B. Two bodies share the distance
// between their centres as their radii do, so both forces act at one point and angular momentum is conserved. Against
// something fixed the arm is the whole radius, so a ball rolls at exactly v = ω r however soft its bumper is.
void FrictionSite::measure(const World& world, const ContactPoint& point, Newtons normalForce, const Groups& groups,
                           std::span<const BodyState> states)
{
    const Contact& touching = world.contacts[contact];
    tangent = perpendicular(point.normal);
    if (world.settings.track)
        tangent.y = 0;
    slidingForce = touching.law.friction * normalForce;
    // The tangent turns with the normal, which brings the rate of the squash into the slip.
    slipDrift = point.turnRate * point.rate;
    arms = {world.bodies[body].radius, 0};
    Vec2 velocity = -states[groups.rigidRoot[body]].velocity;
    MetresPerSecond rim = states[body].spin * arms[0];
    if (other != none) {
        arms[1] = world.bodies[other].radius;
        velocity += states[groups.rigidRoot[other]].velocity;
        rim += states[other].spin * arms[1];
        const Metres reach = arms[0] + arms[1];
        const double share = 1 - (point.squash + touching.restDepth) / reach;
        slipDrift += rim * point.rate / reach;
        arms = {share * arms[0], share * arms[1]};
        rim *= share;
    }
    slip = {dot(velocity, tangent) - rim, 0};
}

void FrictionSite::applyLaw(const World& world)
{
    const FrictionState& state = stateIn(world);
    if (isHeld) {
        force = softness > 0 ? Vec2() : state.force;
        return;
    }
    Vec2 direction = state.direction;
    if (const Vec2 along = slip + state.steering * direction; isPlanar && along != Vec2()) {
        // Past the stop the force goes on as it was, so that the step which finds the stop is smooth.
        direction = dot(along, direction) < 0 ? -unit(along) : unit(along);
    }
    force = (state.grip == Grip::Impending ? world.settings.staticRatio : 1) * slidingForce * direction;
}

void FrictionSite::accelerate(const Groups& groups, Vec2 added, Twists& accelerations) const
{
    const Vec2 push = inPlane(added);
    accelerations.linear[groups.rigidRoot[body]] += groups.inverseMass[body] * push;
    if (other != none)
        accelerations.linear[groups.rigidRoot[other]] -= groups.inverseMass[other] * push;
    if (accelerations.angular.empty())
        return;
    accelerations.angular[body] += groups.inverseInertia[body] * arms[0] * added.x;
    if (other != none)
        accelerations.angular[other] += groups.inverseInertia[other] * arms[1] * added.x;
}

Vec2 FrictionSite::slipRate(const Groups& groups, const Twists& accelerations) const
{
    Vec2 relative = -accelerations.linear[groups.rigidRoot[body]];
    if (isPlanar)
        return relative;
    if (other != none)
        relative += accelerations.linear[groups.rigidRoot[other]];
    return {dot(relative, tangent) + slipDrift - accelerations.angularOf(body) * arms[0]
                - accelerations.angularOf(other) * arms[1],
            0};
}

double FrictionSite::inverseMass(const Groups& groups) const
{
    const auto ofSide = [&](Index side, Metres arm) {
        return side == none
                   ? 0
                   : groups.inverseMass[side] * dot(tangent, tangent) + groups.inverseInertiaOf(side) * arm * arm;
    };
    return ofSide(body, arms[0]) + ofSide(other, arms[1]);
}

bool isRough(const World& world, const Contact& contact)
{
    if (contact.isSpring)
        return false;
    if (contact.target.kind == Target::Kind::Barrier)
        return std::ranges::any_of(contact.segments,
                                   [&](Index segment) { return frictionOnSegment(world, contact, segment) > 0; });
    // On the track these contacts have their tangent across the rail, so friction can only trade spins.
    const auto turns = [&world](Index body) { return body != none && world.bodies[body].inertia; };
    return frictionOf(world, contact) > 0
           && (!world.settings.track || turns(contact.body) || turns(contact.target.body()));
}

double frictionOf(const World& world, const Contact& contact)
{
    if (contact.segments.size() == 1)
        return frictionOnSegment(world, contact, contact.segments.front());
    if (contact.target.kind == Target::Kind::Barrier) {
        const auto depthIn = [&](Index segment) { return depthInSegment(world, contact, segment, {}); };
        return frictionOnSegment(world, contact, std::ranges::max(contact.segments, {}, depthIn));
    }
    const Index other = contact.target.body();
    return smallerOf(world.bodies[contact.body].contactFriction,
                     other == none ? std::nullopt : world.bodies[other].contactFriction)
        .value_or(world.settings.friction);
}

Metres marginOfRoughness(const World& world, const Contact& contact, Vec2 offset)
{
    if (contact.segments.size() < 2)
        return 1;
    Metres onSame = -1;
    Metres onOther = -1;
    for (const Index segment : contact.segments) {
        Metres& deepest = frictionOnSegment(world, contact, segment) == contact.law.friction ? onSame : onOther;
        deepest = std::max(deepest, depthInSegment(world, contact, segment, offset));
    }
    return onSame - onOther + touchDepth(world.bodies[contact.body]);
}

double surfaceFrictionOf(const World& world, const Groups& groups, Index body)
{
    double largest = 0;
    for (std::size_t member = 0; world.settings.hasSurface() && member < world.bodies.size(); ++member) {
        if (groups.jointRoot[member] == groups.jointRoot[body])
            largest = std::max(largest, world.bodies[member].surfaceFriction.value_or(world.settings.surfaceFriction));
    }
    return largest;
}

} // namespace carom::bench
