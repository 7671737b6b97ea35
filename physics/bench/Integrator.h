#pragma once

#include "physics/core/Units.h"

#include <array>
#include <functional>
#include <memory>
#include <vector>

namespace carom::bench {

/// Error-controlled steps of Dormand and Prince's method of order 5(4), with its dense output. This is the only place
/// that knows Boost.Odeint. It keeps nothing from step to step but its buffers, so a copy starts afresh.
class Integrator {
public:
    using State = std::vector<double>;
    using System = std::function<void(const State& state, State& rate)>;

    /// One step. The caller fills in `states[0]`, `startRate` and `weights`.
    struct Solution {
        std::array<State, 4> states; ///< At 0, ⅓, ⅔ and all of the step.
        State startRate;
        State endRate;
        State weights; ///< By component, the inverse of the error that is allowed.
        Seconds length = 0;
        Seconds nextLength = 0; ///< What the error suggests for the next step.
        int attempts = 0;
    };

    Integrator();
    Integrator(const Integrator&);
    Integrator& operator=(const Integrator&) = delete;
    ~Integrator();

    /// Makes a step of this length, or a shorter one if the error is too large.
    void step(const System& system, Seconds length, Solution& solution);

private:
    struct Stepper;
    std::unique_ptr<Stepper> m_stepper;
};

} // namespace carom::bench
