#pragma once

#include <QString>

namespace carom {

/// The family that all text is set in. The first call registers the fonts that are built into the program, so that text
/// has the same widths on every computer. It needs a QGuiApplication.
QString textFontFamily();

} // namespace carom
