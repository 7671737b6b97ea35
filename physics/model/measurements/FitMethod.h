#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"

namespace carom {

struct Scenario;

/// How one `LabExperiment` is found in a table, fitted and replayed. Each experiment defines its own, beside its fit.
struct FitMethod {
    using Columns = std::vector<std::size_t>;
    struct Input {
        /// The points of each column that lie in the request's window, with times that start near zero.
        std::vector<std::vector<Vec2>> columns;
        const Measurements& measurements;
        const FitRequest& request;
    };

    const char* key = "";
    /// The columns that may hold its values, with the likeliest first.
    Columns (*suitableColumns)(const DataTable& table) = nullptr;
    /// Throws an InputError if the points are not this experiment. It leaves the result's `request` to the caller.
    Fit (*fit)(const Input& input) = nullptr;
    /// Builds the set-up that replays the `shown` part of the table's time, and lays the measurements on its curves.
    void (*stage)(Scenario& scenario, const Fit& fit, Range shown) = nullptr;

    // The others may be null.

    /// Notes or refuses what follows from the unit of the values.
    void (*judgeScale)(Fit& fit, bool isInMetres) = nullptr;
    /// Whether to try this experiment on a table when the user has named none.
    bool (*isWorthGuessing)(const DataTable& table) = nullptr;
    /// For several bodies: which of the suitable columns may belong together, with the likeliest first.
    std::vector<Columns> (*combine)(const DataTable& table, const Columns& columns) = nullptr;
    /// Takes the place of `Fit::of` where the rest of the table can show that the fit is wrong.
    Fit (*fitInTable)(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
                      const FitRequest& request) = nullptr;

    const LabExperiment& experiment() const;

    /// In the order in which they are tried on a table, so the one that accepts the most comes last.
    static std::span<const FitMethod* const> all();
    static const FitMethod& of(const LabExperiment& experiment);
};

extern const FitMethod bounceMethod;
extern const FitMethod cartsMethod;
extern const FitMethod impactsMethod;

/// `Fit::of` for measurements that `choice` took from the table, with the experiment's checks of the other columns.
Fit fitColumns(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
               const FitRequest& request);

} // namespace carom
