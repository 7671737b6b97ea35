#pragma once

#include "physics/bench/Constraints.h"

namespace carom::bench {

/// What an impulse of 1 N·s that pushes a contact's sides apart does, with the rods and taut strings holding.
struct ImpulseResponse {
    Twists velocityChanges;
    double inverseMass = 0; ///< The parting speed that it gives, in 1/kg.
};

ImpulseResponse responseToUnitImpulse(const World& world, const Groups& groups, const Contact& contact);
/// The same with constraints that are already linearised at the world's instant.
ImpulseResponse responseToUnitImpulse(const World& world, const Groups& groups, const Contact& contact,
                                      Constraints& constraints);

/// Whether the rods of a group already hold the distance between two of its bodies, at least for this instant. They do
/// in a braced group, and where a chain is folded so flat that its rods are in line.
bool isHeldByOtherRods(const World& world, const Groups& groups, const Contact& contact);

} // namespace carom::bench
