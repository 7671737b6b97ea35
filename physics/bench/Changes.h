#pragma once

#include "physics/bench/Groups.h"
#include "physics/bench/Step.h"

#include <deque>

namespace carom::bench {

// What happens at an instant, between steps. The bodies must be at that instant.

/// Sets each contact's stiffness, restitution, damping and reduced mass from its two sides.
void updateContactLaws(World& world, const Groups& groups);

/// A contact that would begin now, with its law.
Contact contactWith(const World& world, const Groups& groups, Index body, Target target);
/// Begins a contact wherever two things have touched.
void addTouchingContacts(World& world, const Groups& groups);

struct Blow {
    Joules loss = 0; ///< The kinetic energy that is lost, ½ Σ (m Δv² + I Δω²) by Carnot's theorem.
    std::vector<NewtonSeconds> stringImpulses; ///< By the body that has the string.
};

/// Gives the bodies the nearest velocities that their joints and taut strings allow, as a perfectly inelastic blow
/// does.
Blow enforceConstraints(World& world, const Groups& groups);
/// For after a body's velocity has jumped: wherever friction acts on it, the next step decides whether it sticks.
void forgetGrips(World& world, Index body);

/// Removes the contacts that are Clear. One with a rest depth leaves it as an allowed penetration.
void removeClearContacts(World& world);

/// Carries out what the step ends in: new phases, new contacts, joints and strings. Finished collisions are added to
/// `events`, not yet counted. Returns whether the contacts or strings are other ones than before; `groups` is then new.
bool applyChanges(World& world, Groups& groups, const Step& step, std::deque<Event>& events);

} // namespace carom::bench
