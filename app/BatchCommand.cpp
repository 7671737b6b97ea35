#include "app/BatchCommand.h"

#include "app/Terminal.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/ResultWriters.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/text/Errors.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/render/export/Worksheet.h"
#include "ui/scenes/SceneList.h"

namespace carom {
namespace {

/// The files that a command writes. All are opened before the run, so that a bad path is known at once, and none
/// replaces an older file until the whole command has worked.
class Outputs {
public:
    explicit Outputs(const CommandLine& line)
        : m_line(line)
        , m_format(line.decimalCommas ? CsvFormat::decimalCommas() : CsvFormat())
    {
        for (const QString& path : {line.chart, line.picture, line.sheet, line.worksheet, line.csv, line.events}) {
            if (!path.isEmpty())
                m_files.try_emplace(path, path);
        }
        write(line.csv, m_format.header(line.verb == CommandLine::Verb::Sweep || line.allRuns));
    }

    /// Runs an experiment whose rows and events are wanted. In a sweep they carry its label.
    Run run(const Experiment& experiment, std::optional<Seconds> duration, const QString& label = {})
    {
        const QByteArray prefix = label.isEmpty() ? QByteArray() : m_format.labelCell(label);
        const auto writeRow = [this, prefix](const Sample& sample) {
            write(m_line.csv, prefix + m_format.row(sample.time, sample.ledger));
        };
        RunOptions options = {.records = m_line.draws(), .rewinds = !m_line.sheet.isEmpty(), .checkpointBytes = 0};
        if (!m_line.csv.isEmpty())
            options.onGridSample = writeRow;
        if (!m_line.events.isEmpty()) {
            options.onEvent = [this, label, scene = experiment.scene](const Event& event, const Engine& engine) {
                write(m_line.events, eventJson(*scene, event, engine, label));
            };
        }
        Run finished = simulate(experiment, duration, options);
        writeRow({finished.time(), finished.engine().ledger()});
        return finished;
    }

    static Run simulate(const Experiment& experiment, std::optional<Seconds> duration, const RunOptions& options)
    {
        Run run(experiment, options);
        const StopCondition goal = endOf(experiment, duration);
        ProgressLine progress;
        runToEnd(run, goal, [&](Seconds time) {
            progress.show(time, goal.time);
            return true;
        });
        return run;
    }

    void draw(const Run& run, const std::vector<ComparedRuns::Curve>& kept, const Scenario& scenario)
    {
        std::vector<BallState> balls;
        run.engine().readBalls(balls);
        const ViewState view = ViewState::of(scenario);
        const DrawStyle style;
        const ExportRenderer pictures({run, balls, kept, view, style}, scenario, makeScenePainter);
        for (const auto& [path, subject] : {std::pair(m_line.chart, PictureSubject::Chart),
                                            {m_line.picture, PictureSubject::Scene},
                                            {m_line.sheet, PictureSubject::Sheet}}) {
            if (!path.isEmpty())
                write(path, pictures.encode(subject, ImageEncoder::formatOf(path),
                                            m_line.paper ? m_line.paper->sizeOf(subject) : m_line.size));
        }
        if (!m_line.worksheet.isEmpty())
            write(m_line.worksheet, Worksheet::pdf(*scenario.lesson, makeScenePainter));
    }

    void commit()
    {
        for (auto& [path, file] : m_files)
            file.commit();
    }

private:
    void write(const QString& path, const QByteArray& bytes)
    {
        if (!path.isEmpty())
            m_files.at(path).write(bytes);
    }

    const CommandLine& m_line;
    CsvFormat m_format;
    std::map<QString, AtomicFile> m_files;
};

ComparedRuns::Curve curveOf(const ComparedRun& variant, const Run& run)
{
    return {variant, std::make_shared<const Recording>(Recording::of(run))};
}

QByteArray runOnce(const CommandLine& line, const Scenario& scenario, Outputs& outputs)
{
    const Run run = outputs.run(scenario.experiment, scenario.duration);
    if (line.draws()) {
        std::vector<ComparedRuns::Curve> kept;
        for (const ComparedRun& variant : scenario.runs)
            kept.push_back(
                curveOf(variant, Outputs::simulate(variant.experiment,
                                                   variant.duration ? variant.duration : scenario.duration, {})));
        outputs.draw(run, kept, scenario);
    }
    return summaryJson(scenario.scene(), run.engine());
}

/// The scenario itself and then each of its runs, all with their rows, events and summaries.
QByteArray runAll(const CommandLine& line, const Scenario& scenario, Outputs& outputs)
{
    std::vector<ComparedRun> all = scenario.runs;
    all.insert(all.begin(), {{}, scenario.experiment});
    const QStringList labels = Captions(ViewState::of(scenario).hidden).curveLabels(all);
    const Run own = outputs.run(scenario.experiment, scenario.duration, labels.front());
    QByteArrayList summaries = {summaryJson(scenario.scene(), own.engine())};
    std::vector<ComparedRuns::Curve> kept;
    for (const ComparedRun& variant : scenario.runs) {
        const Run run = outputs.run(variant.experiment, variant.duration ? variant.duration : scenario.duration,
                                    labels[summaries.size()]);
        summaries.append(summaryJson(scenario.scene(), run.engine()));
        kept.push_back(curveOf(variant, run));
    }
    if (line.draws())
        outputs.draw(own, kept, scenario);
    return json::lines(summaries, 0);
}

/// The sweep's runs take the place of the scenario's own. The picture shows the last of them.
QByteArray sweep(const CommandLine& line, Scenario scenario, Outputs& outputs)
{
    std::vector<Setting> settings;
    try {
        settings = ScenarioReader::readSweep(scenario.scene(), line.vary);
        scenario.runs = sweepOf(scenario.experiment, settings, scenario.duration);
    } catch (const InputError& error) {
        throw InputError("--vary", error.message());
    } catch (const Refusal& refusal) {
        throw InputError("--vary", InputError(refusal).message());
    }
    scenario.experiment = scenario.runs.back().experiment;

    QByteArrayList summaries;
    std::vector<ComparedRuns::Curve> kept;
    for (std::size_t index = 0; index < settings.size(); ++index) {
        const ComparedRun& variant = scenario.runs[index];
        const Run run = outputs.run(variant.experiment, variant.duration,
                                    settingText(variant.experiment.setup.parameters, settings[index]));
        summaries.append(summaryJson(scenario.scene(), run.engine()));
        kept.push_back(curveOf(variant, run));
        if (line.draws() && index + 1 == settings.size())
            outputs.draw(run, kept, scenario);
    }
    return json::lines(summaries, 0);
}

} // namespace

void runBatch(const CommandLine& line)
{
    ScenarioFiles::Opened opened = openScenario(line.source, line.overrides);
    for (const QString& warning : std::as_const(opened.warnings))
        printMessage(CommandLine::tr("warning: %1").arg(warning));
    Scenario& scenario = opened.scenario;
    if (!line.worksheet.isEmpty() && !scenario.lesson)
        throw InputError(line.source, CommandLine::tr("Only a lesson has a worksheet, and this is none."));
    if (line.duration) {
        scenario.duration = line.duration;
        for (ComparedRun& variant : scenario.runs)
            variant.duration.reset();
    } else if (!scenario.duration && !scenario.scene().endsAtRest) {
        scenario.duration = endOf(scenario.experiment, {}).time;
    }

    const bool writesData = !line.csv.isEmpty() || !line.events.isEmpty();
    if (writesData && line.verb == CommandLine::Verb::Run && !line.allRuns && !scenario.runs.empty()) {
        printMessage(
            CommandLine::tr("warning: %1")
                .arg(CommandLine::tr("%1 also has “runs”, which are left out of the data. Add --all-runs to get them.")
                         .arg(line.source)));
    }

    Outputs outputs(line);
    QByteArray result;
    try {
        if (line.verb == CommandLine::Verb::Sweep)
            result = sweep(line, scenario, outputs);
        else
            result = line.allRuns ? runAll(line, scenario, outputs) : runOnce(line, scenario, outputs);
    } catch (const InputError& error) {
        throw InputError(line.source, error.message());
    }
    outputs.commit();
    printResult(result + '\n');
}

} // namespace carom
