#include "physics/bench/Energy.h"

#include "physics/bench/Springs.h"

namespace carom::bench {

Joules energyOf(const World& world)
{
    Joules energy = 0;
    for (const Body& body : world.bodies)
        energy += body.state().kineticEnergy() + world.gravitationalEnergy(body, body.position.y);
    for (const Contact& contact : world.contacts)
        energy += contact.phase == Phase::Joined ? 0 : evaluateContact(world, contact).elasticity.energy;
    for (const Spring& spring : world.springs)
        energy += evaluateSpring(world, spring).energy;
    return energy;
}

Ledger ledgerAt(const World& world, const Step& step, double theta)
{
    Ledger sums = world.totals;
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        const Body& body = world.bodies[index];
        const BodyState state = step.stateOf(index, theta);
        sums.kinetic += 0.5 * body.mass * dot(state.velocity, state.velocity);
        sums.potential += world.gravitationalEnergy(body, body.position.y + state.offset.y);
        sums.momentum += body.mass * state.velocity;
        if (body.inertia) {
            const RadiansPerSecond spin = step.spinOf(index, theta);
            sums.rotational += 0.5 * body.momentOfInertia() * spin * spin;
        }
    }
    for (const Contact& contact : world.contacts)
        sums.elastic +=
            contact.phase == Phase::Joined ? 0 : step.evaluateContact(world, contact, theta).elasticity.energy;
    for (const Spring& spring : world.springs)
        sums.elastic += evaluateSpring(world, spring, step, theta).energy;
    for (const Step::Sums& added : step.sums)
        sums.dissipated += added.loss.at(theta);
    const Joules rubbed = step.frictionLoss.at(theta);
    sums.friction += rubbed;
    sums.dissipated += rubbed;
    sums.kinetic += sums.rotational;
    sums.potential += sums.elastic;
    return sums;
}

} // namespace carom::bench
