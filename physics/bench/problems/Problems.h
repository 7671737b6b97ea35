#pragma once

#include "physics/core/Problem.h"

namespace carom::bench {

// The bench's kinds of problem. Each is laid out by closed forms; see docs/developers/bench-methods.md.

/// Two carts on a track.
const ProblemSpec& cartsProblem();
/// The same, where the velocity of either cart afterwards can be given in place of e.
const ProblemSpec& missingVelocityProblem();
/// The same, where the velocity of B afterwards can be given in place of its mass.
const ProblemSpec& missingMassProblem();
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
/// A body slides to rest on the track.
const ProblemSpec& skidProblem();
/// A bullet and a block on a rough table.
const ProblemSpec& blockSkidProblem();
/// A cart runs into a buffer spring.
const ProblemSpec& bufferProblem();
/// A cart hits one that is on a spring.
const ProblemSpec& springCatchProblem();
/// The rope between two carts comes taut.
const ProblemSpec& towProblem();
/// A block slides down a smooth arc, and hits another at the start of a rough floor.
const ProblemSpec& rampProblem();
/// Three bodies roll down equal slopes.
const ProblemSpec& raceProblem();

// These have many collisions and no closed form, so only their bumpers are fitted.
const ProblemSpec& cradleProblem();
const ProblemSpec& slopeProblem();
const ProblemSpec& stairsProblem();

inline std::vector<const ProblemSpec*> allProblems()
{
    return {&cartsProblem(),       &pucksProblem(), &crossroadsProblem(), &recoilProblem(),
            &endStopProblem(),     &crashProblem(), &dropProblem(),       &pendulumProblem(),
            &cradleProblem(),      &slopeProblem(), &stairsProblem(),     &missingVelocityProblem(),
            &missingMassProblem(), &skidProblem(),  &blockSkidProblem(),  &bufferProblem(),
            &springCatchProblem(), &towProblem(),   &rampProblem(),       &raceProblem()};
}

} // namespace carom::bench
