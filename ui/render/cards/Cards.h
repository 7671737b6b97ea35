#pragma once

#include <QStringList>

namespace carom {

QStringList cardsOfScene(const QString& sceneKey);
QStringList allCardIds();

} // namespace carom
