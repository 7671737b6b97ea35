#pragma once

#include "physics/model/scenario/Scenario.h"

namespace carom {

// The rules by which what a user does becomes part of an experiment's start.

/// Not a parameter, but it can be set and swept like one.
constexpr std::string_view seedKey = "seed";

/// Whether the two differ at most in which parameters were spelled out and which left at their defaults.
bool isSameRun(const Experiment& a, const Experiment& b);

/// Without the actions that come after this time.
Experiment upTo(Experiment experiment, Seconds time);

/// Whether this command, given at time 0, should change the set-up instead of becoming an action.
bool canChangeStart(const Command& command);
/// The same for one experiment. Respawn stays an action where the balls are listed, so that Restart brings them back.
bool canChangeStart(const Experiment& experiment, const Command& command);

/// The experiment with the command worked into its start. Throws a Refusal if the new start is invalid.
Experiment withNewStart(Experiment experiment, const Command& command);

/// The experiment with these values from its start on, and without the user's own changes of them in mid-run.
/// Throws a Refusal if the new start is invalid.
Experiment withValuesThroughout(Experiment experiment, const SetParameters& change);

/// Gives the scenario this value throughout, and so too each of its runs that had no other value of its own. Throws a
/// Refusal if a new start is invalid.
void setInEveryRun(Scenario& scenario, const Variable& variable, double value);

/// The experiment to run again after its first `actionsDone` actions: it starts from the balls as they were last
/// arranged and the sliders as they stand, and keeps the actions of its file but not those given while watching.
/// `rearranged` is the run's `Progress::rearranged`. Without it, a run whose balls were edited is replayed as it was.
Experiment restarted(const Experiment& experiment, std::size_t actionsDone,
                     const std::optional<SharedSetup>& rearranged = {});

/// The parameters as the user has set them after that many actions, without the values that an engine fills in.
Parameters parametersAfter(const Experiment& experiment, std::size_t actionsDone);
/// Whether the command clears a billiard table and racks the balls afresh.
bool setsUpRack(const Experiment& experiment, const Command& command);
/// A new rack is a new game: the shots on the old one go, and the parameters stay as they are now.
Experiment withNewRack(const Experiment& experiment, std::size_t actionsDone, const Command& command);

} // namespace carom
