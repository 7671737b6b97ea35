#pragma once

#include "physics/billiards/Strike.h"
#include "physics/model/run/Run.h"

namespace carom {

/// The strike with which the experiment opens.
std::optional<Strike> openingStrike(const Experiment& experiment);
/// The strike that set the balls going, or on a table at rest the one that the scenario holds next.
std::optional<Strike> currentStrike(const Run& run);

/// An experiment that starts from the balls as they lie now, with this strike.
Experiment shotFromHere(const Run& run, const Strike& strike);
/// The latest shot as an experiment of its own, with the parameters as they are now.
/// Nothing if there has been none, or if balls were placed after it.
std::optional<Experiment> latestShot(const Run& run);

/// The shot under each choice of one parameter, such as `ball_model`.
std::vector<ComparedRun> underEachModel(const Experiment& shot, std::string_view parameter);

/// Where a cue ball goes back on the table: on the head spot, or else as near behind it as there is room.
Vec2 placeForCueBall(const Engine& engine);

} // namespace carom
