#pragma once

#include "physics/core/Problem.h"

namespace carom::bench {

// The bench's kinds of problem. Each is laid out by closed forms; see docs/developers/bench-methods.md.

/// Two carts on a track.
const ProblemSpec& cartsProblem();
/// Two pucks that meet off centre.
const ProblemSpec& pucksProblem();
/// Two cars that meet along the line of their relative velocity, so that they do not turn when they stick.
const ProblemSpec& crossroadsProblem();
/// A spring drives two carts apart.
const ProblemSpec& recoilProblem();
const ProblemSpec& endStopProblem();
/// A car whose front crumples against a barrier.
const ProblemSpec& crashProblem();
const ProblemSpec& dropProblem();
/// A bullet and a block on strings.
const ProblemSpec& pendulumProblem();

// These have many collisions and no closed form, so only their bumpers are fitted.
const ProblemSpec& cradleProblem();
const ProblemSpec& slopeProblem();
const ProblemSpec& stairsProblem();

inline std::vector<const ProblemSpec*> allProblems()
{
    return {&cartsProblem(),   &pucksProblem(), &crossroadsProblem(), &recoilProblem(),
            &endStopProblem(), &crashProblem(), &dropProblem(),       &pendulumProblem(),
            &cradleProblem(),  &slopeProblem(), &stairsProblem()};
}

} // namespace carom::bench
