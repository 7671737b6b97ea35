#pragma once

#include "physics/model/scenario/Scenario.h"

namespace carom {

// How an experiment that is a problem follows the user's numbers. Any other experiment passes through unchanged.

/// The experiment must be a problem.
ProblemSetup problemSetupOf(const Experiment& experiment);
/// Whether the set-up has the balls of its problem, and whatever else that needs.
bool suitsItsProblem(const Experiment& experiment);

/// The experiment with everything chosen anew that the user has not set. It is no longer a problem if it does not suit
/// it. Throws a Refusal for numbers that cannot be.
Experiment laidOut(Experiment experiment, const std::string& editedBall = {});
/// Notes what the user sets with this command, so that it stays set.
void noteCommand(Experiment& experiment, const Command& command);

/// How long a problem runs; nothing for another experiment.
std::optional<Seconds> plannedDuration(const Experiment& experiment);
/// Why a problem has no collision, if it has none.
std::optional<Text> remarkOn(const Experiment& experiment);
/// The round values between which a problem's other numbers confine this given, if they do.
std::optional<Range> rangeOfGiven(const Experiment& experiment, std::string_view name);
/// The simulated seconds that are shown in one second. It is 1 unless a problem would be over too soon to see, or take
/// too long to wait for.
double timeScaleOf(const Experiment& experiment);

/// Gives the runs of a sweep the same fitted parameters, which are the largest that any needs, so that the runs differ
/// only in what is varied. Runs whose needs lie too far apart keep their own.
void shareFittedParameters(std::vector<ComparedRun>& runs);

} // namespace carom
