#pragma once

#include <QIcon>

namespace carom {

bool hasSymbol(const QString& name);
/// The line symbol resources/icons/symbol-NAME.svg in this colour.
QIcon symbolIcon(const QString& name, const QColor& colour);

} // namespace carom
