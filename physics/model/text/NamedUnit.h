#pragma once

#include <QString>

namespace carom {

/// A unit that a user may write in a table or in an answer, and how it converts to SI.
struct NamedUnit {
    QString symbol;
    QString base;
    double factor = 1;

    /// By its symbol, or by its name in one of the four languages. Null if it is unknown.
    static const NamedUnit* find(const QString& text);
};

} // namespace carom
