#include "physics/model/files/ScenarioFiles.h"

#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/scenario/Starts.h"
#include "physics/model/text/Errors.h"

#include <QDir>

namespace carom {
namespace {

QByteArray builtInFile(const QString& name)
{
    if (const SceneDescription* scene = findScene(name))
        return scene->openingStart.isEmpty() ? writeScenario({Experiment::of(*scene)}) : startFile(scene->openingStart);
    return startNames().contains(name.trimmed(), Qt::CaseInsensitive) ? startFile(name) : lessonFile(name);
}

} // namespace

ScenarioFiles::Opened ScenarioFiles::open(const QString& source, const QStringList& overrides, PngDecoder decodePng)
{
    const QString name = QDir::toNativeSeparators(source);
    try {
        const QFileInfo file(source);
        const QByteArray builtIn = file.exists() && !file.isDir() ? QByteArray() : builtInFile(source);
        QByteArray bytes = builtIn.isEmpty() ? readFile(source) : builtIn;
        const bool isPicture = decodePng && bytes.startsWith("\x89PNG");
        if (isPicture)
            bytes = decodePng(bytes);
        ReadScenario read = ScenarioReader::read(bytes, overrides);
        for (QString& warning : read.warnings)
            warning = InputError(name, warning).message();
        if (builtIn.isEmpty())
            read.scenario = isPicture ? withoutFilmPaths(std::move(read.scenario))
                                      : withFilmPathsResolvedFrom(std::move(read.scenario), source);
        using Origin = Opened::Origin;
        return {std::move(read.scenario), read.warnings,
                !builtIn.isEmpty() ? Origin::BuiltIn
                : isPicture        ? Origin::Picture
                                   : Origin::File};
    } catch (const InputError& error) {
        throw InputError(name, error.message());
    }
}

Scenario ScenarioFiles::openingOf(const SceneDescription& scene)
{
    if (QFile own(QStringLiteral(":/openings/%1.json").arg(scene.key())); own.open(QIODevice::ReadOnly))
        return ScenarioReader::read(own.readAll()).scenario;
    return scene.openingStart.isEmpty() ? Scenario{Experiment::of(scene)}
                                        : ScenarioReader::read(startFile(scene.openingStart)).scenario;
}

QByteArray ScenarioFiles::readFile(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw InputError(tr("That is a folder, not a scenario file."));
    if (!file.exists() && !QFileInfo(path).suffix().isEmpty())
        throw InputError(tr("There is no such file."));
    if (!file.exists()) {
        throw InputError(
            tr("There is no such file, scene or lesson. Did you mean “%1”? The scenes are %2; "
               "carom lessons lists the lessons.")
                .arg(nearestName(path, sceneKeys() + lessonNames() + startNames()), sceneKeys().join(", ")));
    }
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(tr("The file cannot be read: %1").arg(file.errorString()));
    JsonSource::checkSize(file.size());
    // A pipe has no size, so it is read in pieces.
    constexpr qint64 piece = 1 << 20;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        JsonSource::checkSize(bytes.size());
    }
    if (bytes.startsWith("%PDF") || bytes.startsWith("<?xml") || bytes.startsWith("\xFF\xD8"))
        throw InputError(tr("Only scenario files and PNG pictures exported by Carom can be opened."));
    return bytes;
}

} // namespace carom
