#pragma once

#include "physics/model/measurements/DataTable.h"
#include "physics/model/measurements/TableText.h"

namespace carom {

/// What the rows above a block of numbers say: titles, settings, names, short names and units.
struct TableHeader {
    std::vector<TableColumn> columns; ///< Without values. Empty if there is no header.
    QString title;
    std::optional<double> rate;

    /// From the rows `first` up to `end`, for numbers that fill `width` columns.
    static TableHeader read(const TableText& text, std::size_t first, std::size_t end, std::size_t width);
    /// A header need not be parted as its rows are, so the way that gives one name for each column is taken.
    static QStringList namesInRow(const TableText& text, std::size_t row, qsizetype width);
};

} // namespace carom
