#include "physics/model/run/ComparedRuns.h"

#include "physics/model/scenario/Revision.h"

#include <algorithm>

namespace carom {

Experiment ComparedRuns::Curve::asRecorded() const
{
    return upTo(variant.experiment, recording->recorder.end());
}

ComparedRuns::ComparedRuns(QObject* parent)
    : QObject(parent)
    , m_job(std::bind_front(&ComparedRuns::takeResult, this), std::bind_front(&ComparedRuns::takeFailure, this))
{
    connect(&m_job.watcher(), &QFutureWatcherBase::progressValueChanged, this, &ComparedRuns::reportProgress);
}

void ComparedRuns::adopt(const ComparedRun& variant, Recording recording)
{
    m_curves.push_back({variant, std::make_shared<const Recording>(std::move(recording))});
}

void ComparedRuns::reset(std::vector<Curve> curves, std::optional<Seconds> duration)
{
    m_job.cancel();
    m_curves = std::move(curves);
    m_duration = duration;
}

void ComparedRuns::show(const std::vector<ComparedRun>& variants, std::optional<Seconds> duration)
{
    const bool isSameDuration = std::exchange(m_duration, duration) == duration;
    std::vector<Curve> curves;
    for (const ComparedRun& variant : variants) {
        const auto known = std::ranges::find_if(m_curves, [&](const Curve& curve) {
            return curve.recording && curve.variant.experiment == variant.experiment
                   && curve.variant.duration == variant.duration && (variant.duration || isSameDuration);
        });
        curves.push_back({variant, known == m_curves.end() ? nullptr : known->recording});
    }
    m_curves = std::move(curves);
    m_job.cancel();
    computeNext();
}

std::vector<ComparedRuns::Curve>::iterator ComparedRuns::firstMissing()
{
    return std::ranges::find_if(m_curves, [](const Curve& curve) { return !curve.recording; });
}

void ComparedRuns::computeNext()
{
    const auto missing = firstMissing();
    m_isBusy = missing != m_curves.end();
    if (m_isBusy) {
        const ComparedRun& variant = missing->variant;
        const StopCondition goal = endOf(variant.experiment, variant.duration ? variant.duration : m_duration);
        m_job.start([experiment = variant.experiment, goal](QPromise<void>& promise) {
            promise.setProgressRange(0, 100);
            Run run(experiment);
            runToEnd(run, goal, [&](Seconds time) {
                promise.setProgressValue(goal.time > 0 ? static_cast<int>(100 * time / goal.time) : 0);
                return !promise.isCanceled();
            });
            return Recording::of(run);
        });
        reportProgress(0);
    }
    emit changed();
}

void ComparedRuns::takeResult(Recording recording)
{
    firstMissing()->recording = std::make_shared<const Recording>(std::move(recording));
    computeNext();
}

void ComparedRuns::takeFailure(const QString& message)
{
    takeResult({Recorder(), Trails()}); // An empty recording, so that the run is not tried again and the others go on.
    emit failed(tr("A curve could not be computed. %1").arg(message));
}

void ComparedRuns::reportProgress(int percentOfRun)
{
    if (!m_isBusy)
        return;
    const auto done = std::ranges::count_if(m_curves, [](const Curve& curve) { return bool(curve.recording); });
    emit progressed(static_cast<int>((100 * done + percentOfRun) / std::ssize(m_curves)));
}

} // namespace carom
