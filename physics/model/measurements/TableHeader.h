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
    /// The name and the unit, without a tolerance such as that of "h / cm (±0.5)".
    static ColumnTitle titleOf(const QString& header);
    /// The unit of a text that may be no header. One that ends in a length, as "Dropped from 1 m" does, has none.
    static TableUnit unitOfLabel(const QString& cell);
    /// How many names from `first` on differ only in a number that counts up, as Trial 1, Trial 2 and Trial 3 do.
    static qsizetype countOfRepeats(const QStringList& names, qsizetype first);
};

} // namespace carom
