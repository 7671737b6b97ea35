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
};

} // namespace carom
