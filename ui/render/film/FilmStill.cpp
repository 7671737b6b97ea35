#include "ui/render/film/FilmStill.h"

#include "physics/model/films/FilmReplay.h"
#include "physics/model/films/FrameReader.h"
#include "physics/model/text/Errors.h"
#include "ui/render/film/FilmPainter.h"

namespace carom {

bool paintFilmStill(QPainter& painter, const QRectF& area, const DrawStyle& style, const Measurements& measurements,
                    const Run& run)
{
    const FilmRecord* film = FilmReplay::filmOf(measurements);
    if (!film || !film->isShown)
        return false;
    Seconds time = FilmReplay::frameTimeAt(measurements, run.time());
    QImage frame;
    try {
        const std::vector<Seconds> times = finish(FrameReader::timesOf(film->path));
        time = std::ranges::min(times, {}, [time](Seconds own) { return std::abs(own - time); });
        FrameReader reader(film->path);
        while (!reader.stepTowards(time)) {}
        frame = imageOf(reader.picture(limitedTo(reader.pictureSize(), 1920 * 1080)));
    } catch (const InputError&) {
        return false;
    }
    const FilmPainter picture(painter, area, film->size, style);
    picture.drawFrame(frame);
    picture.drawReplay(*film, FilmReplay::frameTimeAt(measurements, 0), time,
                       FilmReplay().modelIn(time, run.experiment(), measurements));
    return true;
}

} // namespace carom
