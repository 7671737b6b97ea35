#pragma once

#include <QIcon>

namespace carom {

bool hasSymbol(const QString& name);
/// One of the line symbols in resources/icons/symbols.json, sharp at any size.
QIcon symbolIcon(const QString& name, const QColor& colour);

} // namespace carom
