#pragma once

#include "physics/bench/BenchCommands.h"
#include "physics/bench/World.h"
#include "physics/core/Engine.h"

namespace carom::bench {

// Set-ups and commands. What cannot be done throws a Refusal, and may leave the world half changed.

/// A set-up that lists no balls gets two carts.
World worldOf(const Setup& setup);

void changeSettings(World& world, const Parameters& parameters);
void addBody(World& world, const BallSpec& ball);
void editBody(World& world, const BallSpec& changes);
void removeBody(World& world, const std::string& id);
void replaceBarriers(World& world, const std::vector<Barrier>& barriers);
void releaseSpring(World& world, const Release& release);

/// For after any of the above: an overlap that is in no contact is allowed, the contact laws are updated, joints and
/// strings hold, and every body wakes.
void reconcile(World& world);

} // namespace carom::bench
