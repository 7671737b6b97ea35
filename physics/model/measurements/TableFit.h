#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"

namespace carom {

/// The chosen runs of a table, with their fit.
struct TableFit {
    Measurements measurements;
    Fit fit;
    QStringList notes = {}; ///< On the runs that were left out of the measurements.

    /// Fits the run that `extractColumns` gave, unless `tried` is the fit of just that, and then each of the choice's
    /// other runs. The table must outlive the job, which throws an InputError if the first run is not the experiment.
    static Job<TableFit> fitting(const DataTable& table, const ColumnChoice& choice, const Measurements& firstRun,
                                 const FitRequest& request, const std::shared_ptr<const TableFit>& tried = {});
};

} // namespace carom
