#pragma once

#include "physics/bench/PhaseSwitcher.h"
#include "physics/bench/Step.h"

namespace carom::bench {

// As e goes to zero the damper grows without bound: the bumper stays at its greatest squash, and pushes only as hard as
// the load on it. The integrator cannot follow such a damper, so the bumper yields instead. All of its squash but the
// part that carries the load becomes a permanent set, and the energy of that part is dissipated.

/// A bumper that is due to yield at the end of a step.
struct Yield {
    Index contact = none;
    Newtons force = 0; ///< The force with which it ended the step.
    double squashAcceleration = 0; ///< d²δ/dt² under that force, in m/s².
};

/// Call it at the end of the step, before the contacts change their phases.
std::vector<Yield> findYields(const World& world, const Groups& groups, const Step& step);
/// Call it after the contacts have changed their phases.
void applyYield(World& world, const Groups& groups, const Yield& yield, PhaseSwitcher& switcher);

} // namespace carom::bench
