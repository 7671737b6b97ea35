#pragma once

#include "ui/render/cards/CardLibrary.h"

namespace carom {

/// A quantity's symbol in the user's language, with this TeX as the ball's subscript. An empty subscript is left out.
QString symbolOf(const CardQuantity& quantity, const QString& subscript = {});

/// For TeX that is built in code: turns each `[u:A]` or `[E']` into that quantity's symbol in the user's language.
/// Brackets that name no quantity of the cards stay as they are.
QString withCardSymbols(const QString& tex);

} // namespace carom
