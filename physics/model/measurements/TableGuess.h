#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/TableSource.h"

namespace carom {

/// Carom's guess of what a table holds.
struct TableGuess {
    Q_DECLARE_TR_FUNCTIONS(TableGuess)

public:
    const LabExperiment* experiment = nullptr; ///< Null if no experiment fits.
    Columns columns;

    /// Tries the experiments in turn.
    static TableGuess of(const DataTable& table);

    /// The likeliest columns that can be fitted as asked, or else just the likeliest. `choice` gives all but the
    /// values.
    static TableGuess forExperiment(const DataTable& table, ColumnChoice choice, const FitRequest& request);
    /// A table without times is tried at any rate, on which e does not depend.
    static TableGuess forExperiment(const DataTable& table, const LabExperiment& experiment);

    /// The table's further runs beside the one in these columns: those whose columns have the same names and order.
    static std::vector<Columns> otherRuns(const DataTable& table, const LabExperiment& experiment,
                                          const Columns& columns);
    /// A sentence that names the experiment which the table suits, if that is another. Otherwise it is empty.
    static QString adviceAgainst(const DataTable& table, const LabExperiment& refused);
    /// The place of the first sheet that holds the experiment, or any experiment if that is null. If none does, it is
    /// that of the sheet with the most numbers.
    static std::size_t bestSheet(const std::vector<TableSheet>& sheets, const LabExperiment* experiment);
};

} // namespace carom
