#include "physics/model/Comparison.h"

#include "physics/model/Errors.h"
#include "physics/model/Revision.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace carom {

Experiment Comparison::Curve::asRecorded() const
{
    return upTo(variant.experiment, recording->recorder.end());
}

Comparison::Comparison(QObject* parent)
    : QObject(parent)
{
    connect(&m_job, &QFutureWatcherBase::finished, this, &Comparison::takeResult);
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, this, &Comparison::reportProgress);
}

Comparison::~Comparison()
{
    m_job.cancel();
    m_job.waitForFinished();
}

void Comparison::adopt(const Variant& variant, Recording recording)
{
    m_curves.push_back({variant, std::make_shared<const Recording>(std::move(recording))});
}

void Comparison::reset(std::vector<Curve> curves, std::optional<Seconds> duration)
{
    m_job.cancel();
    m_curves = std::move(curves);
    m_duration = duration;
}

void Comparison::show(const std::vector<Variant>& variants, std::optional<Seconds> duration)
{
    const bool isSameDuration = std::exchange(m_duration, duration) == duration;
    std::vector<Curve> curves;
    for (const Variant& variant : variants) {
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

std::vector<Comparison::Curve>::iterator Comparison::firstMissing()
{
    return std::ranges::find_if(m_curves, [](const Curve& curve) { return !curve.recording; });
}

void Comparison::computeNext()
{
    const auto missing = firstMissing();
    m_isBusy = missing != m_curves.end();
    if (m_isBusy) {
        const Variant& variant = missing->variant;
        const Goal goal = endOf(variant.experiment, variant.duration ? variant.duration : m_duration);
        m_job.setFuture(QtConcurrent::run([experiment = variant.experiment, goal](QPromise<Result>& promise) {
            promise.setProgressRange(0, 100);
            Result result = {std::make_shared<const Recording>(), {}};
            try {
                Run run(experiment);
                runToEnd(run, goal, [&](Seconds time) {
                    promise.setProgressValue(goal.time > 0 ? static_cast<int>(100 * time / goal.time) : 0);
                    return !promise.isCanceled();
                });
                result.recording = std::make_shared<const Recording>(Recording::of(run));
            } catch (const Refusal& refusal) {
                result.error = InputError(refusal).message();
            } catch (const Failure& failure) {
                result.error = failure.message();
            }
            promise.addResult(result);
        }));
        reportProgress(0);
    }
    emit changed();
}

void Comparison::takeResult()
{
    if (m_job.isCanceled() || !m_job.isFinished() || !m_isBusy)
        return;
    const Result result = m_job.result();
    firstMissing()->recording = result.recording;
    if (!result.error.isEmpty())
        emit failed(result.error);
    computeNext();
}

void Comparison::reportProgress(int percentOfRun)
{
    if (!m_isBusy)
        return;
    const auto done = std::ranges::count_if(m_curves, [](const Curve& curve) { return bool(curve.recording); });
    emit progressed(static_cast<int>((100 * done + percentOfRun) / std::ssize(m_curves)));
}

} // namespace carom
