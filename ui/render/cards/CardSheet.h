#pragma once

#include "ui/render/cards/Cards.h"
#include "ui/render/cards/FilledCard.h"
#include "ui/render/cards/FormulaInputs.h"
#include "ui/render/style/Theme.h"

class QFont;
class QPainter;
class QRectF;

namespace carom {

/// Paints filled cards into `area`, in as many columns as suit the font: the most relevant ones that fit whole.
/// Titles and sentences are real text. Returns the ids of the cards that it painted. Beside measurements, each title
/// says that the card is the model's.
QStringList paintCardSheet(QPainter& painter, const QRectF& area, const QStringList& ids, const FormulaInputs& inputs,
                           const Theme& theme, const QFont& font, bool isBesideMeasurements = false);

/// Paints one card into `area`, in a smaller font if it would not fit.
void paintWholeCard(QPainter& painter, const QRectF& area, const FilledCard& card, const Theme& theme, QFont font);

} // namespace carom
