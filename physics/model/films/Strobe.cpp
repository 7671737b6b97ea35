#include "physics/model/films/Strobe.h"

#include "physics/model/films/MediaFile.h"
#include "physics/model/films/MediaReader.h"
#include "physics/model/text/Errors.h"

namespace carom {
namespace {

/// So many frames from one flash to the next that a body at its faster speeds moves by about its own length.
int framesPerFlashOf(const FilmRecord& record, const std::vector<FilmPoint>& points)
{
    std::vector<double> steps;
    for (const FilmBody& body : record.bodies) {
        for (std::size_t index = 1; index < body.points.size(); ++index) {
            const FilmPoint& point = body.points[index];
            const double step = length(point.steady - body.points[index - 1].steady) * record.period
                                / (point.taken - body.points[index - 1].taken) / (2 * body.reach());
            if (step > 0.01 && point.taken >= points.front().taken && point.taken <= points.back().taken)
                steps.push_back(step);
        }
    }
    const double frames = (points.back().taken - points.front().taken) / record.period;
    constexpr double fewestFlashes = 4;
    constexpr double mostFlashes = 80;
    const double apart = 1 / std::max(0.01, tracking::quantile(steps, 0.6));
    return static_cast<int>(
        std::ceil(std::clamp(std::max(frames / mostFlashes, std::min(apart, frames / fewestFlashes)), 1.0,
                             double{Strobe::maxFramesPerFlash})));
}

/// Sets bodies into a picture, as several exposures of one photograph do. Where they overlap, each shows through the
/// others.
struct MultipleExposure {
    tracking::Picture picture;
    tracking::Raster<float> weights; ///< Of the bodies that each pixel holds.

    /// All lengths are in the pictures' pixels.
    void add(const tracking::Picture& frame, Vec2 from, Vec2 to, Vec2 halfSize, bool isRound)
    {
        using tracking::Cell;
        const double soft = 2 + 0.2 * std::min(halfSize.x, halfSize.y);
        const Cell reach = Cell::nearest(
            {std::min<double>(halfSize.x + soft, frame.width), std::min<double>(halfSize.y + soft, frame.height)});
        for (Cell offset = {0, -reach.y}; offset.y <= reach.y; ++offset.y) {
            for (offset.x = -reach.x; offset.x <= reach.x; ++offset.x) {
                const Cell source = Cell::nearest(from) + offset;
                const Cell target = Cell::nearest(to) + offset;
                const double outside = isRound
                                           ? length(offset.centre()) - halfSize.x
                                           : std::max(std::abs(offset.x) - halfSize.x, std::abs(offset.y) - halfSize.y);
                if (outside >= soft || !frame.contains(source) || !picture.contains(target))
                    continue;
                // The soft rim is mostly the room, which must not cover another body.
                constexpr float ofRim = 0.02F;
                const float weight = outside > 0 ? ofRim : 1;
                const double share = std::min(1.0, 1 - outside / soft) * weight / (weights[target] += weight);
                for (std::uint8_t tracking::Pixel::*channel :
                     {&tracking::Pixel::red, &tracking::Pixel::green, &tracking::Pixel::blue})
                    picture[target].*channel = static_cast<std::uint8_t>(std::lround(
                        picture[target].*channel + share * (frame[source].*channel - picture[target].*channel)));
            }
        }
    }
};

} // namespace

Job<Strobe> Strobe::exposing(const FilmRecord& record, Range time, std::optional<int> framesPerFlash)
{
    // The body that is seen longest sets the flashes.
    std::vector<FilmPoint> points;
    for (const FilmBody& body : record.bodies) {
        std::vector<FilmPoint> own = body.points;
        std::erase_if(own, [&](const FilmPoint& point) { return !time.contains(record.timeOf(point)); });
        points = own.size() > points.size() ? own : points;
    }
    points = points.empty() ? record.bodies.front().points : points;
    const int frames = framesPerFlash.value_or(framesPerFlashOf(record, points));
    const Seconds step = frames * record.period;
    std::vector<FilmPoint> flashes = {points.front()};
    for (const FilmPoint& point : points) {
        if (std::abs(std::remainder(point.taken - points.front().taken, step)) < record.period / 2
            && point.taken - flashes.back().taken > step / 2)
            flashes.push_back(point);
    }
    Strobe strobe = {{}, record, frames, step * record.pace(), std::vector<std::vector<Vec2>>(record.bodies.size())};
    // A small film is enlarged, so that the bodies are set in to a fraction of its pixels.
    const QSize size =
        QSize(qRound(record.size.x), qRound(record.size.y)).scaled(1600, 1600, Qt::KeepAspectRatio).expandedTo({1, 1});

    return [strobe = std::move(strobe), flashes, size, reader = std::shared_ptr(MediaReader::open(record.path)),
            exposure = MultipleExposure(), done = std::size_t{0}](double& progress) mutable -> std::optional<Strobe> {
        if (done == flashes.size()) {
            strobe.picture = std::move(exposure.picture);
            return std::move(strobe);
        }
        const Seconds shown = flashes[done].seen.time;
        const std::optional<MediaReader::Reply> reply =
            reader->poll({MediaReader::Request::Kind::FrameAt, size, shown});
        if (!reply)
            return std::nullopt;
        if (reply->hasEnded)
            throw InputError(MediaFile::noFrames());
        const tracking::Picture& frame = reply->picture;
        if (done == 0)
            exposure = {frame, {frame.width, frame.height}};
        const double zoom = size.width() / strobe.record.size.x;
        for (std::size_t index = 0; index < strobe.record.bodies.size(); ++index) {
            const FilmBody& body = strobe.record.bodies[index];
            const FilmPoint* point = body.pointAt(shown);
            if (!point)
                continue;
            const Vec2 centre = point->steady + flashes.front().seen.position - flashes.front().steady;
            // A body at rest is set in once, or it would outweigh all that passes its place.
            if (!strobe.centres[index].empty() && length(centre - strobe.centres[index].back()) < body.radius / 20)
                continue;
            exposure.add(frame, zoom * point->seen.position, zoom * centre,
                         zoom * (body.isRound() ? Vec2{body.radius, body.radius} : body.halfSize), body.isRound());
            strobe.centres[index].push_back(centre);
        }
        progress = static_cast<double>(++done) / static_cast<double>(flashes.size());
        return std::nullopt;
    };
}

} // namespace carom
