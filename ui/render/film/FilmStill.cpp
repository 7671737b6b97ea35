#include "ui/render/film/FilmStill.h"

#include "physics/model/films/FilmReplay.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/films/MediaReader.h"
#include "physics/model/text/Errors.h"
#include "ui/render/film/FilmPainter.h"

#include <QFileInfo>

namespace carom {

std::optional<FilmStill::Source> FilmStill::sourceOf(const Measurements& measurements, const Run& run)
{
    const FilmRecord* film = FilmReplay::filmOf(measurements);
    if (!film || !film->isShown)
        return std::nullopt;
    return Source{film->path, QFileInfo(film->path).lastModified(), FilmReplay::frameTimeAt(measurements, run.time())};
}

Job<FilmStill> FilmStill::fetching(const Measurements& measurements, const Run& run)
{
    using Kind = MediaReader::Request::Kind;
    const std::optional<Source> source = sourceOf(measurements, run);
    if (!source)
        return nullptr;
    FilmStill still;
    still.m_source = *source;
    return
        [still, reader = std::shared_ptr(MediaReader::open(source->path)),
         request = MediaReader::Request{Kind::FrameTimes}](double& /*progress*/) mutable -> std::optional<FilmStill> {
            const std::optional<MediaReader::Reply> reply = reader->poll(request);
            if (!reply)
                return std::nullopt;
            if (request.kind == Kind::FrameAt) {
                still.m_frameTime = request.time;
                still.m_frame = imageOf(reply->picture);
                return still;
            }
            const auto distanceOf = [&still](Seconds time) { return std::abs(time - still.m_source.time); };
            request = {Kind::FrameAt, limitedTo(reply->pictureSize, 1920 * 1080),
                       std::ranges::min(reply->frameTimes, {}, distanceOf)};
            return std::nullopt;
        };
}

FilmStill& FilmStill::kept()
{
    static FilmStill still;
    return still;
}

void FilmStill::keep(FilmStill still)
{
    kept() = std::move(still);
}

bool FilmStill::paint(QPainter& painter, const QRectF& area, const DrawStyle& style, const Measurements& measurements,
                      const Run& run)
{
    const std::optional<Source> source = sourceOf(measurements, run);
    if (!source)
        return false;
    try {
        if (kept().m_frame.isNull() || kept().m_source != *source)
            keep(finish(fetching(measurements, run)));
    } catch (const InputError&) {
        return false;
    }
    const FilmRecord& film = *FilmReplay::filmOf(measurements);
    const Seconds time = kept().m_frameTime;
    const FilmPainter picture(painter, area, film.size, style);
    picture.drawFrame(kept().m_frame);
    picture.drawReplay(film, FilmReplay::frameTimeAt(measurements, 0), time,
                       FilmReplay().modelIn(time, run.experiment(), measurements));
    return true;
}

} // namespace carom
