#pragma once

#include "physics/bench/Integrator.h"

namespace carom::bench {

/// What `stepImplicitly` must know of the state, which begins with a `BodyState` for each particle.
struct StiffLayout {
    std::size_t particleCount = 0;
    /// By component, the change over which the rates' slopes are measured. It is zero for one that no rate depends on.
    Integrator::State increments;
    Integrator::State weights; ///< They take the place of those in the solution.
    /// The solution holds an implicit step that was taken whole, of a state with the same components.
    bool continues = false;
};

/// Tries one step of the implicit Radau IIA method of order 5, whose length no stiff bumper or damper limits. Returns
/// whether its error is allowed. Either way, it sets the solution's `nextLength`. The system is last called for the end
/// of a step that succeeds. See Hairer and Wanner, Solving Ordinary Differential Equations II, section IV.8.
bool stepImplicitly(const Integrator::System& system, const StiffLayout& layout, Seconds length,
                    Integrator::Solution& solution);

} // namespace carom::bench
