#pragma once

#include "physics/model/measurements/Replay.h"
#include "physics/model/run/BackgroundTask.h"

#include <QObject>

namespace carom {

class Simulation;

/// Keeps the fit of the open scenario's measurements, and makes a new fit the experiment. A short record is fitted at
/// once, and a long one in the background.
class FitController : public QObject {
    Q_OBJECT

public:
    explicit FitController(Simulation& simulation);

    /// Null if the scenario asks for no fit, if it fails, or until it is done.
    const Fit* fit() const { return m_fit ? &m_fit->fit() : nullptr; }
    const std::optional<ReplayedFit>& replayedFit() const { return m_fit; }
    /// Why the fit that the scenario asks for fails.
    const QString& refusal() const { return m_refusal; }

    /// Fits again with this change to the latest request, and replays that. If the fit fails, says why and changes
    /// nothing.
    void changeRequest(const std::function<void(FitRequest&)>& change);
    /// The same for other measurements, which ask for their fit. `then` is told whether anything was changed. It is
    /// not called if other measurements or another scenario come first.
    void refit(const Measurements& measurements, const std::function<void(bool isDone)>& then = {});
    bool isBusy() const { return static_cast<bool>(m_take); }
    // No panel knows another, so the panel of measurements asks for the two dialogs through these.
    void requestCorrection() { emit correctionRequested(); }
    void requestReport() { emit reportRequested(); }
    /// Fits again for the texts of another language.
    void retranslate();

signals:
    /// The measurements, or their fit.
    void changed();
    void correctionRequested();
    void reportRequested();

private:
    /// Is given the fit, or else nothing and the reason.
    using Take = std::function<void(const std::optional<ReplayedFit>& fit, const QString& refusal)>;

    void follow();
    void compute();
    void start(const Measurements& measurements, const Take& take);
    /// Throws an InputError if the open scene cannot replay the fit.
    void replay(const ReplayedFit& fitted);

    Simulation& m_simulation;
    Measurements m_followed;
    std::optional<ReplayedFit> m_fit;
    QString m_refusal;
    // These two belong to the fit that is under way.
    Take m_take;
    std::optional<FitRequest> m_request;
    BackgroundTask<ReplayedFit> m_task;
};

} // namespace carom
