#pragma once

#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableSource.h"

namespace carom {

/// One sheet of a file, with its table and Carom's guess of what that holds.
struct SheetGuess {
    std::size_t sheet = 0;
    std::shared_ptr<const DataTable> table = {};
    QString refusal = {}; ///< Why the table is null.
    TableGuess guess = {};

    /// Tries the experiment on the sheet at this place, or any experiment if that is null.
    static Job<SheetGuess> at(const std::vector<TableSheet>& sheets, std::size_t place,
                              const LabExperiment* experiment);
    /// The same for the first sheet that holds the experiment. If none does, it is the sheet with the most numbers.
    static Job<SheetGuess> best(const std::vector<TableSheet>& sheets, const LabExperiment* experiment);
};

} // namespace carom
