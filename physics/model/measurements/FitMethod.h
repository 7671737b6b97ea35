#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"
#include "physics/model/scenario/FilmRecord.h"

namespace carom {

struct Scenario;

/// How one `LabExperiment` is found in a table, fitted and replayed. Each experiment defines its own, beside its fit.
struct FitMethod {
    struct Input {
        /// The points of each column that lie in the request's window, with times that start near zero. A table of
        /// trials has none.
        std::vector<std::vector<Vec2>> columns;
        const Measurements& measurements;
        const FitRequest& request;
        SourceErrors errors;
    };

    const char* key = "";
    const char* scene = ""; ///< The key of the scene that replays it.
    /// The sets of columns that may hold one run, each in the order of the roles, with the likeliest set first.
    std::vector<Columns> (*candidates)(const DataTable& table) = nullptr;
    /// Takes one run from the table, as `ColumnChoice::extract` does.
    Measurements (*extract)(const DataTable& table, const ColumnChoice& choice, QStringList& notes) = nullptr;
    /// Throws an InputError if the points are not this experiment. It leaves the result's `request` to the caller.
    Fit (*fit)(const Input& input) = nullptr;
    /// Builds the set-up that replays the `shown` part of the table's time, and lays the measurements on its curves.
    void (*stage)(Scenario& scenario, const Fit& fit, Range shown) = nullptr;

    // The others may be null.

    /// Adds the findings and the notes that need the table's own times, or refuses what follows from the unit.
    void (*describe)(Fit& fit, const Measurements& measurements) = nullptr;
    /// Whether to try this experiment on a table when the user has named none.
    bool (*isWorthGuessing)(const DataTable& table) = nullptr;
    /// Further runs that are not laid out as the given one is, such as other balls beside one column of drop heights.
    std::vector<Columns> (*otherRuns)(const DataTable& table, const Columns& columns) = nullptr;
    /// These throw an InputError where the rest of the table shows that the columns, or their fit, are wrong.
    void (*checkColumns)(const DataTable& table, const ColumnChoice& choice) = nullptr;
    void (*checkFit)(const DataTable& table, const ColumnChoice& choice, const Fit& fit) = nullptr;

    const LabExperiment& experiment() const { return labExperiment(key); }

    /// In the order in which they are tried on a table, so the one that accepts the most comes last.
    static std::span<const FitMethod* const> all();
    static const FitMethod& of(const LabExperiment& experiment);
};

extern const FitMethod bounceMethod;
extern const FitMethod cartsMethod;
extern const FitMethod heightsMethod;
extern const FitMethod impactsMethod;
extern const FitMethod pucksMethod;
extern const FitMethod speedsMethod;

/// Each of the columns as a candidate of its own.
std::vector<Columns> eachAlone(const Columns& columns);

/// Fits the series alone, in this program. Of the measurements, it reads nothing else but their argument's unit.
Fit fitOneRun(const Measurements& measurements, const FitRequest& request, const SourceErrors& errors);

/// The first of the chosen runs of an experiment. What is assumed or left out is added to `notes`.
Measurements extractColumns(const DataTable& table, const ColumnChoice& choice, const LabExperiment& experiment,
                            QStringList& notes);
/// `Fit::ofFirstRun` for those measurements, with the experiment's checks of the other columns.
Fit fitColumns(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
               const FitRequest& request);

} // namespace carom
