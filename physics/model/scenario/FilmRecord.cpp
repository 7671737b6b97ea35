#include "physics/model/scenario/FilmRecord.h"

#include "physics/model/text/NumberFormat.h"

#include <algorithm>

namespace carom {

const FilmPoint& FilmBody::nearest(Seconds time) const
{
    const auto next =
        std::ranges::lower_bound(points, time, {}, [](const FilmPoint& point) { return point.seen.time; });
    const bool isEarlierNearer =
        next == points.end() || (next != points.begin() && time - next[-1].seen.time <= next->seen.time - time);
    return isEarlierNearer ? next[-1] : *next;
}

const FilmPoint* FilmBody::pointAt(Seconds time) const
{
    return !points.empty() && std::abs(nearest(time).seen.time - time) < sameFrameTolerance ? &nearest(time) : nullptr;
}

void FilmBody::correct(const FilmMark& mark)
{
    remove(mark.time);
    std::erase_if(deleted, [&](Seconds time) { return std::abs(time - mark.time) < sameFrameTolerance; });
    corrections.push_back(mark);
}

void FilmBody::remove(Seconds time)
{
    const auto isThen = [time](const FilmMark& mark) { return std::abs(mark.time - time) < sameFrameTolerance; };
    std::erase_if(corrections, isThen);
    if (std::erase_if(points, [&](const FilmPoint& point) { return isThen(point.seen); }) > 0)
        deleted.push_back(time);
}

double FilmRecord::pace() const
{
    const std::optional<double> known = rate ? rate : rateFromGravity;
    return known && period > 0 ? 1 / (*known * period) : 1;
}

double FilmRecord::valueOf(std::size_t series, Vec2 steady) const
{
    const Vec2 axis = axes[series];
    const Vec2 corner = {axis.x < -0.5 ? size.x : 0, axis.y > 0.5 ? 0 : size.y};
    return dot(steady - corner, axis) * metresPerPixel.value_or(1);
}

QStringList FilmRecord::notes() const
{
    QStringList notes;
    if (metresPerPixelFromGravity)
        notes.append(tr("The scale was taken from g = 9.81 m/s², which makes the picture %1 m high. If that is wrong, "
                        "the film is in slow motion, or the body does not fall freely.")
                         .arg(formatValue(*metresPerPixelFromGravity * size.y, 2)));
    if (rateFromGravity)
        notes.append(tr("The film seems to be in slow motion. Its rate was taken from the scale and from g: %1 frames "
                        "a second. If the body does not fall freely, give the true rate.")
                         .arg(formatPlain(*rateFromGravity)));
    if (hasRepeatedFrames)
        notes.append(tr("Frames that repeat the one before were left out."));
    if (hasUnevenStamps)
        notes.append(tr("The film’s time stamps do not match the motion, so the frames were put on an even clock."));
    if (isCutOff)
        notes.append(tr("The file is cut off or damaged, so only a part of it was used."));
    return notes;
}

} // namespace carom
