#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "physics/model/run/Run.h"

namespace carom {

/// Gives a run the past of curves that were asked for after it began, by running the experiment a second time.
class CurveBackfill : public QObject {
    Q_OBJECT

public:
    CurveBackfill(const Clock& clock, Run& run);

    /// A light run is done before this returns. A heavy one goes on in the background.
    void start();
    /// Must be called before the run is replaced by another.
    void cancel();
    bool isBusy() const { return m_isBusy; }

signals:
    /// It has become busy, or the curves are complete.
    void changed();
    void progressed(int percent);
    void failed(const QString& message);

private:
    void finish(CurveRecorder replayed);

    const Clock& m_clock;
    Run& m_run;
    bool m_isBusy = false;
    BackgroundTask<CurveRecorder> m_job;
};

} // namespace carom
