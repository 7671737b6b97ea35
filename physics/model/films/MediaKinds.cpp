// The parts of MediaFile that need no decoder, and what stands in for the rest in a build without one.

#include "physics/model/films/MediaFile.h"
#include "physics/model/text/Errors.h"

#include <QFileInfo>

namespace carom {

QStringList MediaFile::suffixes()
{
    return {"mp4", "mov", "m4v", "3gp", "webm", "mkv", "avi", "ogv",  "mts", "mpg",
            "wmv", "wav", "m4a", "mp3", "aac",  "ogg", "oga", "opus", "flac"};
}

bool MediaFile::isMedia(const QString& path)
{
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(12);
    return suffixes().contains(info.suffix().toLower()) || start.mid(4, 4) == "ftyp"
           || start.startsWith("\x1A\x45\xDF\xA3") || start.startsWith("OggS")
           || (start.startsWith("RIFF") && (start.endsWith("AVI ") || start.endsWith("WAVE")));
}

QSize limitedTo(QSize size, double pixels)
{
    const double factor = std::min(1.0, std::sqrt(pixels / size.width() / size.height()));
    return (size * factor).expandedTo({1, 1});
}

#ifndef CAROM_HAS_FFMPEG

struct MediaFile::Decoder {};

MediaFile::MediaFile(const QString& /*path*/, Stream /*stream*/)
{
    throw InputError(tr("This copy of Carom was built without FFmpeg, so it cannot read films or sounds."));
}

MediaFile::~MediaFile() = default;

bool MediaFile::isSupported()
{
    return false;
}
bool MediaFile::has(Stream /*stream*/) const
{
    return false;
}
QSize MediaFile::pictureSize() const
{
    return {};
}
double MediaFile::progress() const
{
    return 0;
}
bool MediaFile::isCutOff() const
{
    return false;
}
std::optional<Seconds> MediaFile::skipFrame()
{
    return {};
}
std::optional<Seconds> MediaFile::nextFrame()
{
    return {};
}
tracking::Picture MediaFile::picture(QSize /*size*/)
{
    return {};
}
void MediaFile::seek(Seconds /*time*/) {}
std::optional<std::vector<float>> MediaFile::nextSamples(int /*rate*/)
{
    return {};
}

#endif

} // namespace carom
