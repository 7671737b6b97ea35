#include "physics/model/run/CurveBackfill.h"

#include "physics/model/text/Errors.h"

namespace carom {

namespace {

/// Returns false if it was told to stop before the end.
bool replayUntil(Run& replay, Seconds end, const std::function<bool()>& shouldStop)
{
    for (;;) {
        try {
            return replay.advance({.time = end}, shouldStop) != Run::Outcome::OutOfTime;
        } catch (const InputError&) {
            continue; // The live run left out the same action, and said so.
        }
    }
}

} // namespace

CurveBackfill::CurveBackfill(const Clock& clock, Run& run)
    : m_clock(clock)
    , m_run(run)
    , m_job(
          std::bind_front(&CurveBackfill::finish, this),
          [this](const QString& message) {
              cancel();
              emit failed(tr("A curve could not be computed. %1").arg(message));
          },
          [this](int percent) { emit progressed(percent); })
{
}

void CurveBackfill::start()
{
    constexpr std::chrono::milliseconds withoutThread(60);
    cancel();
    if (!m_run.curves().lacksPast())
        return;
    const std::shared_ptr<Run> replay =
        std::make_shared<Run>(m_run.experiment(), RunOptions{.curves = m_run.curves().request()});
    const Seconds end = m_run.end();
    if (replayUntil(*replay, end, m_clock.deadline(withoutThread))) {
        finish(replay->curves());
        return;
    }
    m_job.start([replay, end](double& progress) {
        const bool isDone = replayUntil(*replay, end, [] { return true; });
        progress = end > 0 ? replay->time() / end : 0;
        return isDone ? std::optional(replay->curves()) : std::nullopt;
    });
    m_isBusy = true;
    emit changed();
}

void CurveBackfill::cancel()
{
    m_job.cancel();
    if (std::exchange(m_isBusy, false))
        emit changed();
}

void CurveBackfill::finish(CurveRecorder replayed)
{
    m_run.mergePastCurves(std::move(replayed));
    m_isBusy = false;
    emit changed();
}

} // namespace carom
