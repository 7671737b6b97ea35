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
    try {
        const std::vector<QStringList> cells = TableReader::cellsOf(text);
        return {cells.begin(), cells.end()};
    } catch (const InputError&) {
        // A text that cannot be parted into cells is shown line by line, so that it can still be corrected.
        QList<QStringList> lines;
        for (const QByteArray& line : text.split('\n'))
            lines.append({QString::fromUtf8(line.trimmed())});
        return lines;
    }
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

} // namespace

QStringList headerOf(const BlankForm& form)
{
    QStringList header = translated(form.header).split(u';');
    for (QString& name : header)
        name = name.trimmed();
    return header;
}

SheetReading SheetReading::of(const TableSource& source, std::optional<std::size_t> sheet,
                              std::optional<const LabExperiment*> experiment)
{
    SheetReading reading = {source.read()};
    reading.sheet = sheet ? *sheet : TableGuess::bestSheet(reading.sheets, experiment.value_or(nullptr));
    const QByteArray& text = reading.sheets[reading.sheet].text;
    reading.cells = cellsToShow(text);
    try {
        reading.table = TableReader::read(text);
    } catch (const InputError& error) {
        reading.refusal = error.message();
        return reading;
    }
    const bool isChosen = experiment && *experiment;
    TableGuess guess =
        isChosen ? TableGuess::forExperiment(reading.table, **experiment) : TableGuess::of(reading.table);
    if (!experiment && !guess.experiment) {
        experiment = experimentOfForm(reading.cells.value(0));
        guess = experiment ? TableGuess::forExperiment(reading.table, **experiment) : guess;
    }
    reading.experiment = experiment.value_or(guess.experiment);
    reading.columns = guess.columns;
    if (!reading.experiment)
        std::erase(reading.columns, ColumnChoice::noColumn);
    return reading;
}

} // namespace carom
