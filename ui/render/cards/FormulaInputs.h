#pragma once

#include "physics/model/cards/CardSubjects.h"

#include <QColor>
#include <QHash>
#include <QStringList>

namespace carom {

/// The name and the colour that identify a ball on screen.
struct BallTag {
    QString name;
    QColor colour;
};

/// What the formula cards work through, and how the view wants it written.
struct FormulaInputs : CardSubjects {
    QHash<BallKey, BallTag> tags = {}; ///< For every ball among the subjects.
    QStringList hidden = {}; ///< The keys of parameters whose values read "?".
    QString scene = {}; ///< The scene's key.
    bool usesSchoolNotation = false; ///< The balls are on a track, and vectors are written as signed numbers.
};

} // namespace carom
