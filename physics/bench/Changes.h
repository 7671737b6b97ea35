#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"

#include <deque>

namespace carom::bench {

// What happens at an instant, between steps. The bodies must be at that instant.

/// Sets each contact's stiffness, restitution, damping and reduced mass from its two sides.
void updateContactLaws(World& world, const Groups& groups);

/// Gives the bodies the nearest velocities that their joints and taut strings allow, as a perfectly inelastic blow
/// does. Returns the kinetic energy that is lost, ½ Σ m Δv² by Carnot's theorem.
Joules enforceConstraints(World& world, const Groups& groups);

/// Removes the contacts that are Clear. One with a rest depth leaves it as an allowed penetration.
void removeClearContacts(World& world);

/// Carries out what the step ends in: new phases, new contacts, joints and strings. Finished collisions are added to
/// `events`, not yet counted. Returns whether the contacts or strings are other ones than before; `groups` is then new.
bool applyChanges(World& world, Groups& groups, const Step& step, std::deque<Event>& events);

} // namespace carom::bench
