#pragma once

#include "physics/model/measurements/ColumnChoice.h"

namespace carom {

/// Finds the times of impacts, or the intervals between them: down one column, or across each row for one drop.
class ImpactColumns {
public:
    static std::vector<Columns> candidates(const DataTable& table);
    /// Columns such as "Interval 1", "Interval 2" and so on, if each row goes on as one drop does. Otherwise none.
    static Columns acrossRows(const DataTable& table);
    /// One column is one drop. With several columns, each row is a run.
    static Measurements extract(const DataTable& table, const ColumnChoice& choice, QStringList& notes);
};

} // namespace carom
