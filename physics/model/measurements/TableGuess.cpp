#include "physics/model/measurements/TableGuess.h"

#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/measurements/FitMethod.h"

#include <algorithm>

namespace carom {

namespace {

std::vector<std::vector<std::size_t>> candidateColumns(const DataTable& table, const ColumnChoice& choice,
                                                       const FitMethod& method)
{
    std::vector<std::size_t> columns = method.suitableColumns(table);
    std::erase_if(columns, [&](std::size_t column) { return !choice.holdsImpacts && column == choice.argument; });
    std::vector<std::vector<std::size_t>> candidates;
    if (method.combine) {
        candidates = method.combine(table, columns);
    } else {
        for (const std::size_t column : columns)
            candidates.push_back({column});
    }
    // Each try takes time in proportion to the rows.
    constexpr std::size_t rowsToTry = 1'000'000;
    constexpr std::size_t maxTries = 10;
    candidates.resize(std::min({candidates.size(), maxTries, 1 + rowsToTry / 2 / table.lines.size()}));
    return candidates;
}

} // namespace

TableGuess TableGuess::forExperiment(const DataTable& table, ColumnChoice choice, const FitRequest& request)
{
    choice.holdsImpacts = request.experiment->holdsImpacts;
    const std::vector<std::vector<std::size_t>> candidates =
        candidateColumns(table, choice, FitMethod::of(*request.experiment));
    for (const std::vector<std::size_t>& columns : candidates) {
        choice.values = columns;
        try {
            QStringList notes;
            fitColumns(table, choice, choice.extract(table, notes), request);
            return {request.experiment, columns};
        } catch (const InputError&) {
            continue; // The reason is given when the likeliest columns are fitted in earnest.
        }
    }
    return {nullptr, candidates.empty() ? std::vector<std::size_t>() : candidates.front()};
}

TableGuess TableGuess::forExperiment(const DataTable& table, const LabExperiment& experiment)
{
    const std::vector<std::size_t> values = valueColumns(table);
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
    for (const std::vector<std::size_t>& columns : {heightColumns(table), valueColumns(table)}) {
        if (const auto found = std::ranges::find_if(columns, [](std::size_t column) { return column > 0; });
            found != columns.end())
            return {nullptr, {*found}};
    }
    return {nullptr, {table.columns.size() - 1}};
}

} // namespace carom
