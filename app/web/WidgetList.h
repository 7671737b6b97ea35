#pragma once

#include <QByteArray>

namespace carom::web {

/// Every widget, menu entry, tab and list item in view, as a JSON array of their names, texts and places. The browser
/// sees only a canvas, so this is how the page's checks know where to click and what is shown.
QByteArray listWidgets();

} // namespace carom::web
