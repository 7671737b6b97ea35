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
    , m_job(std::bind_front(&ComparedRuns::takeResult, this), std::bind_front(&ComparedRuns::takeFailure, this),
            std::bind_front(&ComparedRuns::reportProgress, this))
{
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

void ComparedRuns::setRequest(const RecordingRequest& request)
{
    if (std::exchange(m_request, request) == request || m_curves.empty())
        return;
    m_job.cancel();
    computeNext();
}

std::vector<ComparedRuns::Curve>::iterator ComparedRuns::firstMissing()
{
    return std::ranges::find_if(
        m_curves, [this](const Curve& curve) { return !curve.recording || !curve.recording->serves(m_request); });
}

void ComparedRuns::computeNext()
{
    const auto missing = firstMissing();
    m_isBusy = missing != m_curves.end();
    if (m_isBusy) {
        m_job.start(recordingJob(missing->variant, m_duration, m_request));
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
    // An empty recording, so that the run is not tried again and the others go on.
    takeResult({Recorder(), Trails(), CurveRecorder(), m_request});
    emit failed(tr("A curve could not be computed. %1").arg(message));
}

void ComparedRuns::reportProgress(int percentOfRun)
{
    if (!m_isBusy)
        return;
    const std::ptrdiff_t done = firstMissing() - m_curves.begin();
    emit progressed(static_cast<int>((100 * done + percentOfRun) / std::ssize(m_curves)));
}

} // namespace carom
