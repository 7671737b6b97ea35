#pragma once

#include "physics/model/measurements/Fit.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

/// The scenario that replays a fitted experiment, with the measurements shifted and calibrated to lie on its curves.
Scenario replayOf(const Fit& fit, Measurements measurements);

// The two set-ups that a `FitMethod` can replay its fit in: one for a `FittedDrop`, and one for a `FittedCollision`.
void stageDrop(Scenario& scenario, const Fit& fit, Range shown);
void stageCollision(Scenario& scenario, const Fit& fit, Range shown);

/// A fit with the scenario that replays it, by which the fit's own run is told from one that the user has changed.
class ReplayedFit {
public:
    ReplayedFit(Fit fit, const Measurements& measurements);

    /// As `Fit::asked`.
    static std::optional<ReplayedFit> asked(const Measurements& measurements);

    const Fit& fit() const { return m_fit; }
    /// Whether the experiment is that replay, with the points where it puts them, and has the fit's own e.
    bool isShownBy(const Experiment& experiment, const Measurements& measurements) const;

private:
    Fit m_fit;
    std::optional<Scenario> m_replay; ///< Nothing if no scene can replay the fit.
};

} // namespace carom
