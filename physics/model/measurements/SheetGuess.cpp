#include "physics/model/measurements/SheetGuess.h"

#include "physics/model/measurements/TableReader.h"

#include <algorithm>
#include <numeric>

namespace carom {

Job<SheetGuess> SheetGuess::at(const std::vector<TableSheet>& sheets, std::size_t place,
                               const LabExperiment* experiment)
{
    return [experiment, found = SheetGuess{place}, reading = TableReader::reading(sheets[place].text),
            guessing = Job<TableGuess>()](double& progress) mutable -> std::optional<SheetGuess> {
        if (guessing) {
            std::optional<TableGuess> guessed = guessing(progress);
            if (!guessed)
                return std::nullopt;
            found.guess = std::move(*guessed);
            return found;
        }
        try {
            if (std::optional<DataTable> read = reading(progress))
                found.table = std::make_shared<const DataTable>(std::move(*read));
        } catch (const InputError& error) {
            found.refusal = error.message();
            return found;
        }
        if (found.table) {
            reading = nullptr;
            guessing = TableGuess::guessing(*found.table, experiment);
        }
        return std::nullopt;
    };
}

Job<SheetGuess> SheetGuess::best(const std::vector<TableSheet>& sheets, const LabExperiment* experiment)
{
    // A phone's export lists when it was started and paused, and a few such times may pass for impacts. So such a sheet
    // is read only if no other has a table.
    const auto isMeta = [sheets](std::size_t place) {
        return sheets[place].name.startsWith(u"meta", Qt::CaseInsensitive);
    };
    std::vector<std::size_t> places(sheets.size());
    std::iota(places.begin(), places.end(), 0);
    std::stable_partition(places.begin(), places.end(), std::not_fn(isMeta));
    const auto numbersIn = [](const SheetGuess& one) {
        return one.table ? one.table->lines.size() * one.table->columns.size() : 0;
    };
    return [=, next = std::size_t(1), trying = at(sheets, places.front(), experiment),
            fullest = std::optional<SheetGuess>()](double& progress) mutable -> std::optional<SheetGuess> {
        std::optional<SheetGuess> found = trying(progress);
        if (!found || found->guess.experiment)
            return found;
        if (!fullest || numbersIn(*found) > numbersIn(*fullest))
            fullest = std::move(found);
        if (next == places.size() || (fullest->table && isMeta(places[next])))
            return fullest;
        trying = at(sheets, places[next++], experiment);
        return std::nullopt;
    };
}

} // namespace carom
