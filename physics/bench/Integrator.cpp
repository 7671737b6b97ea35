#include "physics/bench/Integrator.h"

#include <algorithm>
#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>
#include <cmath>
#include <limits>

namespace carom::bench {

namespace {

namespace odeint = boost::numeric::odeint;

/// A step this short is taken whatever its error, so that a run always goes on.
constexpr Seconds shortestStep = 1e-18;

using Dopri5 = odeint::runge_kutta_dopri5<Integrator::State, double, Integrator::State, double, odeint::range_algebra,
                                          odeint::default_operations, odeint::always_resizer>;

} // namespace

struct Integrator::Stepper {
    /// The largest weighted error of a step, in the form that Odeint's step control asks for.
    struct WeightedError {
        const State* const* weights = nullptr;

        template <typename Algebra>
        double error(Algebra&, const State&, const State&, const State& errors, Seconds length) const
        {
            double largest = 0;
            for (std::size_t index = 0; index < errors.size(); ++index) {
                const double weighted = std::abs(errors[index]) * (**weights)[index];
                if (std::isnan(weighted))
                    return length > shortestStep ? std::numeric_limits<double>::max() : 0;
                largest = std::max(largest, weighted);
            }
            return length > shortestStep ? largest : 0;
        }
    };

    const State* weights = nullptr;
    odeint::controlled_runge_kutta<Dopri5, WeightedError> controlled{WeightedError{&weights}};
};

Integrator::Integrator() = default;

Integrator::Integrator(const Integrator&) {}

Integrator::~Integrator() = default;

void Integrator::step(const System& system, Seconds length, Solution& solution)
{
    if (!m_stepper)
        m_stepper = std::make_unique<Stepper>();
    m_stepper->weights = &solution.weights;
    auto& [start, third, twoThirds, end] = solution.states;
    for (State* state : {&third, &twoThirds, &end, &solution.endRate})
        state->resize(start.size());

    const auto autonomous = [&system](const State& state, State& rate, Seconds) { system(state, rate); };
    solution.length = 0;
    solution.nextLength = length;
    solution.attempts = 1;
    while (m_stepper->controlled.try_step(autonomous, start, solution.startRate, solution.length, end, solution.endRate,
                                          solution.nextLength)
           == odeint::fail)
        ++solution.attempts;

    const Dopri5& method = m_stepper->controlled.stepper();
    method.calc_state(solution.length / 3, third, start, solution.startRate, 0.0, end, solution.endRate,
                      solution.length);
    method.calc_state(2 * solution.length / 3, twoThirds, start, solution.startRate, 0.0, end, solution.endRate,
                      solution.length);
}

} // namespace carom::bench
