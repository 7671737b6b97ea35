#pragma once

#include "physics/model/measurements/TableText.h"

#include <QStringList>

#include <optional>

namespace carom {

/// A table that lay on its side, with names in its first column and a quantity in each row, turned upright.
struct TurnedTable {
    QByteArray text;
    /// The line of the original that became the first column. Nothing if the original's columns were named after bodies
    /// or moments, as Cart A and Cart B are. Such a table is of one trial, and its cells became one row.
    std::optional<int> firstLine = {};
    std::optional<int> lineLeftOut = {}; ///< The first other line that has a number.

    /// Nothing if the table stands upright.
    static std::optional<TurnedTable> of(const TableText& text);
    /// A row's fields, where a name of several words is one, even if spaces part the fields.
    static QStringList cellsOf(const TableText& text, std::size_t row);
};

} // namespace carom
