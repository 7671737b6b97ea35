#include "physics/model/scenario/FilmRecord.h"

#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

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

FilmPerspective::Knot FilmPerspective::at(Seconds taken) const
{
    const auto next = std::ranges::upper_bound(knots, taken, {}, &Knot::taken);
    if (next == knots.begin() || next == knots.end())
        return next == knots.begin() ? knots.front() : knots.back();
    const double share = (taken - next[-1].taken) / (next->taken - next[-1].taken);
    return {taken, std::lerp(next[-1].floor, next->floor, share), std::lerp(next[-1].scale, next->scale, share)};
}

// Both denominators are kept from zero, which they would reach far above or below the fitted flights.
double FilmPerspective::corrected(Seconds taken, double seen) const
{
    if (knots.empty())
        return seen;
    const Knot knot = at(taken);
    const double apparent = (seen - knot.floor) / knot.scale;
    return knots.front().floor + apparent / std::max(0.2, 1 + convergence * apparent);
}

double FilmPerspective::distorted(Seconds taken, double corrected) const
{
    if (knots.empty())
        return corrected;
    const Knot knot = at(taken);
    const double height = corrected - knots.front().floor;
    return knot.floor + knot.scale * height / std::max(0.2, 1 - convergence * height);
}

double FilmRecord::pace() const
{
    const std::optional<double> known = rate ? rate : rateFromGravity;
    return known && period > 0 ? 1 / (*known * period) : 1;
}

double FilmRecord::pixelsAlong(std::size_t series, const FilmPoint& point) const
{
    const Vec2 axis = axes[series];
    const Vec2 corner = {axis.x < -0.5 ? size.x : 0, axis.y > 0.5 ? 0 : size.y};
    return dot(point.steady - corner, axis);
}

double FilmRecord::valueOf(std::size_t series, const FilmPoint& point) const
{
    return perspective.corrected(point.taken, pixelsAlong(series, point)) * metresPerPixel.value_or(1);
}

QStringList FilmRecord::notes() const
{
    QStringList notes;
    if (hasUnusedBounces)
        notes.append(tr("The ball also bounces in a part of the film that does not match the rest, and that part was "
                        "left out. Slow motion may begin or end there, or the ball may be out of sight."));
    if (!perspective.knots.empty())
        notes.append(tr("The ball’s distance from the camera changes, so its heights were corrected for perspective. e "
                        "rests mainly on the times of the flights."));
    if (metresPerPixelFromGravity)
        notes.append(tr("Assuming g = 9.81 m/s² makes the picture %1 m high. If that is wrong, "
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

SourceErrors SourceErrors::of(const Measurements& measurements)
{
    const FilmRecord* film = measurements.film.get();
    if (!film || film->isOfSound())
        return {};
    // As a body passes other backgrounds, lights and neighbours, its edge seems to shift by about half a per cent of
    // its radius. Compression holds such an error from frame to frame.
    constexpr double shareOfRadius = 0.005;
    const double radius = std::max(film->bodies.front().radius, film->bodies.back().radius);
    return {std::hypot(film->trackingDoubt, film->perspective.doubt),
            shareOfRadius * radius * film->metresPerPixel.value_or(1)};
}

} // namespace carom
