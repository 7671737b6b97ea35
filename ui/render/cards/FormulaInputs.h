#pragma once

#include "physics/core/Engine.h"

#include <QColor>
#include <QHash>
#include <QStringList>

namespace carom {

/// The name and the colour that identify a ball on screen.
struct BallTag {
    QString name;
    QColor colour;
};

/// Everything that the formula cards take their numbers from.
struct FormulaInputs {
    Parameters parameters = {};
    Ledger ledger = {};
    std::optional<Event> impact = {}; ///< The latest, or the one that the user picked, which may be of any kind.
    std::optional<Event> ballImpact = {}; ///< The latest between two balls; `impact` goes first if it is one.
    std::optional<Event> wallImpact = {}; ///< The latest with a wall; `impact` goes first if it is one.
    bool frozen = false; ///< The run is stopped at the instant of `impact`.
    std::vector<BallState> firstBalls = {}; ///< Up to three, for the first terms of sums.
    std::size_t ballCount = 0;
    std::optional<BallState> ball = {}; ///< The selected or followed ball.
    Readings readings = {}; ///< `Engine::inspect` of `ball`.
    QHash<BallKey, BallTag> tags = {}; ///< For every ball above.
    QStringList hidden = {}; ///< The keys of parameters whose values read "?".
    QString scene = {}; ///< The scene's key.
    bool hasWalls = true;
    bool usesBounceRule = false; ///< Impacts follow Euler's bounce rule, which does not conserve momentum.
    bool hasExploded = false; ///< Explode has acted in this run.
    bool usesSchoolNotation = false; ///< The balls are on a track, and vectors are written as signed numbers.
    /// The ledger, `firstBalls` and impacts between two balls are then in that frame, and everything else is not.
    bool isCentreOfMassFrame = false;
};

} // namespace carom
