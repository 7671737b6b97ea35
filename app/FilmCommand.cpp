#include "app/FilmCommand.h"

#include "app/CommandLine.h"
#include "app/Terminal.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/films/SoundAnalysis.h"
#include "physics/model/films/TrackTable.h"
#include "physics/model/measurements/ColumnChoice.h"
#include "ui/render/export/StrobeFile.h"

#include <QDir>
#include <QRegularExpression>

namespace carom {
namespace {

template <typename Result>
Result finishWithProgress(Job<Result> job)
{
    ProgressLine line;
    return finish(std::move(job), [&line](double progress) { line.showShare(progress); });
}

QString clickText(const FilmBody& body)
{
    return QStringLiteral("--body %1,%2@%3")
        .arg(qRound(body.click.position.x))
        .arg(qRound(body.click.position.y))
        .arg(body.click.time, 0, 'f', 3);
}

std::optional<int> framesPerFlashFrom(const QCommandLineParser& parser)
{
    if (!parser.isSet("every"))
        return std::nullopt;
    return static_cast<int>(JsonField(parser.value("every"), "--every").wholeNumber({1, Strobe::maxFramesPerFlash}));
}

} // namespace

QCommandLineOption FilmCommand::bodyOption()
{
    return {"body",
            tr("In a film, a pixel of a body from the top left, and the time of that frame. Once for each body."),
            "X,Y@T"};
}

QList<QCommandLineOption> FilmCommand::trackOptions()
{
    return {
        bodyOption(),
        {"rate", tr("The true frames a second."), "HZ"},
        {"scale", tr("Metres per pixel."), "F"},
        {"csv", tr("Write the positions to this file, and not to standard output."), "OUT"},
        {"picture", tr("Write a strobe picture as .png, .svg or .pdf."), "OUT"},
        {"every", tr("In the strobe picture, the frames from one image to the next."), "N"},
    };
}

FilmRecord FilmCommand::recordFrom(const QCommandLineParser& parser, const QString& path)
{
    FilmRecord record = {.path = QFileInfo(path).absoluteFilePath()};
    if (parser.isSet("rate"))
        record.rate = JsonField(parser.value("rate"), "--rate").number(ColumnChoice::allowedRate);
    if (parser.isSet("scale"))
        record.metresPerPixel = JsonField(parser.value("scale"), "--scale").number(ColumnChoice::allowedScale);
    const QRegularExpression form(
        QStringLiteral(R"(^(\d{1,5}(?:\.\d+)?),(\d{1,5}(?:\.\d+)?)@(\d{1,4}(?:[.,]\d+)?)s?$)"));
    for (const QString& text : parser.values("body")) {
        const QRegularExpressionMatch match = form.match(QString(text).remove(u' '));
        if (!match.hasMatch())
            throw InputError("--body", tr("“%1” is not a pixel and a time in seconds, such as 215,370@0.8.").arg(text));
        record.bodies.push_back({{match.captured(3).replace(u',', u'.').toDouble(),
                                  {match.captured(1).toDouble(), match.captured(2).toDouble()}}});
    }
    if (record.bodies.size() > 2)
        throw InputError("--body", tr("Carom follows one body or two."));
    return record;
}

FilmAnalysis::Result FilmCommand::analyse(FilmAnalysis::Request request)
{
    const bool findsBodies = request.record.bodies.empty();
    FilmAnalysis analysis(std::move(request));
    {
        ProgressLine line;
        while (analysis.step())
            line.showShare(analysis.progress());
    }
    QStringList clicks;
    for (const FilmBody& body : analysis.result().record.bodies)
        clicks.append(clickText(body));
    if (findsBodies && analysis.result().fit)
        printWarning(tr("Carom chose what to follow: %1").arg(clicks.join(u' ')));
    return analysis.result();
}

FilmFit FilmCommand::listenTo(const QCommandLineParser& parser, const QString& path)
{
    for (const char* option : {"body", "rate", "scale", "mass"}) {
        if (parser.isSet(option))
            throw InputError(tr("--%1 is not for a sound.").arg(option));
    }
    return FilmFit::ofImpacts(finishWithProgress(SoundAnalysis::listening(QFileInfo(path).absoluteFilePath())).record);
}

FilmFit FilmCommand::fit(const QCommandLineParser& parser, const QString& path, const LabExperiment* experiment,
                         const FitRequest& request)
{
    for (const char* option : {"column", "time", "from-sheet", "from", "to"}) {
        if (parser.isSet(option))
            throw InputError(tr("--%1 is only for a table.").arg(option));
    }
    const FilmRecord record = recordFrom(parser, path);
    if (experiment ? experiment->row == LabExperiment::Row::Impact
                   : record.bodies.empty() && !MediaFile(path).has(MediaFile::Stream::Picture))
        return listenTo(parser, path);
    const std::size_t wanted = experiment ? FilmFit::bodyCountOf(*experiment) : record.bodies.size();
    if (experiment && wanted == 0)
        throw InputError(tr("A film or a sound can be fitted as bounce, carts, pucks or impacts."));
    if (!record.bodies.empty() && record.bodies.size() != wanted)
        throw InputError(tr("Give --body once for a ball, and twice for two carts or pucks."));
    if (!request.masses.empty() && (wanted == 1 || request.masses.size() != 2))
        throw InputError(tr("Give --mass twice for two carts or pucks, and not at all for a ball."));
    const FilmAnalysis::Result result = analyse({record, experiment, request.masses});
    if (!result.fit)
        throw InputError(result.refusal
                         + (result.needsClicks ? u' ' + tr("Point to each body with --body X,Y@T.") : QString()));
    return *result.fit;
}

void FilmCommand::writeTrack(const QCommandLineParser& parser, const FilmAnalysis::Result& result)
{
    const FilmRecord& record = result.record;
    if (record.bodies.empty())
        throw InputError(tr("Nothing that moves was found.") + u' ' + tr("Point to each body with --body X,Y@T."));
    if (std::ranges::any_of(record.bodies, [](const FilmBody& body) { return body.points.size() < 2; }))
        throw InputError(result.refusal);
    if (result.needsClicks)
        printWarning(result.refusal + u' '
                     + tr("Carom chose what to follow: %1").arg(clickText(record.bodies.front())));
    FilmRecord asMeasured = record;
    asMeasured.metresPerPixelFromGravity.reset();
    for (const QString& note : asMeasured.notes())
        printWarning(note);

    // Neither replaces an older file until both have been written.
    std::map<QString, AtomicFile> files;
    if (const QString path = parser.value("picture"); !path.isEmpty()) {
        const Range time = result.fit ? result.fit->fit.window : Range{-maxMeasuredValue, maxMeasuredValue};
        const StrobePicture picture(finishWithProgress(Strobe::exposing(record, time, framesPerFlashFrom(parser))));
        files.try_emplace(path, path).first->second.write(encodeStrobe(picture, ImageEncoder::formatOf(path)));
    }
    if (const QString path = parser.value("csv"); !path.isEmpty())
        files.try_emplace(path, path).first->second.write(trackTableOf(record));
    for (auto& [path, file] : files)
        file.commit();
    if (!parser.isSet("csv"))
        printResult(trackTableOf(record));
}

void FilmCommand::track(const QStringList& arguments)
{
    QCommandLineParser parser;
    CommandLine::parseWith(parser, trackOptions() << QCommandLineOption("language", {}, "CODE"), arguments);
    if (parser.positionalArguments().size() != 2)
        throw InputError(tr("Name one film."));
    const QString path = parser.positionalArguments().constLast();
    CommandLine::checkOwnNames(parser, path, {"csv", "picture"});
    if (parser.isSet("picture"))
        ImageEncoder::formatOf(parser.value("picture"));
    if (framesPerFlashFrom(parser) && !parser.isSet("picture"))
        throw InputError(tr("--every needs --picture."));
    const FilmRecord record = recordFrom(parser, path);
    try {
        writeTrack(parser, analyse({record}));
    } catch (const InputError& error) {
        throw InputError(QDir::toNativeSeparators(path), error.message());
    }
}

} // namespace carom
