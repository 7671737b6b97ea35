#pragma once

#include <QStringList>

namespace carom {

/// In the order in which they are meant to be taught.
QStringList lessonNames();
/// The file of the built-in lesson with this name, in any letter case. Empty if there is none.
QByteArray lessonFile(const QString& name);
/// The name of the built-in lesson that follows the one with this title. Empty if none does.
QString lessonAfter(const QString& title);

} // namespace carom
