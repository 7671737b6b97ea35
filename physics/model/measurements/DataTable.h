#pragma once

#include "physics/model/measurements/TableUnit.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

struct TableColumn {
    int number = 0; ///< Counted from 1, as a spreadsheet would show the file.
    QString header = {}; ///< As the file has it; empty if it has none.
    QString name = {}; ///< The header without its unit.
    QStringList aliases = {}; ///< What else the file calls it: a short name, or the header without its group.
    TableUnit unit = {};
    std::size_t firstRow = 0; ///< Of the table's rows. Runs that stand below each other become columns of their own.
    std::vector<double> values = {}; ///< From `firstRow` on, with NaN for a gap.
    /// What is wrong with its first bad cell, and in which row. It matters only if the column is used.
    QString flaw = {};
    QString preamble = {}; ///< The titles and settings above the header of its run, with one on each line.
};

/// The numbers of a table. Columns without any are left out.
struct DataTable {
    std::vector<TableColumn> columns;
    std::vector<int> lines; ///< For each row, its line in the file, counted from 1.
    QString title;
    std::optional<double> statedRate; ///< In Hz, from the settings above the header.
    QStringList notes; ///< What was assumed or left out.
};

} // namespace carom
