#pragma once

#include "physics/model/measurements/TableFit.h"

namespace carom {

/// Carom's guess of what a table holds.
struct TableGuess {
    Q_DECLARE_TR_FUNCTIONS(TableGuess)

public:
    const LabExperiment* experiment = nullptr; ///< Null if no experiment fits.
    Columns columns = {};
    std::shared_ptr<const TableFit> tried = {}; ///< The fit of those columns, which need not be made again.

    /// Tries the one experiment, or each in turn if that is null, with one fit in a step. A table without times is
    /// tried at any rate, on which e does not depend. The table must outlive the job.
    static Job<TableGuess> guessing(const DataTable& table, const LabExperiment* experiment = nullptr);
    /// The same, at once.
    static TableGuess of(const DataTable& table, const LabExperiment* experiment = nullptr);
    /// The experiments that are tried when the user has named none, in their order.
    static std::vector<const LabExperiment*> worthTrying(const DataTable& table);

    /// The likeliest columns that can be fitted as asked, or else just the likeliest. `choice` gives all but the
    /// values.
    static TableGuess forExperiment(const DataTable& table, const ColumnChoice& choice, const FitRequest& request);

    /// The table's further runs beside the one in these columns: those whose columns have the same names and order.
    static std::vector<Columns> otherRuns(const DataTable& table, const LabExperiment& experiment,
                                          const Columns& columns);
    /// A sentence that names the experiment which the table suits, if that is another. Otherwise it is empty.
    static QString adviceAgainst(const LabExperiment& refused, const LabExperiment* suited);
};

} // namespace carom
