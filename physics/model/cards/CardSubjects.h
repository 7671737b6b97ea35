#pragma once

#include "physics/core/BodyWords.h"
#include "physics/core/Engine.h"
#include "physics/core/ReferenceFrame.h"

namespace carom {

class Run;
struct LatestImpacts;

/// What the user has chosen to look at.
struct CardFocus {
    ReferenceFrame frame = {};
    std::optional<Event> frozen = {}; ///< The event at which the run is stopped.
    std::optional<BallKey> selected = {};
};

/// What the formula cards work through at one instant of a run, in the frame in which it is shown.
struct CardSubjects {
    Parameters parameters = {};
    CardValues runValues =
        {}; ///< Those of the scene, and the flag `action=KEY` for each command of its that has acted.
    Ledger ledger = {};
    std::optional<Event> impact = {}; ///< The latest, or the one that the user picked, which may be of any kind.
    std::optional<Event> ballImpact = {}; ///< The latest between two balls; `impact` goes first if it is one.
    std::optional<Event> wallImpact = {}; ///< The latest with a wall; `impact` goes first if it is one.
    bool frozen = false; ///< The run is stopped at the instant of `impact`.
    std::vector<BallState> firstBalls = {}; ///< Up to three, for the first terms of sums.
    std::size_t ballCount = 0;
    std::optional<BallState> ball = {}; ///< The selected or followed ball.
    CardValues ballValues = {}; ///< `Engine::inspect` of `ball`.
    bool hasWalls = true;
    bool isProblem = false; ///< Its start lists the cards that apply, and the impacts are the one in question.
    BodyWords words = {};
    /// The ledger, `firstBalls` and impacts between two balls are then in that frame, and everything else is not.
    bool isCentreOfMassFrame = false;
};

/// The collision that the run's problem asks about, once the run has been computed that far. It may lie after the
/// present, so that the answer follows a slider. Null if the user has acted in mid-run.
const Event* collisionInQuestion(const Run& run);

/// `balls` are those of the run's engine now.
CardSubjects cardSubjectsOf(const Run& run, std::span<const BallState> balls, const LatestImpacts& latest,
                            const CardFocus& focus);

} // namespace carom
