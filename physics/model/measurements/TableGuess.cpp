#include "physics/model/measurements/TableGuess.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/TableReader.h"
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

} // namespace

TableGuess TableGuess::forExperiment(const DataTable& table, ColumnChoice choice, const FitRequest& request)
{
    constexpr std::size_t maxTries = 10;
    std::vector<Columns> candidates = FitMethod::of(*request.experiment).candidates(table);
    if (choice.argument && request.experiment->row == LabExperiment::Row::Instant)
        std::erase_if(candidates, [&](const Columns& one) { return std::ranges::count(one, *choice.argument) > 0; });
    candidates.resize(affordableFits(table, std::min(candidates.size(), maxTries)));
    for (const Columns& columns : candidates) {
        choice.values = columns;
        try {
            QStringList notes;
            fitColumns(table, choice, extractColumns(table, choice, *request.experiment, notes), request);
            return {request.experiment, columns};
        } catch (const InputError&) {
            continue; // The reason is given when the likeliest columns are fitted in earnest.
        }
    }
    return {nullptr, candidates.empty() ? Columns() : candidates.front()};
}

TableGuess TableGuess::forExperiment(const DataTable& table, const LabExperiment& experiment)
{
    const Columns values = valueColumns(table);
    ColumnChoice choice;
    constexpr double anyRate = 100;
    if (!values.empty() && !timeColumnFor(table, values.front()))
        choice.rate = table.statedRate.value_or(anyRate);
    return forExperiment(table, choice, {&experiment});
}

TableGuess TableGuess::of(const DataTable& table)
{
    for (const FitMethod* method : FitMethod::all()) {
        if (method->isWorthGuessing && !method->isWorthGuessing(table))
            continue;
        if (TableGuess guess = forExperiment(table, method->experiment()); guess.experiment)
            return guess;
    }
    // The first column is what the others are plotted against, whether or not it is a time.
    for (const Columns& columns : {heightColumns(table), valueColumns(table)}) {
        if (const auto found = std::ranges::find_if(columns, [](std::size_t column) { return column > 0; });
            found != columns.end())
            return {nullptr, {*found}};
    }
    return {nullptr, {table.columns.size() - 1}};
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

QString TableGuess::adviceAgainst(const DataTable& table, const LabExperiment& refused)
{
    const LabExperiment* suited = of(table).experiment;
    if (!suited || suited == &refused)
        return {};
    return tr("The table suits the experiment “%1” (%2).").arg(translated(suited->title), suited->key);
}

std::size_t TableGuess::bestSheet(const std::vector<TableSheet>& sheets, const LabExperiment* experiment)
{
    std::size_t best = 0;
    std::size_t mostNumbers = 0;
    for (std::size_t index = 0; sheets.size() > 1 && index < sheets.size(); ++index) {
        // A phone's export lists when it was started and paused, and a few such times may pass for impacts.
        if (sheets[index].name.startsWith(u"meta", Qt::CaseInsensitive))
            continue;
        try {
            const DataTable table = TableReader::read(sheets[index].text);
            if ((experiment ? forExperiment(table, *experiment) : of(table)).experiment)
                return index;
            if (const std::size_t numbers = table.lines.size() * table.columns.size(); numbers > mostNumbers) {
                mostNumbers = numbers;
                best = index;
            }
        } catch (const InputError&) {
            continue; // A sheet of notes has no table, and a broken table is refused when it is chosen.
        }
    }
    return best;
}

} // namespace carom
