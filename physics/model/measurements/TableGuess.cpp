#include "physics/model/measurements/TableGuess.h"

#include "physics/model/measurements/CartColumns.h"
#include "physics/model/measurements/ColumnRoles.h"

#include <algorithm>

namespace carom {

namespace {

std::vector<std::vector<std::size_t>> candidateColumns(const DataTable& table, const ColumnChoice& choice,
                                                       FitRequest::Kind kind)
{
    std::vector<std::size_t> columns = kind == FitRequest::Kind::Bounce    ? heightColumns(table)
                                       : kind == FitRequest::Kind::Impacts ? impactColumns(table)
                                                                           : positionColumns(table);
    std::erase_if(columns,
                  [&](std::size_t column) { return kind != FitRequest::Kind::Impacts && column == choice.argument; });
    std::vector<std::vector<std::size_t>> candidates;
    if (kind == FitRequest::Kind::Carts) {
        candidates = CartColumns::pairsAmong(table, columns);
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
    const std::vector<std::vector<std::size_t>> candidates = candidateColumns(table, choice, request.kind);
    choice.holdsImpacts = request.kind == FitRequest::Kind::Impacts;
    for (const std::vector<std::size_t>& columns : candidates) {
        choice.values = columns;
        try {
            QStringList notes;
            CartColumns::checkedFit(table, choice, choice.extract(table, notes), request);
            return {request.kind, columns};
        } catch (const InputError&) {
            continue; // The reason is given when the likeliest columns are fitted in earnest.
        }
    }
    return {std::nullopt, candidates.empty() ? std::vector<std::size_t>() : candidates.front()};
}

TableGuess TableGuess::forExperiment(const DataTable& table, FitRequest::Kind kind)
{
    const std::vector<std::size_t> values = valueColumns(table);
    ColumnChoice choice;
    constexpr double anyRate = 100;
    if (!values.empty() && !timeColumnFor(table, values.front()))
        choice.rate = table.statedRate.value_or(anyRate);
    return forExperiment(table, choice, {kind});
}

TableGuess TableGuess::of(const DataTable& table)
{
    for (const FitRequest::Kind kind : {FitRequest::Kind::Bounce, FitRequest::Kind::Carts, FitRequest::Kind::Impacts}) {
        // Nearly any three times could be impacts, so they are taken for that only if nothing else was measured.
        if (kind == FitRequest::Kind::Impacts && table.lines.size() <= 3 && table.columns.size() > 1)
            continue;
        if (TableGuess guess = forExperiment(table, kind); guess.experiment)
            return guess;
    }
    // The first column is what the others are plotted against, whether or not it is a time.
    for (const std::vector<std::size_t>& columns : {heightColumns(table), valueColumns(table)}) {
        if (const auto found = std::ranges::find_if(columns, [](std::size_t column) { return column > 0; });
            found != columns.end())
            return {std::nullopt, {*found}};
    }
    return {std::nullopt, {table.columns.size() - 1}};
}

} // namespace carom
