#include "physics/model/run/Batch.h"

#include "physics/model/run/RunReading.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/scenario/Revision.h"

namespace carom {

RecordingRequest RecordingRequest::toShow(const QList<CurveKey>& curves, std::optional<ResultPlot> result,
                                          ReferenceFrame frame)
{
    if (!result)
        return {CurveRequest::toShow(curves, frame)};
    result->fitsLine = false; // The line is fitted when the chart is drawn.
    return {CurveRequest::toShow(curves, frame), result, frame};
}

Recording Recording::of(const Run& run)
{
    Recording recording = {run.finishedRecording(), run.trails(), run.curves()};
    if (run.curves().isIdle() || run.curves().lacksPast())
        return recording;
    recording.request.curves = run.curves().request();
    if (run.time() >= run.recorder().end()) {
        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        const Instant end = Instant::of(run.engine(), balls, run.engine().ledger(), recording.request.curves.frame);
        recording.curves.add(recording.curves.lastStamp() + 1, run.time(), {recording.curves.read(end)});
    }
    return recording;
}

bool Recording::serves(const RecordingRequest& wanted) const
{
    return request.curves.covers(wanted.curves)
           && (!wanted.result || (request.result == wanted.result && request.frame == wanted.frame));
}

StopCondition endOf(const Experiment& experiment, std::optional<Seconds> duration)
{
    constexpr Seconds defaultDuration = 10;
    // Without friction the balls never come to rest, so the wait for that needs a limit.
    constexpr Seconds maxShotDuration = 600;
    if (duration || experiment.scene->ending != RunEnding::AtRest)
        return {.time = duration.value_or(defaultDuration)};
    const Seconds lastAction = experiment.actions.empty() ? 0 : experiment.actions.back().time;
    return {.time = std::min(limits::duration, lastAction + maxShotDuration), .rest = true};
}

void runToEnd(Run& run, const StopCondition& goal, const std::function<void(Seconds)>& report)
{
    constexpr std::chrono::milliseconds betweenReports(50);
    while (run.advance(goal, QDeadlineTimer(betweenReports)) == Run::Outcome::OutOfTime) {
        if (report)
            report(run.time());
    }
}

Job<Recording> recordingJob(const ComparedRun& variant, std::optional<Seconds> duration,
                            const RecordingRequest& request)
{
    const StopCondition end = endOf(variant.experiment, variant.duration ? variant.duration : duration);
    Job<Recording> running = [=, run = std::shared_ptr<Run>()](double& progress) mutable -> std::optional<Recording> {
        if (!run)
            run = std::make_shared<Run>(variant.experiment, RunOptions{.curves = request.curves});
        if (run->advance(end, [] { return true; }) != Run::Outcome::OutOfTime)
            return Recording::of(*std::exchange(run, nullptr));
        progress = end.time > 0 ? run->time() / end.time : 0;
        return std::nullopt;
    };
    return andThen<Recording>(std::move(running), [=](Recording recording) {
        return withResult(std::move(recording), variant, duration, request);
    });
}

Recording recordingOf(const ComparedRun& variant, std::optional<Seconds> duration, const RecordingRequest& request)
{
    return finish(recordingJob(variant, duration, request));
}

Job<Recording> withResult(Recording recording, const ComparedRun& variant, std::optional<Seconds> duration,
                          const RecordingRequest& request)
{
    recording.request.result = request.result;
    recording.request.frame = request.frame;
    if (!request.result)
        return [recording = std::move(recording)](double& /*progress*/) mutable { return std::move(recording); };
    const ResultPlot& plot = *request.result;
    const StopCondition end = endOf(variant.experiment, variant.duration ? variant.duration : duration);
    RunReading measurement = {.label = {},
                              .quantity = plot.curve.quantity,
                              .ball = plot.curve.ball,
                              .after = plot.after,
                              .isOfBall = plot.curve.isOfBall(),
                              .frame = request.frame};
    if (plot.isAtTop) {
        // The flight is that of the curve's ball, else of the varied one, else of the first.
        measurement.moment = RunReading::Moment::Top;
        const std::vector<std::string> ids = ballIdsOf(variant.experiment);
        if (measurement.ball.empty())
            measurement.ball = plot.variable.ball.empty() && !ids.empty() ? ids.front() : plot.variable.ball;
    } else if (plot.after > 0) {
        measurement.moment = RunReading::Moment::Collision;
    }
    const std::optional<double> value = plot.variable.valueIn(variant.experiment, request.frame);
    return converted<Recording>(measuring({.experiment = variant.experiment, .duration = end.time}, measurement),
                                [value, recording = std::move(recording)](std::optional<double> result) mutable {
                                    if (value && result)
                                        recording.result = Vec2{*value, *result};
                                    return std::move(recording);
                                });
}

std::vector<ComparedRun> sweepOf(const Experiment& experiment, const std::vector<Setting>& settings,
                                 std::optional<Seconds> duration, ReferenceFrame frame)
{
    std::vector<ComparedRun> variants;
    for (const Setting& setting : settings) {
        const Variable variable = Variable::parse(setting.key);
        const QString label = variable.ball.empty() ? QString() : variable.equation(setting.value.value_or(0));
        variants.push_back({label, variable.applyTo(experiment, setting.value, frame), duration});
        if (const std::optional<Seconds> planned = plannedDuration(variants.back().experiment))
            variants.back().duration = planned;
    }
    shareFittedParameters(variants);
    return variants;
}

} // namespace carom
