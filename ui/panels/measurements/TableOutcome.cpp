#include "ui/panels/measurements/TableOutcome.h"

#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/measurements/Replay.h"

namespace carom {
namespace {

void takePoints(TableOutcome& outcome, const DataTable& table, const TableOutcome::Choice& choice)
{
    outcome.notes = table.notes;
    outcome.measurements = choice.request
                               ? extractColumns(table, choice.columns, *choice.request->experiment, outcome.notes)
                               : choice.columns.extract(table, outcome.notes);
    outcome.measurements.table = choice.source;
    if (choice.lacksRate) {
        outcome.measurements.argumentUnit.clear();
        throw InputError(TableOutcome::tr("The table has no times. How many rows were taken each second?"));
    }
}

void takeFit(TableOutcome& outcome, const DataTable& table, const TableFit& fitted)
{
    outcome.measurements = fitted.measurements;
    outcome.fit = fitted.fit;
    outcome.notes += fitted.notes + fitted.fit.notes;
    outcome.replay = replayOf(fitted.fit, fitted.measurements);
    outcome.replay->title = table.title.isEmpty() ? translated(fitted.fit.request.experiment->title) : table.title;
}

} // namespace

Job<TableOutcome> TableOutcome::evaluating(const SheetReading& reading, const Choice& choice)
{
    return RemoteFit::delegating<TableOutcome>(
        [choice, found = reading.found, suited = reading.suited, outcome = TableOutcome(),
         fitting = Job<TableFit>()](double& progress) mutable -> std::optional<TableOutcome> {
            const DataTable& table = *found.table;
            try {
                if (!fitting) {
                    takePoints(outcome, table, choice);
                    if (!choice.request)
                        return outcome;
                    fitting = TableFit::fitting(table, choice.columns, outcome.measurements, *choice.request,
                                                found.guess.tried);
                } else if (const std::optional<TableFit> fitted = fitting(progress)) {
                    takeFit(outcome, table, *fitted);
                    return outcome;
                }
                return std::nullopt;
            } catch (const InputError& error) {
                const QString advice =
                    choice.request ? TableGuess::adviceAgainst(*choice.request->experiment, suited) : QString();
                outcome.refusal = (error.message() + u' ' + advice).trimmed();
                return outcome;
            }
        });
}

} // namespace carom
