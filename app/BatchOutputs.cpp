#include "app/BatchOutputs.h"

#include "app/Terminal.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/export/WorksheetSet.h"
#include "ui/scenes/SceneList.h"

namespace carom {

BatchOutputs::BatchOutputs(const CommandLine& line, const Scenario& scenario)
    : m_line(line)
    , m_scenario(scenario)
    , m_view(ViewState::of(scenario))
    , m_format(line.decimalCommas ? CsvFormat::decimalCommas() : CsvFormat())
    , m_columns(line.curves.isEmpty() ? QList<CurveKey>() : expandedCurves(m_view.curves, scenario.ballIds()))
    , m_rowTimes{line.from && m_view.zoom ? m_view.zoom->low : 0,
                 line.to && m_view.zoom ? m_view.zoom->high : limits::duration}
    , m_rowRate(line.rate.value_or(samplesPerSecond))
{
    constexpr double maxRows = 1e8; // About 10 GB.
    const double rows =
        m_rowRate * (std::min(m_rowTimes.high, endOf(scenario.experiment, scenario.duration).time) - m_rowTimes.low);
    if (!line.csv.isEmpty() && rows > maxRows)
        throw InputError(
            "--rate",
            CommandLine::tr("The CSV could have %1 rows. Lower the rate, or narrow the time with --from and --to.")
                .arg(formatValue(rows)));
    for (const QString& path :
         {line.chart, line.picture, line.sheet, line.worksheet, line.answerKey, line.csv, line.events}) {
        if (!path.isEmpty())
            m_files.try_emplace(path, path);
    }
    if (!line.result)
        write(line.csv,
              forSpreadsheets(m_format.header(line.verb == CommandLine::Verb::Sweep || line.allRuns, m_columns)));
}

Run BatchOutputs::run(const ComparedRun& variant, const QString& label)
{
    // A sheet works through the run's events, and the picture of a problem marks the result of its collision.
    const bool keepsEvents = !m_line.sheet.isEmpty() || (!m_line.picture.isEmpty() && variant.experiment.problem);
    RunOptions options = {.records = m_line.draws(), .rewinds = keepsEvents, .checkpointBytes = 0};
    if (m_line.draws())
        options.curves = m_view.recordingRequest().curves;
    const bool hasSoftContacts = m_scenario.scene().hasSoftContacts;
    if (!m_line.events.isEmpty() || hasSoftContacts) {
        options.onEvent = [this, label](const Event& event, const Engine& engine) {
            warnOnce(event);
            if (!m_line.events.isEmpty())
                write(m_line.events, eventJson(m_scenario.scene(), event, engine, label));
        };
    }
    const bool writesRows = !m_line.csv.isEmpty() && !m_line.result;
    const QByteArray prefix = label.isEmpty() ? QByteArray() : m_format.labelCell(label);
    const std::shared_ptr<CurveRecorder> columns =
        std::make_shared<CurveRecorder>(CurveRequest{m_columns, m_view.frame});
    if (writesRows && !m_line.rate)
        options.onSamplePoint = [this, prefix, columns](const Engine& engine) { writeRow(engine, prefix, *columns); };
    if (const std::optional<Text> remark = remarkOn(variant.experiment))
        printWarning(label.isEmpty() ? translated(*remark) : label + QStringLiteral(": ") + translated(*remark));
    m_lastRow.clear();
    Run run(variant.experiment, options);
    const StopCondition end = endOf(variant.experiment, variant.duration ? variant.duration : m_scenario.duration);
    ProgressLine progress;
    const auto report = [&](Seconds time) { progress.show(time, end.time); };
    if (!writesRows) {
        runToEnd(run, end, report);
        return run;
    }

    // The run stops at each row, so every value is the engine's own and none is interpolated.
    for (std::int64_t row = static_cast<std::int64_t>(m_rowTimes.low * m_rowRate);; ++row) {
        const Seconds due = static_cast<double>(row) / m_rowRate;
        if (due >= end.time || due > m_rowTimes.high)
            break;
        runToEnd(run, {.time = due, .rest = end.rest}, report);
        if (end.rest && run.isOver())
            break;
        writeRow(run.engine(), prefix, *columns);
        report(due);
    }
    runToEnd(run, end, report);
    writeRow(run.engine(), prefix, *columns);
    return run;
}

void BatchOutputs::writeRow(const Engine& engine, const QByteArray& prefix, CurveRecorder& columns)
{
    if (!m_rowTimes.contains(engine.time()))
        return;
    const Ledger ledger = engine.ledger();
    CurveRecorder::Row values;
    if (!m_columns.isEmpty()) {
        std::vector<BallState> balls;
        engine.readBalls(balls);
        values = columns.read(Instant::of(engine, balls, ledger, m_view.frame));
    }
    const QByteArray row = prefix + m_format.row(engine.time(), ledger, values);
    if (row != std::exchange(m_lastRow, row))
        write(m_line.csv, row);
}

void BatchOutputs::warnOnce(const Event& event)
{
    std::optional<Message> warning = event.details ? event.details->warning(event) : std::nullopt;
    if (!warning || !m_printedWarnings.insert(warning->text.source).second)
        return;
    // These numbers are results, so even a round one is written to three figures.
    for (Message::Argument& argument : warning->arguments) {
        if (const double* number = std::get_if<double>(&argument))
            argument = formatValue(*number).toStdString();
    }
    printWarning(translated(*warning));
}

ComparedRuns::Curve BatchOutputs::curveOf(const ComparedRun& variant, const Run& run) const
{
    return {variant, std::make_shared<const Recording>(finish(
                         withResult(Recording::of(run), variant, m_scenario.duration, m_view.recordingRequest())))};
}

ComparedRuns::Curve BatchOutputs::curveOf(const ComparedRun& variant) const
{
    ProgressLine progress;
    const Seconds end = endOf(variant.experiment, variant.duration ? variant.duration : m_scenario.duration).time;
    const auto report = [&](double share) { progress.show(share * end, end); };
    return {variant, std::make_shared<const Recording>(
                         finish(recordingJob(variant, m_scenario.duration, m_view.recordingRequest()), report))};
}

void BatchOutputs::writeResults(std::span<const SweepResult> points)
{
    write(m_line.csv, m_format.results(points));
}

void BatchOutputs::draw(const Run& run, const std::vector<ComparedRuns::Curve>& kept)
{
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    const DrawStyle style;
    ExportRenderer pictures({run, balls, kept, m_view, style}, m_scenario, makeScenePainter);
    pictures.setTitle(m_line.title);
    for (const auto& [path, subject] : {std::pair(m_line.chart, PictureSubject::Chart),
                                        {m_line.picture, PictureSubject::Scene},
                                        {m_line.sheet, PictureSubject::Sheet}}) {
        if (!path.isEmpty())
            write(path, pictures.encode(subject, ImageEncoder::formatOf(path),
                                        m_line.paper ? m_line.paper->sizeOf(subject) : m_line.size));
    }
    if (!m_line.printsLesson())
        return;
    const WorksheetSet sheets(*m_scenario.lesson, makeScenePainter, m_line.printedVersions);
    if (!m_line.worksheet.isEmpty())
        write(m_line.worksheet, sheets.sheetsPdf());
    if (!m_line.answerKey.isEmpty())
        write(m_line.answerKey, sheets.keyPdf());
}

void BatchOutputs::commit()
{
    for (auto& [path, file] : m_files)
        file.commit();
}

void BatchOutputs::write(const QString& path, const QByteArray& bytes)
{
    if (!path.isEmpty())
        m_files.at(path).write(bytes);
}

} // namespace carom
