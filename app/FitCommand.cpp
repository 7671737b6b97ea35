#include "app/FitCommand.h"

#include "app/CommandLine.h"
#include "app/FilmCommand.h"
#include "app/Terminal.h"
#include "physics/core/SceneLimits.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/MeasurementsJson.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/SheetGuess.h"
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

void warnOfFit(const QString& note)
{
    printMessage(CommandLine::tr("warning: %1").arg(note));
}

std::optional<double> numberOption(const QCommandLineParser& parser, const QString& name, Range allowed)
{
    if (!parser.isSet(name))
        return std::nullopt;
    return JsonField(parser.value(name), "--" + name).number(allowed);
}

QString tablePathIn(const QCommandLineParser& parser)
{
    return parser.positionalArguments().constLast();
}

void checkFitArguments(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    const bool lacksTable = words.size() == 2 && labExperimentKeys().contains(words[1]) && !QFileInfo::exists(words[1]);
    if (words.size() < 2 || words.size() > 3 || lacksTable)
        throw InputError(FitCommand::tr("Name one table. Before it, you may name the experiment: %1.")
                             .arg(labExperimentKeys().join(", ")));
    if (parser.isSet("time") && parser.isSet("rate"))
        throw InputError(FitCommand::tr("Give --time or --rate, not both."));
    CommandLine::checkOwnNames(parser, tablePathIn(parser), {"chart", "save", "report"});
    for (const char* option : {"chart", "report"}) {
        if (parser.isSet(option))
            ImageEncoder::formatOf(parser.value(option));
    }
}

/// Its experiment is still to be set.
FitRequest requestFrom(const QCommandLineParser& parser)
{
    constexpr Range anyTime = {-maxMeasuredValue, maxMeasuredValue};
    FitRequest request = {.from = numberOption(parser, "from", anyTime), .to = numberOption(parser, "to", anyTime)};
    for (const QString& mass : parser.values("mass"))
        request.masses.push_back(JsonField(mass, "--mass").number({limits::lightestBall, limits::heaviestBall}));
    return request;
}

/// The table on the sheet that was named, or else on the one that holds the experiment.
DataTable tableFrom(const QCommandLineParser& parser, const std::vector<TableSheet>& sheets,
                    const LabExperiment* experiment)
{
    QStringList names;
    for (const TableSheet& sheet : sheets)
        names.append(sheet.name);
    if (!parser.isSet("from-sheet")) {
        if (sheets.size() == 1)
            return TableReader::read(sheets.front().text);
        const SheetGuess best = finish(SheetGuess::best(sheets, experiment));
        warnOfFit(FitCommand::tr("The sheet “%1” was read. Name another with --from-sheet: “%2”.")
                      .arg(sheets[best.sheet].name, names.join("”, “")));
        if (!best.table)
            throw InputError(best.refusal);
        return *best.table;
    }
    const QString wanted = parser.value("from-sheet");
    const qsizetype place = names.contains(wanted) ? names.indexOf(wanted) : wanted.toInt() - 1;
    if (place < 0 || place >= names.size())
        throw InputError(
            FitCommand::tr("There is no sheet “%1”. The sheets are “%2”.").arg(wanted, names.join("”, “")));
    return TableReader::read(sheets[static_cast<std::size_t>(place)].text);
}

/// Fills in the choice's values.
TableGuess guessColumns(ColumnChoice& choice, const DataTable& table, const FitRequest& request, QStringList& notes)
{
    TableGuess guess = TableGuess::forExperiment(table, choice, request);
    choice.values = guess.columns;
    if (choice.values.empty())
        throw InputError(
            FitCommand::tr("The table has too few columns that suit this experiment. Name them with --column."));
    if (!request.from && !request.to && !choice.argument)
        choice.otherRuns = TableGuess::otherRuns(table, *request.experiment, choice.values);
    QStringList labels;
    for (const std::size_t column : choice.values) {
        if (column != ColumnChoice::noColumn)
            labels.append(ColumnChoice::labelOf(table.columns[column]));
    }
    const bool hasTimes = !choice.rate && request.experiment->row == LabExperiment::Row::Instant;
    if (std::ssize(table.columns) > labels.size() + (hasTimes ? 1 : 0))
        notes.append(
            FitCommand::tr("The values were taken from “%1”. Name others with --column.").arg(labels.join("”, “")));
    return guess;
}

ColumnChoice choiceFrom(const QCommandLineParser& parser, const DataTable& table, const FitRequest& request)
{
    const bool holdsImpacts = request.experiment->row == LabExperiment::Row::Impact;
    ColumnChoice choice = {.rate = numberOption(parser, "rate", ColumnChoice::allowedRate)};
    for (const QString& column : parser.values("column"))
        choice.values.push_back(ColumnChoice::find(table, column));
    choice.values = ColumnChoice::inRoles(choice.values, *request.experiment);
    if (parser.isSet("time"))
        choice.argument = ColumnChoice::find(table, parser.value("time"));
    if (holdsImpacts && choice.argument && choice.values.empty())
        choice.values = {*choice.argument};
    return choice;
}

void applyScale(const QCommandLineParser& parser, const DataTable& table, const FitRequest& request,
                ColumnChoice& choice, QStringList& notes)
{
    if (const std::optional<double> scale = numberOption(parser, "scale", ColumnChoice::allowedScale)) {
        const TableUnit& own = table.columns[std::ranges::min(choice.values)].unit;
        if (request.experiment->roles.front().unit == std::string_view("m") && own.mayBeLength() && !own.isLength())
            choice.valueUnit = TableUnit{"m", "m", *scale};
        else if (own.factor != *scale)
            notes.append(FitCommand::tr("--scale was ignored, because it is for lengths whose header gives no unit."));
    }
}

/// Its notes are all that there are to be printed.
TableFit fitTable(const QCommandLineParser& parser, const DataTable& table, const FitRequest& request)
{
    QStringList notes = table.notes;
    try {
        ColumnChoice choice = choiceFrom(parser, table, request);
        const TableGuess guess = choice.values.empty() ? guessColumns(choice, table, request, notes) : TableGuess();
        applyScale(parser, table, request, choice, notes);
        const Measurements firstRun = extractColumns(table, choice, *request.experiment, notes);
        TableFit fitted = finish(TableFit::fitting(table, choice, firstRun, request, guess.tried));
        fitted.notes = notes + fitted.notes + fitted.fit.notes;
        return fitted;
    } catch (const MissingTime& error) {
        const QString advice =
            table.statedRate ? FitCommand::tr("Its settings suggest --rate %1.").arg(formatPlain(*table.statedRate))
                             : FitCommand::tr("Give --rate, or name the times with --time.");
        throw InputError(error.message() + u' ' + advice);
    }
}

TableFit fitAsNamed(const QCommandLineParser& parser, const DataTable& table, const FitRequest& request)
{
    try {
        return fitTable(parser, table, request);
    } catch (const InputError& error) {
        const QString advice = TableGuess::adviceAgainst(*request.experiment, TableGuess::of(table).experiment);
        throw InputError((error.message() + u' ' + advice).trimmed());
    }
}

TableFit fitAsGuessed(const QCommandLineParser& parser, const DataTable& table, FitRequest request)
{
    const std::vector<const LabExperiment*> experiments = TableGuess::worthTrying(table);
    for (const LabExperiment* experiment : experiments) {
        request.experiment = experiment;
        try {
            return fitTable(parser, table, request);
        } catch (const InputError&) {
            continue; // If no experiment suits the options, the one that suits the table says why.
        }
    }
    request.experiment = TableGuess::of(table).experiment;
    // The headers of trials name their experiment, even where a bad cell keeps it from being fitted.
    for (const LabExperiment* experiment : experiments) {
        if (!request.experiment && experiment->row == LabExperiment::Row::Trial
            && !FitMethod::of(*experiment).candidates(table).empty())
            request.experiment = experiment;
    }
    if (!request.experiment)
        throw InputError(FitCommand::tr("No experiment suits this table. To learn why, name one before the table: %1.")
                             .arg(labExperimentKeys().join(", ")));
    return fitTable(parser, table, request);
}

TableFit fitSource(const QCommandLineParser& parser, const LabExperiment* named, const FitRequest& request)
{
    if (MediaFile::isMedia(tablePathIn(parser)) || parser.isSet("body")) {
        const FilmFit filmed = FilmCommand::fit(parser, tablePathIn(parser), named, request);
        return {.measurements = filmed.measurements, .fit = filmed.fit, .notes = filmed.fit.notes};
    }
    const DataTable table = tableFrom(parser, TableSource::ofFile(tablePathIn(parser)).read(), named);
    return named ? fitAsNamed(parser, table, request) : fitAsGuessed(parser, table, request);
}

void writeReplay(const QCommandLineParser& parser, const Scenario& scenario)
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
    const ExportRenderer pictures({run, balls, kept, view, style}, scenario, makeScenePainter);

    // None replaces an older file until all have been written.
    std::map<QString, AtomicFile> files;
    if (const QString path = parser.value("chart"); !path.isEmpty())
        files.try_emplace(path, path)
            .first->second.write(
                pictures.encode(PictureSubject::Chart, ImageEncoder::formatOf(path), CommandLine().size));
    if (const QString path = parser.value("report"); !path.isEmpty())
        files.try_emplace(path, path)
            .first->second.write(pictures.report({{}, parser.value("name")}).encode(ImageEncoder::formatOf(path)));
    if (const QString path = parser.value("save"); !path.isEmpty())
        files.try_emplace(path, path).first->second.write(writeScenario(withFilmPathsRelativeTo(scenario, path)));
    for (auto& [path, file] : files)
        file.commit();
}

} // namespace

QList<QCommandLineOption> FitCommand::options()
{
    return {
        {"column", tr("The values, by header or by number from 1. Once for each column."), "C"},
        {"from-sheet", tr("A workbook's sheet, by name or by number from 1."), "S"},
        {"time", tr("The times, likewise."), "C"},
        FilmCommand::bodyOption(),
        {"rate", tr("Rows a second, for a table without times, or a film's true frames a second."), "HZ"},
        {"scale", tr("Metres per unit, where the header gives no unit, or metres per pixel."), "F"},
        {"mass", tr("A body's mass in kg. Once for each, in the order of the columns."), "M"},
        {"from", tr("Look for the experiment after this time of the table."), "T"},
        {"to", tr("Look for it before this time."), "T"},
        {"chart", tr("Write the points and the fitted curve as .png, .svg or .pdf."), "OUT"},
        {"report", tr("Write a page with the table, the chart and the working, as .pdf, .svg or .png."), "OUT"},
        {"name", tr("The pupil's name on that page."), "TEXT"},
        {"save", tr("Write the fitted experiment as a scenario, with the points."), "OUT"},
    };
}

void FitCommand::run(const QStringList& arguments)
{
    QCommandLineParser parser;
    CommandLine::parseWith(parser, options() << QCommandLineOption("language", {}, "CODE"), arguments);
    checkFitArguments(parser);
    FitRequest request = requestFrom(parser);
    const QStringList words = parser.positionalArguments();
    const LabExperiment* named =
        words.size() == 3 ? &MeasurementsJson::readExperiment(JsonField(words[1], "fit")) : nullptr;
    request.experiment = named ? named : request.experiment;
    try {
        const TableFit fitted = fitSource(parser, named, request);
        for (const QString& note : fitted.notes)
            warnOfFit(note);
        if (parser.isSet("chart") || parser.isSet("save") || parser.isSet("report")) {
            Scenario replay = replayOf(fitted.fit, fitted.measurements);
            replay.title = QFileInfo(tablePathIn(parser)).fileName();
            writeReplay(parser, replay);
        }
        printResult(fitted.fit.json() + '\n');
    } catch (const InputError& error) {
        throw InputError(QDir::toNativeSeparators(tablePathIn(parser)), error.message());
    }
}

} // namespace carom
