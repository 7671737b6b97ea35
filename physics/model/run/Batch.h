#pragma once

#include "physics/model/run/Run.h"

namespace carom {

/// A finished run, as the chart and the table need it.
struct Recording {
    Recorder recorder;
    Trails trails;

    static Recording of(const Run& run) { return {run.finishedRecording(), run.trails()}; }
};

/// Where an experiment ends: after `duration`, or without one after 10 s or at the end of its shots.
StopCondition endOf(const Experiment& experiment, std::optional<Seconds> duration);

/// Called with the simulated time about twenty times a second. Returns false to cancel the run.
using ProgressReport = std::function<bool(Seconds)>;

/// Runs to the goal. Returns false if the report cancelled it.
bool runToEnd(Run& run, const StopCondition& goal, const ProgressReport& report = {});

/// One variant of the experiment for each setting. The setting holds for the whole run, so later changes of the same
/// parameter are left out. Throws a Refusal if one of them cannot start.
std::vector<ComparedRun> sweepOf(const Experiment& experiment, const std::vector<Setting>& settings,
                                 std::optional<Seconds> duration);

} // namespace carom
