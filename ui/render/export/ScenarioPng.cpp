#include "ui/render/export/ScenarioPng.h"

#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/text/Errors.h"

#include <QBuffer>
#include <QImageReader>

namespace carom {
namespace {

/// The scenario is in the text chunks "carom", "carom-2", "carom-3", …, because libpng drops one of over 8 MB.
constexpr qsizetype maxChunkSize = 4'000'000;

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

/// `source` is a QImageReader or a QImage.
template <typename Source>
QString joinedChunks(const Source& source)
{
    QString text;
    for (qsizetype index = 0; source.textKeys().contains(chunkName(index)); ++index)
        text += source.text(chunkName(index));
    return text;
}

} // namespace

QByteArray ScenarioPng::scenarioIn(const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "png");
    QString text = joinedChunks(reader);
    if (text.isEmpty()) {
        // Image programs may move text behind the pixels, where only decoding finds it. Scaling saves the memory.
        reader.setScaledSize({1, 1});
        const QImage image = reader.read();
        if (image.isNull())
            throw InputError(tr("The picture cannot be read: it is damaged, incomplete or too large."));
        text = joinedChunks(image);
    }
    if (text.isEmpty())
        throw InputError(tr(
            "This picture carries no experiment. Only a PNG as Carom exported it does; editing it may remove that."));
    return text.toUtf8();
}

QByteArray ScenarioPng::encode(QImage image, const Scenario& scenario)
{
    const QString text = packed(writeScenario(withoutFilmPaths(scenario)));
    for (qsizetype index = 0; index * maxChunkSize < text.size(); ++index)
        image.setText(chunkName(index), text.mid(index * maxChunkSize, maxChunkSize));
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw Failure(tr("The picture could not be encoded as PNG."));
    return buffer.data();
}

} // namespace carom
