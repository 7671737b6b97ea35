#pragma once

#include "physics/model/measurements/Replay.h"

#include <QObject>

namespace carom {

class Simulation;

/// Keeps the fit of the open scenario's measurements, and makes a new fit the experiment.
class FitController : public QObject {
    Q_OBJECT

public:
    explicit FitController(Simulation& simulation);

    /// Null if the scenario asks for no fit, or if it fails.
    const Fit* fit() const { return m_fit ? &m_fit->fit() : nullptr; }
    const std::optional<ReplayedFit>& replayedFit() const { return m_fit; }
    /// Why the fit that the scenario asks for fails.
    const QString& refusal() const { return m_refusal; }

    /// Fits again, and replays that. If the fit fails, says why and changes nothing.
    void refit(const FitRequest& request);
    /// The same for other measurements, which ask for their fit. Returns false if nothing was changed.
    bool refit(const Measurements& measurements);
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
    void follow();
    void compute();

    Simulation& m_simulation;
    Measurements m_followed;
    std::optional<ReplayedFit> m_fit;
    QString m_refusal;
};

} // namespace carom
