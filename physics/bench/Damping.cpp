#include "physics/bench/Damping.h"

#include <algorithm>

namespace carom::bench {

void easeDampers(World& world, const Groups& groups, Dynamics& dynamics)
{
    constexpr double rateAtOnePercent = 101; ///< In units of ω.
    constexpr double realTimeRate = 1e6; ///< 1/s
    for (const Index index : dynamics.contacts()) {
        Contact& contact = world.contacts[index];
        if (contact.phase != Phase::Recovering || contact.law.dampingRatio < 1)
            continue;
        const double inverseMass = dynamics.inverseMassOf(world, groups, contact);
        const ContactPoint point = evaluateContact(world, contact);
        const double rate = contact.law.damping(point) / contact.law.damperShare * inverseMass;
        const double criticalRate = 2 * std::sqrt(point.elasticity.stiffness * inverseMass);
        const double ceiling = std::max(
            {rateAtOnePercent * std::sqrt(contact.law.bumper.stiffness * inverseMass), criticalRate, realTimeRate});
        if (contact.hasOutlastedImpact(point, inverseMass, world.time))
            contact.law.damperShare = std::min(contact.hasYielded ? contact.law.damperShare : 1.0, ceiling / rate);
    }
}

void dampWedgedBodies(World& world, const Groups& groups, const std::vector<Index>& contacts)
{
    constexpr double crushedFrequency = 1e4; ///< In rad/s. A body's own weight gives some hundreds.
    for (const Index index : contacts) {
        Contact& contact = world.contacts[index];
        contact.law.sidewaysDamping = 0;
        if (contact.corners.empty() || !contact.isLoaded() || world.settings.track)
            continue;
        const ContactPoint point = evaluateContact(world, contact);
        const double inverseMass = groups.inverseMassOf(contact);
        const double frequency = std::sqrt(sidewaysStiffness(world, contact, point.normal) * inverseMass);
        if (point.squash > contact.law.bumper.travel && frequency > crushedFrequency)
            contact.law.sidewaysDamping = 2 * std::min(1.0, contact.law.dampingRatio) * frequency / inverseMass;
    }
}

} // namespace carom::bench
