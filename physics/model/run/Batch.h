#pragma once

#include "physics/model/run/Job.h"
#include "physics/model/run/Run.h"

namespace carom {

/// What the chart needs of each run.
struct RecordingRequest {
    CurveRequest curves = {};
    std::optional<ResultPlot> result = {};
    ReferenceFrame frame = {}; ///< Of the result.

    static RecordingRequest toShow(const QList<CurveKey>& curves, std::optional<ResultPlot> result,
                                   ReferenceFrame frame);
    friend bool operator==(const RecordingRequest&, const RecordingRequest&) = default;
};

/// A finished run, as the chart and the table need it.
struct Recording {
    Recorder recorder;
    Trails trails;
    CurveRecorder curves = CurveRecorder();
    RecordingRequest request = {}; ///< What it was made for.
    std::optional<Vec2> result = {}; ///< The varied value and the result, unless the run ends before that moment.

    static Recording of(const Run& run);
    bool serves(const RecordingRequest& wanted) const;
};

/// Where an experiment ends: after `duration`, or without one after 10 s or at the end of its shots.
StopCondition endOf(const Experiment& experiment, std::optional<Seconds> duration);

/// Runs to the goal. `report` is called with the simulated time about twenty times a second.
void runToEnd(Run& run, const StopCondition& goal, const std::function<void(Seconds)>& report = {});

/// Runs a variant to its end, or to `duration` if it has none of its own.
Job<Recording> recordingJob(const ComparedRun& variant, std::optional<Seconds> duration,
                            const RecordingRequest& request);
/// The same, at once.
Recording recordingOf(const ComparedRun& variant, std::optional<Seconds> duration, const RecordingRequest& request);
/// Gives the recording of this variant its point on the request's result plot, if there is one.
Job<Recording> withResult(Recording recording, const ComparedRun& variant, std::optional<Seconds> duration,
                          const RecordingRequest& request);

/// One variant of the experiment for each setting, whose key is a `Variable`'s text. A problem is laid out for each,
/// and keeps its own duration. Throws a Refusal if one of them cannot start.
std::vector<ComparedRun> sweepOf(const Experiment& experiment, const std::vector<Setting>& settings,
                                 std::optional<Seconds> duration, ReferenceFrame frame = {});

} // namespace carom
