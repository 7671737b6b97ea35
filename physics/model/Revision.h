#pragma once

#include "Scenario.h"

namespace carom {

// The rules by which what a user does becomes part of an experiment's start.

/// Not a parameter, but it can be set and swept like one.
constexpr std::string_view seedKey = "seed";

/// Whether the two differ at most in which parameters were spelled out and which left at their defaults.
bool isSameRun(const Experiment& a, const Experiment& b);

/// Whether this command, given before time has begun, should change the set-up instead of becoming an action.
bool canChangeStart(const Command& command);

/// The experiment with the command worked into its start. Throws a Refusal if that cannot be.
Experiment withNewStart(Experiment experiment, const Command& command);

/// The experiment to run again after its first `actionsDone` actions: it starts from the balls as they were last
/// arranged and the sliders as they stand, and keeps the actions of its file but not those given while watching.
Experiment restarted(const Experiment& experiment, std::size_t actionsDone);

} // namespace carom
