#include "physics/model/measurements/TableGuess.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/text/Translate.h"

#include <algorithm>
#include <set>

namespace carom {

namespace {

/// Each try takes time in proportion to the rows.
std::size_t affordableFits(const DataTable& table, std::size_t most)
{
    constexpr std::size_t rowsToTry = 500'000;
    return std::min(most, 1 + rowsToTry / table.lines.size());
}

/// The columns that lie so many places further on, if they are named and measured alike and are not yet taken.
std::optional<Columns> shiftedRun(const DataTable& table, Columns columns, std::ptrdiff_t shift,
                                  const std::set<std::size_t>& taken)
{
    for (std::size_t& column : columns) {
        if (column == ColumnChoice::noColumn)
            continue;
        const TableColumn& own = table.columns[column];
        column += static_cast<std::size_t>(shift);
        if (column >= table.columns.size() || taken.contains(column))
            return std::nullopt;
        const TableColumn& other = table.columns[column];
        if (stemOf(other) != stemOf(own) || other.unit.base != own.unit.base
            || (own.name.isEmpty() && other.firstRow == own.firstRow))
            return std::nullopt;
    }
    return columns;
}

std::vector<Columns> candidatesToTry(const DataTable& table, const ColumnChoice& choice,
                                     const LabExperiment& experiment)
{
    constexpr std::size_t maxTries = 10;
    std::vector<Columns> candidates = FitMethod::of(experiment).candidates(table);
    if (choice.argument && experiment.row == LabExperiment::Row::Instant)
        std::erase_if(candidates, [&](const Columns& one) { return std::ranges::count(one, *choice.argument) > 0; });
    candidates.resize(affordableFits(table, std::min(candidates.size(), maxTries)));
    return candidates;
}

Job<TableGuess> tryingColumns(const DataTable& table, const ColumnChoice& given, const FitRequest& request)
{
    return [&table, request, candidates = candidatesToTry(table, given, *request.experiment), choice = given,
            next = std::size_t()](double& /*progress*/) mutable -> std::optional<TableGuess> {
        if (next == candidates.size())
            return TableGuess{nullptr, candidates.empty() ? Columns() : candidates.front()};
        choice.values = candidates[next++];
        try {
            QStringList notes;
            const Measurements run = extractColumns(table, choice, *request.experiment, notes);
            return TableGuess{request.experiment, choice.values,
                              std::make_shared<TableFit>(TableFit{run, fitColumns(table, choice, run, request)})};
        } catch (const InputError&) {
            return std::nullopt; // The reason is given when the likeliest columns are fitted in earnest.
        }
    };
}

Job<TableGuess> tryingAtAnyRate(const DataTable& table, const LabExperiment& experiment)
{
    const Columns values = valueColumns(table);
    ColumnChoice choice;
    constexpr double anyRate = 100;
    if (!values.empty() && !timeColumnFor(table, values.front()))
        choice.rate = table.statedRate.value_or(anyRate);
    return RemoteFit::delegating(tryingColumns(table, choice, {&experiment}));
}

/// The first column is what the others are plotted against, whether or not it is a time.
std::size_t columnToShow(const DataTable& table)
{
    for (const Columns& columns : {heightColumns(table), valueColumns(table)}) {
        if (const auto found = std::ranges::find_if(columns, [](std::size_t column) { return column > 0; });
            found != columns.end())
            return *found;
    }
    return table.columns.size() - 1;
}

} // namespace

Job<TableGuess> TableGuess::guessing(const DataTable& table, const LabExperiment* experiment)
{
    if (experiment)
        return tryingAtAnyRate(table, *experiment);
    return [&table, experiments = worthTrying(table), next = std::size_t(),
            trying = Job<TableGuess>()](double& progress) mutable -> std::optional<TableGuess> {
        if (trying) {
            std::optional<TableGuess> guess = trying(progress);
            if (!guess || guess->experiment)
                return guess;
        }
        if (next == experiments.size())
            return TableGuess{nullptr, {columnToShow(table)}};
        trying = tryingAtAnyRate(table, *experiments[next++]);
        return std::nullopt;
    };
}

TableGuess TableGuess::of(const DataTable& table, const LabExperiment* experiment)
{
    return finish(guessing(table, experiment));
}

std::vector<const LabExperiment*> TableGuess::worthTrying(const DataTable& table)
{
    std::vector<const LabExperiment*> experiments;
    for (const FitMethod* method : FitMethod::all()) {
        if (!method->isWorthGuessing || method->isWorthGuessing(table))
            experiments.push_back(&method->experiment());
    }
    return experiments;
}

TableGuess TableGuess::forExperiment(const DataTable& table, const ColumnChoice& choice, const FitRequest& request)
{
    return finish(tryingColumns(table, choice, request));
}

std::vector<Columns> TableGuess::otherRuns(const DataTable& table, const LabExperiment& experiment,
                                           const Columns& columns)
{
    const FitMethod& method = FitMethod::of(experiment);
    std::vector<Columns> runs = method.otherRuns ? method.otherRuns(table, columns) : std::vector<Columns>();
    std::set<std::size_t> taken(columns.begin(), columns.end());
    for (const Columns& run : runs)
        taken.insert(run.begin(), run.end());
    for (std::ptrdiff_t shift = 1 - std::ssize(table.columns); shift < std::ssize(table.columns); ++shift) {
        if (const std::optional<Columns> run = shift == 0 ? std::nullopt : shiftedRun(table, columns, shift, taken)) {
            taken.insert(run->begin(), run->end());
            runs.push_back(*run);
        }
    }
    runs.resize(affordableFits(table, std::min<std::size_t>(runs.size(), maxOtherRuns)));
    return runs;
}

QString TableGuess::adviceAgainst(const LabExperiment& refused, const LabExperiment* suited)
{
    if (!suited || suited == &refused)
        return {};
    return tr("The table suits the experiment “%1” (%2).").arg(translated(suited->title), suited->key);
}

} // namespace carom
