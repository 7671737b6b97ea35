#include "physics/bench/Damping.h"

#include <algorithm>

namespace carom::bench {

void easeDampers(World& world, const Groups& groups, Dynamics& dynamics)
{
    constexpr double rateAtOnePercent = 101; ///< In units of ω.
    constexpr double realTimeRate = 1e6; ///< 1/s
    constexpr double fastestRise = 1.01; ///< From step to step.
    for (std::size_t place = 0; place < dynamics.contacts().size(); ++place) {
        Contact& contact = world.contacts[dynamics.contacts()[place]];
        if (contact.phase != Phase::Recovering || contact.law.dampingRatio < 1)
            continue;
        const double inverseMass = dynamics.inverseMassOf(world, groups, contact);
        const ContactPoint& point = dynamics.startingPoints()[place];
        const double rate = contact.law.damping(point) / contact.law.damperShare * inverseMass;
        const double criticalRate = 2 * std::sqrt(point.elasticity.stiffness * inverseMass);
        const double ceiling = std::max(
            {rateAtOnePercent * std::sqrt(contact.law.bumper.stiffness * inverseMass), criticalRate, realTimeRate});
        // The mass behind a contact changes whenever friction sticks or slips. A damper that followed it at once would
        // change the normal force, and so make the friction switch back.
        const double share = contact.law.damperShare;
        const double greatest = contact.hasYielded ? share : world.hasFriction ? std::min(1.0, fastestRise * share) : 1;
        if (contact.hasOutlastedImpact(point, inverseMass, world.time))
            contact.law.damperShare = std::min(greatest, ceiling / rate);
    }
}

void dampWedgedBodies(World& world, const Groups& groups, const Dynamics& dynamics)
{
    constexpr double crushedFrequency = 1e4; ///< In rad/s. A body's own weight gives some hundreds.
    for (std::size_t place = 0; place < dynamics.contacts().size(); ++place) {
        Contact& contact = world.contacts[dynamics.contacts()[place]];
        contact.law.sidewaysDamping = 0;
        if (contact.corners.empty() || !contact.isLoaded() || world.settings.track)
            continue;
        const ContactPoint& point = dynamics.startingPoints()[place];
        const double inverseMass = groups.inverseMassOf(contact);
        // A bumper that has yielded keeps only a share of its force, and holds its body sideways by that share.
        const Metres recoverable = contact.law.bumper.equivalentSquash(point.elasticity.energy);
        const double share = contact.permanentSet > 0 ? recoverable / (recoverable + contact.permanentSet) : 1;
        const double frequency = std::sqrt(share * sidewaysStiffness(world, contact, point.normal) * inverseMass);
        if (point.squash > contact.law.bumper.travel && frequency > crushedFrequency)
            contact.law.sidewaysDamping = 2 * std::min(1.0, contact.law.dampingRatio) * frequency / inverseMass;
    }
}

} // namespace carom::bench
