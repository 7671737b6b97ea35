#pragma once

#include "ui/formulas/Cards.h"
#include "ui/formulas/Working.h"
#include "ui/style/Theme.h"

class QFont;
class QPainter;
class QRectF;

namespace carom {

/// Paints worked cards into `area`, in as many columns as suit the font: the most relevant ones that fit whole.
/// Titles and sentences are real text. Returns the ids of the cards that it painted.
QStringList paintCardSheet(QPainter& painter, const QRectF& area, const QStringList& ids, const Working& working,
                           const Theme& theme, const QFont& font);

} // namespace carom
