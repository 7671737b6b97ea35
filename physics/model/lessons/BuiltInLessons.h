#pragma once

#include <QStringList>

namespace carom {

/// In the order in which they are meant to be taught.
QStringList lessonNames();
/// The file of the built-in lesson with this name, in any letter case. Empty if there is none.
QByteArray lessonFile(const QString& name);
/// An SVG drawing for the gallery, of a name from `lessonNames`.
QByteArray lessonPicture(const QString& name);

/// The name of the built-in lesson with this title. Empty if there is none.
QString lessonTitled(const QString& title);

/// The name of the built-in lesson that follows the one with this title. Empty if none does.
QString lessonAfter(const QString& title);

} // namespace carom
