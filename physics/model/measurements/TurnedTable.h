#pragma once

#include "physics/model/measurements/TableText.h"

#include <QStringList>

#include <optional>

namespace carom {

/// A table that lay on its side, with names in its first column and a quantity in each row, turned upright.
struct TurnedTable {
    QByteArray text; ///< Each line is one of the original's columns.
    int firstLine = 0; ///< Of the original, which became the first column.
    std::optional<int> lineLeftOut = {}; ///< The first other line that has a number.

    /// Nothing if the table stands upright.
    static std::optional<TurnedTable> of(const TableText& text);
    /// A row's fields, where a name of several words is one, even if spaces part the fields.
    static QStringList cellsOf(const TableText& text, std::size_t row);
};

} // namespace carom
