#include "ui/export/ScenarioFiles.h"

#include "physics/model/Errors.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace carom {
namespace {

/// The scenario is in the text chunks "carom", "carom-2", "carom-3", …, because libpng drops one of over 8 MB.
constexpr qsizetype longestChunk = 4'000'000;

QString chunkName(qsizetype index)
{
    return index == 0 ? QStringLiteral("carom") : QStringLiteral("carom-%1").arg(index + 1);
}

/// The same JSON in printable ASCII without spaces, because QImageReader tidies white space in what it reads.
QString packed(const QByteArray& json)
{
    QString text;
    bool isInString = false;
    bool isEscaped = false;
    for (const QChar character : QString::fromUtf8(json)) {
        if (character.unicode() > u' ' && character.unicode() <= u'~')
            text += character;
        else if (isInString)
            text += QStringLiteral("\\u%1").arg(static_cast<int>(character.unicode()), 4, 16, QChar(u'0'));
        isInString ^= character == u'"' && !isEscaped;
        isEscaped = character == u'\\' && !isEscaped;
    }
    return text;
}

QByteArray builtInFile(const QString& name)
{
    const SceneDescription* scene = findScene(name);
    return scene ? writeScenario({Experiment::of(*scene)}) : lessonFile(name);
}

} // namespace

ScenarioFiles::Opened ScenarioFiles::open(const QString& source, const QStringList& overrides)
{
    const QString name = QDir::toNativeSeparators(source);
    try {
        const QFileInfo file(source);
        const QByteArray builtIn = file.exists() && !file.isDir() ? QByteArray() : builtInFile(source);
        QByteArray bytes = builtIn.isEmpty() ? readFile(source) : builtIn;
        const bool isPicture = bytes.startsWith("\x89PNG");
        if (isPicture)
            bytes = scenarioInPng(bytes);
        ReadScenario read = ScenarioReader::read(bytes, overrides);
        for (QString& warning : read.warnings)
            warning = InputError(name, warning).message();
        using Origin = Opened::Origin;
        return {std::move(read.scenario), read.warnings,
                !builtIn.isEmpty() ? Origin::BuiltIn
                : isPicture        ? Origin::Picture
                                   : Origin::File};
    } catch (const InputError& error) {
        throw InputError(name, error.message());
    }
}

QByteArray ScenarioFiles::readFile(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw InputError(tr("That is a folder, not a scenario file."));
    if (!file.exists() && !QFileInfo(path).suffix().isEmpty())
        throw InputError(tr("There is no such file."));
    if (!file.exists()) {
        throw InputError(tr("There is no such file, scene or lesson. Did you mean “%1”? The scenes are %2; "
                            "carom lessons lists the lessons.")
                             .arg(nearestName(path, sceneKeys() + lessonNames()), sceneKeys().join(", ")));
    }
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(tr("The file cannot be read: %1").arg(file.errorString()));
    JsonText::checkSize(file.size());
    // A pipe has no size, so it is read in pieces.
    constexpr qint64 piece = 1 << 20;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        JsonText::checkSize(bytes.size());
    }
    if (bytes.startsWith("%PDF") || bytes.startsWith("<?xml") || bytes.startsWith("\xFF\xD8"))
        throw InputError(tr("Only scenario files and PNG pictures exported by Carom can be opened."));
    return bytes;
}

QByteArray ScenarioFiles::scenarioInPng(const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "png");
    QString text;
    for (qsizetype index = 0; reader.textKeys().contains(chunkName(index)); ++index)
        text += reader.text(chunkName(index));
    if (text.isEmpty())
        throw InputError(tr(
            "This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that."));
    return text.toUtf8();
}

QByteArray ScenarioFiles::pngWithScenario(QImage image, const Scenario& scenario)
{
    const QString text = packed(writeScenario(scenario));
    for (qsizetype index = 0; index * longestChunk < text.size(); ++index)
        image.setText(chunkName(index), text.mid(index * longestChunk, longestChunk));
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw Failure(tr("The picture could not be encoded as PNG."));
    return buffer.data();
}

} // namespace carom
