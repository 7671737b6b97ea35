#pragma once

#include "ui/style/Ink.h"

namespace carom {

/// Dresses every widget of the program in the ink's colours and size.
void applyStyle(const Ink& ink);

} // namespace carom
