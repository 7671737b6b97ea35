#include "ui/panels/measurements/SheetReading.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Translate.h"

namespace carom {
namespace {

QList<QStringList> cellsToShow(const QByteArray& whole)
{
    constexpr qsizetype previewBytes = 20'000;
    const QByteArray text =
        whole.size() <= SheetReading::maxEditableBytes ? whole : whole.left(whole.lastIndexOf('\n', previewBytes) + 1);
    const std::vector<QStringList> cells = TableReader::cellsOrLinesOf(text);
    return {cells.begin(), cells.end()};
}

/// A blank form tells its experiment long before it has enough numbers for a fit.
std::optional<const LabExperiment*> experimentOfForm(const QStringList& header)
{
    for (const LabExperiment& experiment : labExperiments()) {
        for (const BlankForm& form : experiment.forms) {
            if (headerOf(form) == header)
                return &experiment;
        }
    }
    return std::nullopt;
}

void settleExperiment(SheetReading& reading, std::optional<const LabExperiment*> chosen)
{
    TableGuess& guess = reading.found.guess;
    if (!chosen && !guess.experiment) {
        chosen = experimentOfForm(reading.cells.value(0));
        guess = chosen ? TableGuess::of(*reading.found.table, *chosen) : guess;
    }
    reading.experiment = chosen.value_or(guess.experiment);
    reading.suited = guess.experiment;
    if (!reading.experiment)
        std::erase(guess.columns, ColumnChoice::noColumn);
}

Job<SheetReading> completing(SheetReading reading, std::optional<const LabExperiment*> chosen)
{
    reading.cells = cellsToShow(reading.text());
    if (reading.found.table)
        settleExperiment(reading, chosen);
    if (!reading.found.table || reading.suited || !chosen.value_or(nullptr))
        return [reading](double& /*progress*/) { return reading; };
    // The refusal of the user's experiment is to name the one that the table suits.
    return converted<SheetReading>(TableGuess::guessing(*reading.found.table),
                                   [reading](const TableGuess& any) mutable {
                                       reading.suited = any.experiment;
                                       return reading;
                                   });
}

} // namespace

QStringList headerOf(const BlankForm& form)
{
    QStringList header = translated(form.header).split(u';');
    for (QString& name : header)
        name = name.trimmed();
    return header;
}

Job<SheetReading> SheetReading::reading(const TableSource& source, std::optional<std::size_t> sheet,
                                        std::optional<const LabExperiment*> experiment)
{
    return andThen<SheetReading>(source.reading(), [=](const std::vector<TableSheet>& all) {
        const LabExperiment* wanted = experiment.value_or(nullptr);
        return andThen<SheetReading>(sheet ? SheetGuess::at(all, *sheet, wanted) : SheetGuess::best(all, wanted),
                                     [=](const SheetGuess& one) {
                                         return completing({all, one}, experiment);
                                     });
    });
}

} // namespace carom
