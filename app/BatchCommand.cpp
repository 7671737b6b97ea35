#include "app/BatchCommand.h"

#include "app/BatchOutputs.h"
#include "app/Terminal.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableSource.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/export/ScenarioPng.h"

#include <QFileInfo>

namespace carom {
namespace {

/// Works `--duration`, `--from` and `--to` into the scenario.
void applyTimes(const CommandLine& line, Scenario& scenario)
{
    const JsonField from(line.from.value_or(QString()), "--from");
    const JsonField to(line.to.value_or(QString()), "--to");
    std::optional<Seconds> duration = line.duration;
    if (!duration && line.to && to.number({0, limits::duration}) > endOf(scenario.experiment, scenario.duration).time)
        duration = to.number();
    if (duration) {
        scenario.duration = duration;
        if (scenario.experiment.problem)
            scenario.experiment.problem->duration = duration;
        for (ComparedRun& variant : scenario.runs)
            variant.duration.reset();
    } else if (!scenario.duration && scenario.scene().ending != RunEnding::AtRest) {
        scenario.duration = endOf(scenario.experiment, {}).time;
    }
    if (!line.from && !line.to)
        return;

    Seconds end = scenario.duration.value_or(0);
    if (!scenario.duration) {
        Run shot(scenario.experiment, {.records = false});
        runToEnd(shot, endOf(scenario.experiment, {}));
        end = shot.time();
    }
    if (line.from && from.number() >= end)
        from.refuse(CommandLine::tr("The run ends at %1 s, so nothing would be left. Give a longer --duration.")
                        .arg(formatPlain(end)));
    scenario.view.time = ViewReader::timeRange(line.from ? &from : nullptr, line.to ? &to : nullptr, end);
}

/// The sweep's runs take the place of the scenario's own, and the last of them that of its experiment.
std::vector<Setting> applySweep(const CommandLine& line, Scenario& scenario)
{
    try {
        std::vector<Setting> settings = ViewReader(scenario).sweep(line.vary);
        scenario.runs =
            sweepOf(scenario.experiment, settings, scenario.duration, scenario.view.frame(scenario.scene()));
        scenario.setExperiment(scenario.runs.back().experiment);
        return settings;
    } catch (const InputError& error) {
        throw InputError("--vary", error.message());
    } catch (const Refusal& refusal) {
        throw InputError("--vary", InputError(refusal).message());
    }
}

/// Works `--curve` and `--result` into the scenario's view.
void applyCurves(const CommandLine& line, const std::vector<Setting>& swept, Scenario& scenario)
{
    ViewReader reader(scenario);
    ViewChoice& view = scenario.view;
    if (!line.curves.isEmpty()) {
        QStringList keys;
        for (const QString& key : line.curves)
            keys.append(reader.curve(JsonField(key, "--curve")).text());
        keys.removeDuplicates();
        view.curves = keys;
    }
    if (!line.curves.isEmpty() || !swept.empty())
        view.result.reset();
    if (line.result) {
        view.result = {reader.numericVariable(JsonField(toQString(swept.front().key), "--vary")),
                       reader.singleCurve(JsonField(*line.result, "--result")), line.after, line.isAtTop,
                       line.fitsLine};
    }
    scenario.dropUnknownBallsFromView();
}

/// Works `--numbers` into the scenario, and refuses the options that its lesson cannot follow.
void applyLessonOptions(const CommandLine& line, Scenario& scenario)
{
    const std::shared_ptr<const Lesson> lesson = scenario.lesson;
    if (line.printsLesson() && !lesson)
        throw InputError(line.source, CommandLine::tr("Only a lesson has a worksheet, and this is none."));
    if ((line.printedVersions || line.practiceVersion) && !(lesson && lesson->practice.hasVersions()))
        throw InputError(line.source, CommandLine::tr("Only a practice lesson has versions, and this is none."));
    if (!lesson)
        return;
    if (!line.answerKey.isEmpty() && lesson->isStudentCopy)
        throw InputError(line.source, CommandLine::tr("This is a copy for students, which has no answer key."));
    for (const QString& assignment : line.overrides) {
        const QString key = assignment.section(u'=', 0, 0).trimmed();
        const auto setsKey = [&key](const PracticeNumber& number) {
            return number.target && toQString(number.target->text()).compare(key, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::any_of(lesson->practice.numbers, setsKey))
            throw InputError("--set " + key, CommandLine::tr("The lesson draws this value. Use --numbers for others."));
    }
    if (line.practiceVersion)
        scenario = inVersion(*lesson, *line.practiceVersion).asWritten();
}

QByteArray runOnce(const CommandLine& line, const Scenario& scenario, BatchOutputs& outputs)
{
    const Run run = outputs.run({{}, scenario.experiment});
    if (line.draws()) {
        std::vector<ComparedRuns::Curve> kept;
        for (const ComparedRun& variant : scenario.runs)
            kept.push_back(outputs.curveOf(variant));
        outputs.draw(run, kept);
    }
    return summaryJson(scenario.scene(), run.engine());
}

/// The scenario itself and then each of its runs, all with their rows, events and summaries.
QByteArray runAll(const CommandLine& line, const Scenario& scenario, BatchOutputs& outputs)
{
    std::vector<ComparedRun> all = scenario.runs;
    all.insert(all.begin(), {{}, scenario.experiment});
    const QStringList labels = Captions(ViewState::of(scenario).hidden).curveLabels(all);
    const Run own = outputs.run(all.front(), labels.front());
    QByteArrayList summaries = {summaryJson(scenario.scene(), own.engine())};
    std::vector<ComparedRuns::Curve> kept;
    for (const ComparedRun& variant : scenario.runs) {
        const Run run = outputs.run(variant, labels[summaries.size()]);
        summaries.append(summaryJson(scenario.scene(), run.engine()));
        kept.push_back(outputs.curveOf(variant, run));
    }
    if (line.draws())
        outputs.draw(own, kept);
    return json::lines(summaries, 0);
}

/// A picture of the scene shows the last run.
QByteArray sweep(const CommandLine& line, const Scenario& scenario, const std::vector<Setting>& settings,
                 BatchOutputs& outputs)
{
    QByteArrayList summaries;
    std::vector<ComparedRuns::Curve> kept;
    std::vector<SweepResult> points;
    for (std::size_t index = 0; index < settings.size(); ++index) {
        const ComparedRun& variant = scenario.runs[index];
        const QString label = settingText(variant.experiment.setup.parameters, settings[index]);
        const Run run = outputs.run(variant, label);
        kept.push_back(outputs.curveOf(variant, run));
        const std::optional<Vec2> found = kept.back().recording->result;
        points.push_back({settings[index].value.value_or(0), found ? std::optional(found->y) : std::nullopt});
        if (line.result && !found)
            printWarning(
                CommandLine::tr("%1 has no result, because its run ends before that moment or without that ball.")
                    .arg(label));
        summaries.append(
            summaryJson(scenario.scene(), run.engine(), line.result ? std::optional(points.back()) : std::nullopt));
        if (line.draws() && index + 1 == settings.size())
            outputs.draw(run, kept);
    }
    if (line.result)
        outputs.writeResults(points);
    return json::lines(summaries, 0);
}

} // namespace

void runBatch(const CommandLine& line)
{
    if (TableReader::isTableFile(line.source)
        && TableSource::suffixes().contains(QFileInfo(line.source).suffix().toLower()))
        throw InputError(line.source, CommandLine::tr("This is a table. Open it in the window, or use carom fit."));
    ScenarioFiles::Opened opened = openScenario(line.source, line.overrides);
    for (const QString& warning : std::as_const(opened.warnings))
        printWarning(warning);
    Scenario& scenario = opened.scenario;
    applyLessonOptions(line, scenario);
    if (scenario.lesson && scenario.lesson->place && !line.sheet.isEmpty())
        scenario = withResults(scenario, measureAll(*scenario.lesson));
    const bool writesData = !line.csv.isEmpty() || !line.events.isEmpty();
    if (writesData && line.verb == CommandLine::Verb::Run && !line.allRuns && !scenario.runs.empty())
        printWarning(CommandLine::tr("%1 also has “runs”, which are left out of the data. Add --all-runs to get them.")
                         .arg(line.source));

    ViewChoice axes;
    axes.isYUp = line.isYUp;
    axes.isCentreOfMass = line.isCentreOfMass;
    scenario.view.update(axes);
    applyTimes(line, scenario);
    const std::vector<Setting> swept =
        line.verb == CommandLine::Verb::Sweep ? applySweep(line, scenario) : std::vector<Setting>();
    applyCurves(line, swept, scenario);

    BatchOutputs outputs(line, scenario);
    QByteArray result;
    try {
        if (line.verb == CommandLine::Verb::Sweep)
            result = sweep(line, scenario, swept, outputs);
        else
            result = line.allRuns ? runAll(line, scenario, outputs) : runOnce(line, scenario, outputs);
    } catch (const InputError& error) {
        throw InputError(line.source, error.message());
    }
    outputs.commit();
    printResult(result + '\n');
}

} // namespace carom
