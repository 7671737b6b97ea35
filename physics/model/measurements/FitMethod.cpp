#include "physics/model/measurements/FitMethod.h"

#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom {

std::span<const FitMethod* const> FitMethod::all()
{
    static constexpr std::array methods = {&speedsMethod, &heightsMethod, &bounceMethod,
                                           &cartsMethod,  &pucksMethod,   &impactsMethod};
    return methods;
}

const FitMethod& FitMethod::of(const LabExperiment& experiment)
{
    const auto found = std::ranges::find(all(), std::string_view(experiment.key), &FitMethod::key);
    CAROM_ASSERT(found != all().end());
    return **found;
}

std::vector<Columns> eachAlone(const Columns& columns)
{
    std::vector<Columns> candidates;
    for (const std::size_t column : columns)
        candidates.push_back({column});
    return candidates;
}

Measurements extractColumns(const DataTable& table, const ColumnChoice& choice, const LabExperiment& experiment,
                            QStringList& notes)
{
    const FitMethod& method = FitMethod::of(experiment);
    Measurements measurements = method.extract(table, choice, notes);
    for (const Columns& columns : choice.otherRuns) {
        ColumnChoice other = choice;
        other.values = columns;
        other.argument.reset();
        try {
            QStringList repeatedNotes;
            const Measurements run = method.extract(table, other, repeatedNotes);
            // The table is not at hand when the runs are fitted, so its checks are made now.
            if (method.fitInTable)
                fitColumns(table, other, run, {&experiment});
            if (std::ssize(measurements.otherRuns) < maxOtherRuns)
                measurements.otherRuns.push_back(run.series);
        } catch (const InputError& error) {
            const std::size_t named = columns.back() == ColumnChoice::noColumn ? columns.front() : columns.back();
            notes.append(Fit::tr("“%1” was left out.").arg(ColumnChoice::labelOf(table.columns[named])) + u' '
                         + error.message());
        }
    }
    return measurements;
}

Fit fitColumns(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
               const FitRequest& request)
{
    const FitMethod& method = FitMethod::of(*request.experiment);
    return method.fitInTable && choice.values.size() == request.experiment->roles.size()
               ? method.fitInTable(table, choice, measurements, request)
               : Fit::of(measurements, request);
}

} // namespace carom
