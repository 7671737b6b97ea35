#pragma once

#include "physics/core/Parameters.h"

#include <QString>

namespace carom {

/// A marked text from the physics, in the user's language.
QString translated(Text text);
QString translated(const Message& message);
/// A text from one of the program's own data files (formula cards, lessons), in the user's language.
/// Any other text comes back as it is.
QString translatedData(const QString& source);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace carom
