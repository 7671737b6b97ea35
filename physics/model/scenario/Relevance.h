#pragma once

#include "physics/model/scenario/Scenario.h"

#include <span>

namespace carom {

// Which controls and caveats apply to the experiment as it stands.

/// A scene without the switch, such as the table, always keeps its balls in.
bool hasWalls(const Parameters& parameters);
bool hasTrack(const Parameters& parameters);
/// Whether a track leaves a ball no use for this property, because it lies across the track.
bool isFixedByTrack(const Variable& property, const Parameters& parameters);
bool usesEuler(const Parameters& parameters);
/// The share of a run's speeds, momenta and energies below which a value is the engine's error. See `Readout`.
double accuracyOf(const Parameters& parameters);

/// Why changing this parameter would do nothing until another one is changed, in the user's language.
/// Empty if it has an effect.
QString whyInactive(std::string_view key, const Engine& engine);

/// Whether this parameter only sets the size of balls that have no radius of their own.
bool setsDefaultSize(std::string_view key);
/// Whether there are balls and each has a radius of its own. Each ball has to be inspected, so a scene of more than
/// 2,000 is taken not to have been built by hand.
bool allHaveOwnRadius(const Engine& engine, std::span<const BallState> balls);

/// Whether impacts follow Euler's bounce rule, which ignores mass and so does not conserve momentum.
bool usesBounceRule(const Parameters& parameters);

} // namespace carom
