#pragma once

#include "physics/model/measurements/Fit.h"
#include "physics/model/scenario/Scenario.h"

namespace carom {

/// The scenario that replays a fitted experiment, with the measurements shifted and calibrated to lie on its curves.
/// It is set in the experiment's own scene, unless `scene` is one that can replay it too.
Scenario replayOf(const Fit& fit, Measurements measurements, const SceneDescription* scene = nullptr);

/// Sizes outside this range come from a wrong scale, and the scene could not show them.
constexpr Range plausibleSize = {0.01, 1000};

/// A slider shows its whole value, and these are figures enough for the curve to run through the dots.
double toFourFigures(double value);

/// Sets up a ball that falls from this height.
void placeDrop(Scenario& scenario, Metres height, double gravity);
/// Sets up two bodies that touch at the time 0 of `time`, or one that then reaches a wall, with room for their paths.
/// Returns where the box's lower left corner lies among their positions.
Vec2 placeBodies(Scenario& scenario, const std::vector<ReplayedBody>& bodies, Metres radius, Range time);

// The two set-ups that a `FitMethod` can replay its fit in: one for a `FittedDrop`, and one for a `FittedCollision`.
void stageDrop(Scenario& scenario, const Fit& fit, Range shown);
void stageCollision(Scenario& scenario, const Fit& fit, Range shown);

/// A fit with the scenario that replays it, by which the fit's own run is told from one that the user has changed.
class ReplayedFit {
public:
    ReplayedFit(Fit fit, const Measurements& measurements, const SceneDescription& scene);

    /// Fits the measurements as they ask, and throws an InputError if that fails.
    static Job<ReplayedFit> fitting(const Measurements& measurements, const SceneDescription& scene);
    /// As `Fit::asked`.
    static std::optional<ReplayedFit> asked(const Scenario& scenario);

    const Fit& fit() const { return m_fit; }
    /// Nothing if no scene can replay the fit. `refusal` then says why.
    const std::optional<Scenario>& replay() const { return m_replay; }
    const QString& refusal() const { return m_refusal; }
    /// Whether the experiment is that replay, with the points where it puts them, and has the fit's own e.
    bool isShownBy(const Experiment& experiment, const Measurements& measurements) const;

private:
    Fit m_fit;
    std::optional<Scenario> m_replay;
    QString m_refusal;
};

} // namespace carom
