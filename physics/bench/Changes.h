#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"

#include <deque>

namespace carom::bench {

// What happens at an instant, between steps. The bodies must be at that instant.

/// Sets each contact's stiffness, restitution, damping and reduced mass from its two sides.
void tuneContacts(World& world, const Groups& groups);

/// Gives the bodies the nearest velocities that their joints and taut strings allow, as a perfectly inelastic blow
/// does. Returns the kinetic energy that is lost, ½ Σ m Δv² by Carnot's theorem.
Joules enforceConstraints(World& world, const Groups& groups);

/// Makes one contact of those whose segments meet in a corner that their body has reached.
void closeReachedCorners(World& world);

/// Removes the contacts that are Clear. One that had a dent leaves it behind.
void removeClearContacts(World& world);

/// Carries out what the step ends in: new phases, new contacts, joints and strings. Finished collisions are added to
/// `events`, not yet counted. Returns whether the contacts or strings are other ones than before; `groups` is then new.
bool applyChanges(World& world, Groups& groups, const Step& step, std::deque<Event>& events);

} // namespace carom::bench
