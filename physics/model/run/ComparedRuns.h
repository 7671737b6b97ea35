#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "physics/model/run/Batch.h"

namespace carom {

/// The recordings of the runs that share the chart. Those that it lacks are computed in the background.
class ComparedRuns : public QObject {
    Q_OBJECT

public:
    struct Curve {
        ComparedRun variant;
        std::shared_ptr<const Recording> recording; ///< Null until it is first computed.

        /// The experiment as far as the recording, which must be there, shows it.
        Experiment asRecorded() const;
    };

    explicit ComparedRuns(QObject* parent = nullptr);

    /// Hands over a recording that exists already, for the next `show`.
    void adopt(const ComparedRun& variant, Recording recording);
    /// Drops all curves for these, which an earlier `show` made for `duration`, until the next `show`.
    void reset(std::vector<Curve> curves, std::optional<Seconds> duration);
    /// Every variant runs for its own duration, or else for `duration`.
    void show(const std::vector<ComparedRun>& variants, std::optional<Seconds> duration);

    /// Computes again those whose recordings lack something of this. Until then they keep what they have.
    void setRequest(const RecordingRequest& request);

    const std::vector<Curve>& curves() const { return m_curves; }
    bool isBusy() const { return m_isBusy; }

signals:
    void changed();
    void progressed(int percent);
    void failed(const QString& message);

private:
    void computeNext();
    void takeResult(Recording recording);
    void takeFailure(const QString& message);
    void reportProgress(int percentOfRun);
    std::vector<Curve>::iterator firstMissing();

    std::vector<Curve> m_curves;
    std::optional<Seconds> m_duration;
    RecordingRequest m_request;
    bool m_isBusy = false;
    BackgroundTask<Recording> m_job;
};

} // namespace carom
