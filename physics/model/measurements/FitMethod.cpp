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
    return FitMethod::of(experiment).extract(table, choice, notes);
}

Fit fitColumns(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
               const FitRequest& request)
{
    const FitMethod& method = FitMethod::of(*request.experiment);
    if (method.checkColumns && choice.values.size() == request.experiment->roles.size())
        method.checkColumns(table, choice);
    Fit fit = Fit::ofFirstRun(measurements, request);
    if (method.checkFit)
        method.checkFit(table, choice, fit);
    return fit;
}

} // namespace carom
