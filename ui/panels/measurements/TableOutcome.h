#pragma once

#include "physics/model/scenario/Scenario.h"
#include "ui/panels/measurements/SheetReading.h"

namespace carom {

/// What the table's dialog would make of a sheet, with the columns that are chosen in it.
struct TableOutcome {
    Q_DECLARE_TR_FUNCTIONS(TableOutcome)

public:
    struct Choice {
        ColumnChoice columns;
        std::optional<FitRequest> request; ///< Nothing if the points are only to be shown.
        bool lacksRate = false;
        SourceTable source = {};
    };

    Measurements measurements = {}; ///< These may be there in spite of a refusal, and are then previewed.
    std::optional<Fit> fit = {};
    std::optional<Scenario> replay = {};
    QStringList notes = {};
    QString refusal = {};

    /// The sheet must have a table.
    static Job<TableOutcome> evaluating(const SheetReading& reading, const Choice& choice);
};

} // namespace carom
