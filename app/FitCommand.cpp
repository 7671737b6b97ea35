#include "app/FitCommand.h"

#include "app/CommandLine.h"
#include "app/Terminal.h"
#include "physics/core/SceneLimits.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/MeasurementsJson.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableSource.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/scenes/SceneList.h"

#include <QCommandLineParser>
#include <QDir>
#include <QFileInfo>

namespace carom {

namespace {

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, Range allowed)
{
    if (!parser.isSet(name))
        return std::nullopt;
    return JsonField(parser.value(name), "--" + name).number(allowed);
}

void checkFitArguments(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    if (words.size() != 3)
        throw InputError(FitCommand::tr("Name the experiment and then one table. The experiments are %1.")
                             .arg(labExperimentKeys().join(", ")));
    if (parser.isSet("time") && parser.isSet("rate"))
        throw InputError(FitCommand::tr("Give --time or --rate, not both."));
    const auto placeOf = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    QStringList taken = {placeOf(QFileInfo(words[2]))};
    for (const char* option : {"chart", "save"}) {
        if (!parser.isSet(option))
            continue;
        const QFileInfo file(parser.value(option));
        if (file.filePath().isEmpty() || taken.contains(placeOf(file)))
            throw InputError(QStringLiteral("--") + option,
                             CommandLine::tr("Each output needs a file name of its own."));
        taken.append(placeOf(file));
    }
    if (parser.isSet("chart"))
        ImageEncoder::formatOf(parser.value("chart"));
}

FitRequest requestFrom(const QCommandLineParser& parser)
{
    constexpr Range anyTime = {-maxMeasuredValue, maxMeasuredValue};
    FitRequest request = {&MeasurementsJson::readExperiment(JsonField(parser.positionalArguments().at(1), "fit")),
                          numberOption(parser, "from", anyTime), numberOption(parser, "to", anyTime)};
    for (const QString& mass : parser.values("mass"))
        request.masses.push_back(JsonField(mass, "--mass").number({limits::lightestBall, limits::heaviestBall}));
    return request;
}

ColumnChoice choiceFrom(const QCommandLineParser& parser, const DataTable& table, const FitRequest& request,
                        QStringList& notes)
{
    ColumnChoice choice = {.rate = numberOption(parser, "rate", ColumnChoice::allowedRate),
                           .holdsImpacts = request.experiment->holdsImpacts};
    for (const QString& column : parser.values("column"))
        choice.values.push_back(ColumnChoice::find(table, column));
    if (parser.isSet("time"))
        choice.argument = ColumnChoice::find(table, parser.value("time"));
    if (choice.holdsImpacts && choice.argument && choice.values.empty())
        choice.values = {*choice.argument};
    if (choice.values.empty()) {
        choice.values = TableGuess::forExperiment(table, choice, request).columns;
        QStringList labels;
        for (const std::size_t column : choice.values)
            labels.append(ColumnChoice::labelOf(table.columns[column]));
        if (labels.isEmpty())
            throw InputError(
                FitCommand::tr("The table has too few columns that suit this experiment. Name them with --column."));
        if (table.columns.size() > choice.values.size() + (choice.rate || choice.holdsImpacts ? 0 : 1))
            notes.append(
                FitCommand::tr("The values were taken from “%1”. Name others with --column.").arg(labels.join("”, “")));
    }
    if (const std::optional<double> scale = numberOption(parser, "scale", ColumnChoice::allowedScale)) {
        const TableUnit& own = table.columns[choice.values.front()].unit;
        if (!choice.holdsImpacts && own.mayBeLength() && !own.isLength())
            choice.valueUnit = TableUnit{"m", "m", *scale};
        else if (own.factor != *scale)
            notes.append(FitCommand::tr("--scale was ignored, because it is for lengths whose header gives no unit."));
    }
    return choice;
}

std::pair<Measurements, Fit> fitTable(const QCommandLineParser& parser, const FitRequest& request)
{
    const DataTable table =
        TableReader::read(TableSource::ofFile(parser.positionalArguments().at(2)).read().front().text);
    QStringList notes = table.notes;
    try {
        const ColumnChoice choice = choiceFrom(parser, table, request, notes);
        const Measurements measurements = choice.extract(table, notes);
        for (const QString& note : std::as_const(notes))
            printMessage(CommandLine::tr("warning: %1").arg(note));
        return {measurements, fitColumns(table, choice, measurements, request)};
    } catch (const MissingTime& error) {
        const QString advice =
            table.statedRate ? FitCommand::tr("Its settings suggest --rate %1.").arg(formatPlain(*table.statedRate))
                             : FitCommand::tr("Give --rate, or name the times with --time.");
        throw InputError(error.message() + u' ' + advice);
    }
}

QByteArray chartOf(const Scenario& scenario, const QString& path)
{
    const ViewState view = ViewState::of(scenario);
    RunOptions options;
    options.curves = view.recordingRequest().curves;
    Run run(scenario.experiment, options);
    runToEnd(run, endOf(scenario.experiment, scenario.duration));
    std::vector<BallState> balls;
    run.engine().readBalls(balls);
    const std::vector<ComparedRuns::Curve> kept;
    const DrawStyle style;
    return ExportRenderer({run, balls, kept, view, style}, scenario, makeScenePainter)
        .encode(PictureSubject::Chart, ImageEncoder::formatOf(path), CommandLine().size);
}

void writeReplay(const QCommandLineParser& parser, const Scenario& scenario)
{
    // Neither replaces an older file until both have been written.
    std::map<QString, AtomicFile> files;
    if (const QString path = parser.value("chart"); !path.isEmpty())
        files.try_emplace(path, path).first->second.write(chartOf(scenario, path));
    if (const QString path = parser.value("save"); !path.isEmpty())
        files.try_emplace(path, path).first->second.write(writeScenario(scenario));
    for (auto& [path, file] : files)
        file.commit();
}

} // namespace

QList<QCommandLineOption> FitCommand::options()
{
    return {
        {"column", tr("The values, by header or by number from 1. Twice for carts."), "C"},
        {"time", tr("The times, likewise."), "C"},
        {"rate", tr("Rows a second, for a table without times."), "HZ"},
        {"scale", tr("Metres per unit, where the header gives no unit."), "F"},
        {"mass", tr("A cart's mass in kg. Twice, in the order of the columns."), "M"},
        {"from", tr("Look for the experiment after this time of the table."), "T"},
        {"to", tr("Look for it before this time."), "T"},
        {"chart", tr("Write the points and the fitted curve as .png, .svg or .pdf."), "OUT"},
        {"save", tr("Write the fitted experiment as a scenario, with the points."), "OUT"},
    };
}

void FitCommand::run(const QStringList& arguments)
{
    QCommandLineParser parser;
    CommandLine::parseWith(parser, options() << QCommandLineOption("language", {}, "CODE"), arguments);
    checkFitArguments(parser);
    const FitRequest request = requestFrom(parser);
    try {
        const auto [measurements, fit] = fitTable(parser, request);
        for (const QString& note : fit.notes)
            printMessage(CommandLine::tr("warning: %1").arg(note));
        if (parser.isSet("chart") || parser.isSet("save")) {
            Scenario replay = replayOf(fit, measurements);
            replay.title = QFileInfo(parser.positionalArguments().at(2)).fileName();
            writeReplay(parser, replay);
        }
        printResult(fit.json() + '\n');
    } catch (const InputError& error) {
        throw InputError(QDir::toNativeSeparators(parser.positionalArguments().at(2)), error.message());
    }
}

} // namespace carom
