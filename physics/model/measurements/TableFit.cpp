#include "physics/model/measurements/TableFit.h"

#include "physics/model/measurements/FitMethod.h"

namespace carom {
namespace {

/// Takes one of the choice's other runs from the table. The table is not at hand when a scenario is fitted again, so a
/// run that it can show to be wrong is fitted now, and is kept only if it passes.
void addRunOfTable(TableFit& all, std::map<std::size_t, Estimate>& known, const DataTable& table, ColumnChoice choice,
                   const Columns& columns)
{
    const FitRequest request = {.experiment = all.fit.request.experiment, .masses = all.fit.request.masses};
    choice.values = columns;
    choice.argument.reset();
    try {
        QStringList repeatedNotes;
        const Measurements run = extractColumns(table, choice, *request.experiment, repeatedNotes);
        if (FitMethod::of(*request.experiment).checkFit)
            known.emplace(all.measurements.otherRuns.size(), fitColumns(table, choice, run, request).restitution);
        all.measurements.otherRuns.push_back(run.series);
    } catch (const InputError& error) {
        const std::size_t named = columns.back() == ColumnChoice::noColumn ? columns.front() : columns.back();
        all.notes.append(Fit::tr("“%1” was left out.").arg(ColumnChoice::labelOf(table.columns[named])) + u' '
                         + error.message());
    }
}

} // namespace

Job<TableFit> TableFit::fitting(const DataTable& table, const ColumnChoice& choice, const Measurements& firstRun,
                                const FitRequest& request, const std::shared_ptr<const TableFit>& tried)
{
    return [=, &table, all = std::optional<TableFit>(), known = std::map<std::size_t, Estimate>(),
            taken = std::size_t(), rest = Job<Fit>()](double& progress) mutable -> std::optional<TableFit> {
        if (!all) {
            const bool isTried = tried && tried->fit.request == request && tried->measurements.series == firstRun.series
                                 && tried->measurements.argumentUnit == firstRun.argumentUnit;
            all = TableFit{firstRun, isTried ? tried->fit : fitColumns(table, choice, firstRun, request)};
        } else if (taken < choice.otherRuns.size() && std::ssize(all->measurements.otherRuns) < maxOtherRuns) {
            addRunOfTable(*all, known, table, choice, choice.otherRuns[taken++]);
        } else if (!rest) {
            rest = Fit::withOtherRuns(all->fit, all->measurements, known);
        } else if (std::optional<Fit> whole = rest(progress)) {
            all->fit = std::move(*whole);
            return std::move(all);
        }
        return std::nullopt;
    };
}

} // namespace carom
