#pragma once

#include "ui/style/Ink.h"

namespace carom {

/// Sets the application's style, font, palette and style sheet from the ink's colours and size.
void applyStyle(const Ink& ink);

} // namespace carom
