#include "physics/model/measurements/FitMethod.h"

#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom {

std::span<const FitMethod* const> FitMethod::all()
{
    static constexpr std::array methods = {&bounceMethod, &cartsMethod, &impactsMethod};
    return methods;
}

const FitMethod& FitMethod::of(const LabExperiment& experiment)
{
    const auto found = std::ranges::find(all(), std::string_view(experiment.key), &FitMethod::key);
    CAROM_ASSERT(found != all().end());
    return **found;
}

const LabExperiment& FitMethod::experiment() const
{
    const auto found = std::ranges::find(labExperiments(), std::string_view(key), &LabExperiment::key);
    CAROM_ASSERT(found != labExperiments().end());
    return *found;
}

Fit fitColumns(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
               const FitRequest& request)
{
    const FitMethod& method = FitMethod::of(*request.experiment);
    return method.fitInTable && choice.values.size() == request.experiment->columnCount
               ? method.fitInTable(table, choice, measurements, request)
               : Fit::of(measurements, request);
}

} // namespace carom
