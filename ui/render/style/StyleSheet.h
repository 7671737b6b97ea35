#pragma once

#include "ui/render/style/DrawStyle.h"

namespace carom {

/// Sets the application's style, font, palette and style sheet from these colours and this text size.
void applyStyle(const DrawStyle& style);

/// The style sheet of the lesson's panel in Present, for text of this size.
QString lessonSheetOf(const DrawStyle& style);

} // namespace carom
