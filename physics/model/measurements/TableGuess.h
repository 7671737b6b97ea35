#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"

namespace carom {

/// Carom's guess of what a table holds.
struct TableGuess {
    const LabExperiment* experiment = nullptr; ///< Null if no experiment fits.
    std::vector<std::size_t> columns;

    /// Tries the experiments in turn.
    static TableGuess of(const DataTable& table);

    /// The likeliest columns that can be fitted as asked, or else just the likeliest. `choice` gives all but the
    /// values.
    static TableGuess forExperiment(const DataTable& table, ColumnChoice choice, const FitRequest& request);
    /// A table without times is tried at any rate, on which e does not depend.
    static TableGuess forExperiment(const DataTable& table, const LabExperiment& experiment);
};

} // namespace carom
