#include "physics/bench/ImpulseResponse.h"

#include "physics/bench/Geometry.h"

namespace carom::bench {

ImpulseResponse responseToUnitImpulse(const World& world, const Groups& groups, const Contact& contact)
{
    Constraints constraints;
    constraints.gather(world, groups);
    constraints.linearise();
    return responseToUnitImpulse(world, groups, contact, constraints);
}

ImpulseResponse responseToUnitImpulse(const World& world, const Groups& groups, const Contact& contact,
                                      Constraints& constraints)
{
    const Vec2 normal = evaluateContact(world, contact).normal;
    const Vec2 push = {normal.x, world.settings.track ? 0 : normal.y};
    const Index first = groups.rigidRoot[contact.body];
    const Index second = contact.target.body() == none ? none : groups.rigidRoot[contact.target.index];
    Twists twists;
    twists.reset(groups);
    std::vector<Vec2>& changes = twists.linear;
    changes[first] -= groups.inverseMass[first] * push;
    if (second != none)
        changes[second] += groups.inverseMass[second] * push;

    constraints.constrainVelocities(twists);
    const double inverseMass = dot((second == none ? Vec2{} : changes[second]) - changes[first], normal);
    return {std::move(twists), inverseMass};
}

bool isHeldByOtherRods(const World& world, const Groups& groups, const Contact& contact)
{
    // With masses of 1 kg the response depends on the shape alone. It is about the square of the angle between the rods
    // of a folded chain, so this is a thousandth of a radian.
    constexpr double heldInverseMass = 1e-6;
    const Index other = contact.target.body();
    if (other == none || groups.jointRoot[other] != groups.jointRoot[contact.body] || !groups.canMove(contact))
        return false;
    Groups equalMasses = groups;
    equalMasses.inverseMass.assign(world.bodies.size(), 1);
    for (std::size_t body = 0; body < equalMasses.inverseInertia.size(); ++body)
        equalMasses.inverseInertia[body] *= world.bodies[body].mass;
    return responseToUnitImpulse(world, equalMasses, contact).inverseMass < heldInverseMass;
}

} // namespace carom::bench
