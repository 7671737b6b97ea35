#pragma once

#include "physics/core/Engine.h"

#include <QColor>
#include <QHash>
#include <QStringList>

namespace carom {

/// How a ball is known on screen.
struct BallTag {
    QString name;
    QColor colour;
};

/// Everything that the formula cards take their numbers from.
struct Working {
    Parameters parameters = {};
    Ledger ledger = {};
    std::optional<Event> impact = {}; ///< The latest, or the one that the user picked, which may be of any kind.
    std::optional<Event> ballImpact = {}; ///< The latest between two balls; `impact` goes first if it is one.
    std::optional<Event> wallImpact = {}; ///< The latest with a wall; likewise.
    bool frozen = false; ///< The run is stopped at the instant of `impact`.
    std::vector<BallState> firstBalls = {}; ///< Up to three, for the first terms of sums.
    std::size_t ballCount = 0;
    std::optional<BallState> ball = {}; ///< The selected or followed ball.
    Readings readings = {}; ///< `Engine::inspect` of `ball`.
    QHash<BallKey, BallTag> tags = {}; ///< For every ball above.
    QStringList hidden = {}; ///< The keys of parameters whose values read "?".
};

} // namespace carom
