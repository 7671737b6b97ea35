#include "app/CommandLine.h"

#include "app/FilmCommand.h"
#include "app/FitCommand.h"
#include "physics/core/SceneLimits.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/Errors.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/state/Languages.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace carom {
namespace {

QList<QCommandLineOption> allOptions()
{
    return {
        {"duration",
         CommandLine::tr("Seconds to simulate. Default: the file's, else 10; for billiards, until all is at rest."),
         "T"},
        {"set", CommandLine::tr("Set a parameter, the seed or ID.PROPERTY of a ball. May be repeated."), "KEY=VALUE"},
        {"vary", CommandLine::tr("For sweep: a parameter or ID.PROPERTY of a ball, and its values or FROM:TO:STEP."),
         "KEY=V1,V2"},
        {"result", CommandLine::tr("For sweep: plot this curve's last value against the varied one."), "KEY"},
        {"after", CommandLine::tr("Read the result right after this collision instead."), "N"},
        {"at", CommandLine::tr("Read the result at the top of the flight that follows."), "top"},
        {"line", CommandLine::tr("Fit a straight line to the results on the chart.")},
        {"curve",
         CommandLine::tr("A curve for the chart and a column for the CSV, such as velocity_x:A. May be repeated."),
         "KEY"},
        {"from", CommandLine::tr("The time at which the chart and the CSV begin."), "T"},
        {"to", CommandLine::tr("The time at which they end."), "T"},
        {"y-up", CommandLine::tr("Let y point up in pictures and curves.")},
        {"y-down", CommandLine::tr("Let y point down there, as it does in files.")},
        {"frame", CommandLine::tr("The frame of pictures and curves: lab or centre_of_mass."), "NAME"},
        {"title", CommandLine::tr("The title of pictures."), "TEXT"},
        {"chart", CommandLine::tr("Write the chart as .png, .svg or .pdf."), "OUT"},
        {"picture", CommandLine::tr("Write the scene at the end, in the same formats."), "OUT"},
        {"sheet", CommandLine::tr("Write scene, chart and worked formulas on one sheet."), "OUT"},
        {"worksheet", CommandLine::tr("Write a lesson's worksheet as .pdf."), "OUT"},
        {"answer-key", CommandLine::tr("Write the same worksheet with its answers."), "OUT"},
        {"versions", CommandLine::tr("Write versions 1 to N of a practice lesson's worksheet, with one key."), "N"},
        {"numbers", CommandLine::tr("Use the numbers of this version of a practice lesson."), "N"},
        {"size", CommandLine::tr("The size of pictures in pixels. Default: 1600x900."), "WxH"},
        {"paper", CommandLine::tr("Their size on paper instead: %1.").arg(PaperPreset::keys().join(", ")), "NAME"},
        {"csv", CommandLine::tr("Write energies, momentum, counts and the chosen curves."), "OUT"},
        {"rate",
         CommandLine::tr("The CSV's rows for each second. Default: 60, and more during each contact on the lab bench."),
         "HZ"},
        {"decimal-comma", CommandLine::tr("Write the CSV with semicolons and decimal commas.")},
        {"events", CommandLine::tr("Write every event as a line of JSON."), "OUT"},
        {"all-runs", CommandLine::tr("For run: add the file's runs to the summary, the CSV and the events.")},
        {"language", CommandLine::tr("One of %1. Default: the system's.").arg(Languages::codes().join(", ")), "CODE"},
        {QStringList{"help", "h"}, CommandLine::tr("Show this help.")},
        {QStringList{"version", "v"}, CommandLine::tr("Show the version.")},
    };
}

CommandLine readOptions(const QCommandLineParser& parser)
{
    CommandLine line;
    const QStringList words = parser.positionalArguments();
    const std::map<QString, CommandLine::Verb> verbs = {{"run", CommandLine::Verb::Run},
                                                        {"sweep", CommandLine::Verb::Sweep},
                                                        {"fit", CommandLine::Verb::Fit},
                                                        {"track", CommandLine::Verb::Track},
                                                        {"lessons", CommandLine::Verb::Lessons}};
    const auto verb = verbs.find(words.value(0).toLower());
    if (parser.isSet("help"))
        line.verb = CommandLine::Verb::Help;
    else if (parser.isSet("version"))
        line.verb = CommandLine::Verb::Version;
    else if (verb != verbs.end())
        line.verb = verb->second;
    line.source = words.value(verb == verbs.end() ? 0 : 1);
    line.language = parser.value("language");
    line.overrides = parser.values("set");
    line.vary = parser.value("vary");
    line.chart = parser.value("chart");
    line.picture = parser.value("picture");
    line.sheet = parser.value("sheet");
    line.worksheet = parser.value("worksheet");
    line.answerKey = parser.value("answer-key");
    line.csv = parser.value("csv");
    line.events = parser.value("events");
    line.decimalCommas = parser.isSet("decimal-comma");
    line.allRuns = parser.isSet("all-runs");
    return line;
}

void checkPositionals(const CommandLine& line, const QCommandLineParser& parser)
{
    using Verb = CommandLine::Verb;
    const bool simulates = line.verb == Verb::Run || line.verb == Verb::Sweep;
    const QStringList words = parser.positionalArguments();
    if (words.size() > (simulates ? 2 : 1)) {
        throw InputError(
            line.verb == Verb::Window
                ? CommandLine::tr("“%1” is no command. The commands are run, sweep, fit, track and lessons.")
                      .arg(words[0])
                : CommandLine::tr("The argument “%1” is one too many. See carom --help.").arg(words.last()));
    }
    if (simulates && line.source.isEmpty())
        throw InputError(
            CommandLine::tr("Name a file, a scene or a lesson. The scenes are %1.").arg(sceneKeys().join(", ")));
    if ((line.verb == Verb::Sweep) != (parser.values("vary").size() == 1) || parser.values("vary").size() > 1)
        throw InputError(CommandLine::tr("carom sweep needs one --vary KEY=V1,V2,… and no other command takes it."));
    if (line.allRuns && line.verb == Verb::Sweep)
        throw InputError("--all-runs", CommandLine::tr("A sweep's runs take the place of the file's. Use carom run."));
    for (const QString& name : parser.optionNames()) {
        if (!simulates && name != u"language")
            throw InputError("--" + name, CommandLine::tr("This option is for carom run and carom sweep."));
    }
}

void checkOutputs(const CommandLine& line, const QCommandLineParser& parser)
{
    const auto placeOf = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    QStringList taken = {placeOf(QFileInfo(line.source))};
    for (const char* option : {"chart", "picture", "sheet", "worksheet", "answer-key", "csv", "events"}) {
        if (!parser.isSet(option))
            continue;
        const QFileInfo file(parser.value(option));
        const bool isStream = AtomicFile::isStream(file.filePath());
        // A PNG may be both source and output, because the new picture carries the scenario too.
        const bool redraws = taken.lastIndexOf(placeOf(file)) == 0 && file.suffix().toLower() == u"png";
        if (file.filePath().isEmpty() || (taken.contains(placeOf(file)) && !isStream && !redraws))
            throw InputError(QStringLiteral("--") + option,
                             CommandLine::tr("Each output needs a file name of its own."));
        taken.append(placeOf(file));
    }
    for (const QString& path : {line.chart, line.picture, line.sheet}) {
        if (!path.isEmpty())
            ImageEncoder::formatOf(path);
    }
    for (const char* option : {"worksheet", "answer-key"}) {
        if (parser.isSet(option) && !parser.value(option).endsWith(u".pdf", Qt::CaseInsensitive))
            throw InputError(parser.value(option), CommandLine::tr("A worksheet's name must end in .pdf."));
    }
}

/// Throws for an option that has one hyphen, or the dash that a word processor makes of two. Qt would take the first
/// for a row of one-letter options, and the second for a file's name.
void checkHyphens(const QStringList& arguments, const QCommandLineParser& parser, const QStringList& names)
{
    const QRegularExpression mistyped(QStringLiteral(R"(^(-|[-–—−]?[–—−])([[:alpha:]][\w-]+))"));
    for (const QString& argument : arguments) {
        const QRegularExpressionMatch match = mistyped.match(argument);
        const bool isRejected =
            match.captured(1) == u"-"
                ? std::ranges::any_of(parser.unknownOptionNames(),
                                      [&](const QString& name) { return name.size() == 1 && argument.contains(name); })
                : parser.positionalArguments().contains(argument) && !QFileInfo::exists(argument);
        if (match.hasMatch() && isRejected) {
            throw InputError(CommandLine::tr("An option begins with two hyphens, and “%1” does not. Did you mean --%2?")
                                 .arg(match.captured(), nearestName(match.captured(2), names)));
        }
    }
}

/// Curves and times are checked later, against the scenario.
void readChartOptions(CommandLine& line, const QCommandLineParser& parser)
{
    const auto given = [&parser](const char* name) {
        return parser.isSet(name) ? std::optional(parser.value(name)) : std::nullopt;
    };
    const auto field = [&parser](const char* name) {
        return JsonField(parser.value(name), QStringLiteral("--") + name);
    };
    line.curves = parser.values("curve");
    line.from = given("from");
    line.to = given("to");
    line.title = parser.value("title");
    line.result = given("result");
    line.fitsLine = parser.isSet("line");
    if (parser.isSet("y-up") && parser.isSet("y-down"))
        throw InputError(CommandLine::tr("Give --y-up or --y-down, not both."));
    if (parser.isSet("y-up") || parser.isSet("y-down"))
        line.isYUp = parser.isSet("y-up");
    if (parser.isSet("frame"))
        line.isCentreOfMass = ViewReader::isCentreOfMass(field("frame"));
    constexpr Range rates = {0.001, 1e9};
    if (parser.isSet("rate"))
        line.rate = field("rate").number(rates);

    if (line.result && line.verb != CommandLine::Verb::Sweep)
        throw InputError("--result", CommandLine::tr("This option is for carom sweep."));
    for (const char* name : {"after", "at", "line"}) {
        if (parser.isSet(name) && !line.result)
            field(name).refuse(CommandLine::tr("This option needs --result."));
    }
    if (parser.isSet("after"))
        line.after = ViewReader::collisionNumber(field("after"));
    line.isAtTop = parser.isSet("at") && ViewReader::isTop(field("at"));
}

void readPracticeOptions(CommandLine& line, const QCommandLineParser& parser)
{
    const auto read = [&parser](const char* name, Range allowed) {
        const JsonField field(parser.value(name), QStringLiteral("--") + name);
        return parser.isSet(name) ? std::optional(static_cast<int>(field.wholeNumber(allowed))) : std::nullopt;
    };
    line.printedVersions = read("versions", lesson_limits::printedVersions);
    line.practiceVersion = read("numbers", lesson_limits::versions);
    if (line.printedVersions && !line.printsLesson())
        throw InputError("--versions", CommandLine::tr("This option needs --worksheet or --answer-key."));
}

void readPictureSize(CommandLine& line, const QCommandLineParser& parser)
{
    if (parser.isSet("size") && parser.isSet("paper"))
        throw InputError(CommandLine::tr("Give --size or --paper, not both."));
    try {
        if (parser.isSet("size"))
            line.size = PictureSize::parse(parser.value("size"));
        if (parser.isSet("paper"))
            line.paper = &PaperPreset::named(parser.value("paper"));
    } catch (const InputError& error) {
        throw InputError(parser.isSet("size") ? "--size" : "--paper", error.message());
    }
}

} // namespace

CommandLine CommandLine::preParse(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOptions(allOptions());
    parser.addOption({"report", {}, "OUT"});
    parser.parse(arguments);
    CommandLine line = readOptions(parser);
    line.writesReport = parser.isSet("report");
    return line;
}

void CommandLine::parseWith(QCommandLineParser& parser, const QList<QCommandLineOption>& options,
                            const QStringList& arguments)
{
    QStringList names;
    for (const QCommandLineOption& option : options) {
        parser.addOption(option);
        names.append(option.names().constFirst());
    }
    const bool isParsed = parser.parse(arguments);
    checkHyphens(arguments, parser, names);
    if (!isParsed) {
        const QString unknown = parser.unknownOptionNames().value(0);
        throw InputError(
            unknown.isEmpty()
                ? parser.errorText()
                : tr("The option “%1” is unknown. Did you mean --%2?").arg(unknown, nearestName(unknown, names)));
    }
    if (const QString language = parser.value("language");
        parser.isSet("language") && Languages::match(language).isEmpty())
        throw InputError("--language", tr("“%1” is not one of %2.").arg(language, Languages::codes().join(", ")));
}

void CommandLine::checkOwnNames(const QCommandLineParser& parser, const QString& source, const QStringList& outputs)
{
    const auto placeOf = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    QStringList taken = {placeOf(QFileInfo(source))};
    for (const QString& option : outputs) {
        if (!parser.isSet(option))
            continue;
        const QFileInfo file(parser.value(option));
        if (file.filePath().isEmpty() || taken.contains(placeOf(file)))
            throw InputError(QStringLiteral("--") + option, tr("Each output needs a file name of its own."));
        taken.append(placeOf(file));
    }
}

CommandLine CommandLine::parse(const QStringList& arguments)
{
    // FitCommand and FilmCommand read their own options.
    if (const CommandLine early = preParse(arguments); early.verb == Verb::Fit || early.verb == Verb::Track)
        return early;
    QCommandLineParser parser;
    parseWith(parser, allOptions(), arguments);
    CommandLine line = readOptions(parser);
    if (line.verb == Verb::Help || line.verb == Verb::Version)
        return line;
    checkPositionals(line, parser);
    checkOutputs(line, parser);
    if (parser.isSet("duration"))
        line.duration = JsonField(parser.value("duration"), "--duration").number({0, limits::duration});
    readPictureSize(line, parser);
    readPracticeOptions(line, parser);
    if (line.verb == Verb::Run || line.verb == Verb::Sweep)
        readChartOptions(line, parser);
    return line;
}

QString CommandLine::help()
{
    const auto entry = [](const QString& usage, const QString& text, int width) {
        return "  " + usage.leftJustified(width) + text + u'\n';
    };
    constexpr int usageWidth = 48;
    constexpr int optionWidth = 20;
    QString text =
        tr("Carom: collision physics for the classroom.") + "\n\n" + tr("Usage:") + u'\n'
        + entry("carom [FILE]", tr("Open the window."), usageWidth)
        + entry("carom run SOURCE [options]", tr("Simulate without a display and print a summary."), usageWidth)
        + entry("carom sweep SOURCE --vary KEY=V1,V2 [options]", tr("One run for each value, on one chart."),
                usageWidth)
        + entry("carom fit [EXPERIMENT] TABLE [options]",
                tr("Find e from measurements of: %1.").arg(labExperimentKeys().join(", ")), usageWidth)
        + entry("carom fit [EXPERIMENT] FILM [options]", tr("The same from a film or a sound."), usageWidth)
        + entry("carom track FILM [options]", tr("Follow bodies through a film and write their positions."), usageWidth)
        + entry("carom lessons", tr("List the built-in lessons."), usageWidth) + u'\n'
        + tr("SOURCE is a scenario file, an exported PNG, a lesson's name, or a scene: %1.").arg(sceneKeys().join(", "))
        + "\n\n" + tr("Options:") + u'\n';
    const auto list = [&](const QList<QCommandLineOption>& options) {
        for (const QCommandLineOption& option : options)
            text += entry("--" + option.names().constFirst() + u' ' + option.valueName(), option.description(),
                          optionWidth);
    };
    list(allOptions());
    text += u'\n' + tr("Options of carom fit:") + u'\n';
    list(FitCommand::options());
    text += u'\n' + tr("Options of carom track:") + u'\n';
    list(FilmCommand::trackOptions());
    return text + u'\n' + tr("Exit status: 0 done, 2 bad input, 1 anything else.") + u'\n';
}

} // namespace carom
