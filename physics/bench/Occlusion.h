#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

// A squashed body reaches a little way through the wall or the thin barrier that it presses on. It must not feel what
// lies on the far side, such as a table's leg or another body, so a contact with such a thing is hidden: it has no
// force.

/// Hides those of the contacts from `first` on whose target lies behind a wall or a barrier.
void hideOccludedContacts(World& world, Index first);
/// Lets each hidden contact act once its target has come into view. Its squash so far is taken as a permanent set, so
/// that its force starts from zero. Returns whether there was any.
bool revealUncoveredContacts(World& world);

} // namespace carom::bench
