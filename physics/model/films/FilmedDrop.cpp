#include "physics/model/films/FilmedDrop.h"

#include "physics/model/films/PerspectiveFit.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// The line along which the path bends, in flight and at the impacts alike.
Vec2 bendingAxisOf(const std::vector<FilmPoint>& points)
{
    std::vector<Vec2> bends;
    for (const std::size_t lag : {2, 6, 18}) {
        for (std::size_t index = lag; index + lag < points.size(); ++index) {
            const FilmPoint& before = points[index - lag];
            const FilmPoint& after = points[index + lag];
            const double share = (points[index].taken - before.taken) / (after.taken - before.taken);
            bends.push_back(before.steady + share * (after.steady - before.steady) - points[index].steady);
        }
    }
    return FilmFit::axisOf(bends);
}

/// The direction of the ball's acceleration. In each flight its place across `up` is a + b t + c h, where c is the tilt
/// of `up`. A bounce may change b.
Vec2 untilted(Vec2 up, const std::vector<FilmPoint>& points, const FoundFlights& found)
{
    const Vec2 across = {-up.y, up.x};
    std::vector<Vec2> rests;
    for (const Flight& flight : found.flights) {
        std::vector<Vec2> heights;
        std::vector<Vec2> sideways;
        for (const Vec2 sample : samplesIn(found.samples, flight.time)) {
            const Vec2 place = std::ranges::lower_bound(points, sample.x, {}, &FilmPoint::taken)->steady;
            heights.push_back({sample.x, dot(place, up)});
            sideways.push_back({sample.x, dot(place, across)});
        }
        const Line heightTrend = Line::through(heights);
        const Line sidewaysTrend = Line::through(sideways);
        for (std::size_t index = 0; index < heights.size(); ++index)
            rests.push_back({heights[index].y - heightTrend.at(heights[index].x),
                             sideways[index].y - sidewaysTrend.at(sideways[index].x)});
    }
    return unit(up + Line::through(rests).slope * across);
}

/// In pixels along the record's axis, against the times at which the frames were taken.
std::vector<Vec2> seenHeightsOf(const FilmRecord& record)
{
    std::vector<Vec2> heights;
    for (const FilmPoint& point : record.bodies.front().points)
        heights.push_back({point.taken, record.pixelsAlong(0, point)});
    return heights;
}

/// The likeliest flights along any of these directions, of which the record is given the one that they lie along.
std::optional<FoundFlights> flightsAlong(std::initializer_list<Vec2> ups, FilmRecord& record)
{
    std::optional<FoundFlights> best;
    Vec2 bestUp = *ups.begin();
    for (const Vec2 up : ups) {
        record.axes = {up};
        const std::vector<Vec2> heights = seenHeightsOf(record);
        for (FoundFlights& found : findFlights(heights, noiseOf(heights), FloorKind::Drifting)) {
            if (!best || found.merit() > best->merit()) {
                best = std::move(found);
                bestUp = up;
            }
        }
    }
    record.axes = {bestUp};
    return best;
}

/// Whether the ball comes down from above `least` and leaves the floor again at once, at whatever pace.
bool holdsBounce(Samples heights, double floor, double least)
{
    double top = 0;
    Seconds leftTop = 0;
    Seconds landed = 0;
    bool isDown = false;
    for (const auto [time, value] : heights) {
        const double height = value - floor;
        if (isDown && height > 0.2 * top) {
            // Even if its rise is eight times as slow as its fall, it is near the floor for less time than this.
            if (time - landed < 2 * (landed - leftTop))
                return true;
            isDown = false;
            top = 0;
        }
        top = std::max(top, height);
        leftTop = height > 0.85 * top ? time : leftTop;
        landed = isDown ? landed : time;
        isDown = isDown || (top > least && height < 0.15 * top);
    }
    return false;
}

/// Only a camera's usual rates are taken, so that g remains a check of the scale.
std::optional<double> slowMotionRateOf(const FilmRecord& record, const FittedDrop& drop)
{
    const double speedUp = std::sqrt(standardGravity / drop.gravity.value);
    for (const double rate : {50, 60, 100, 120, 200, 240, 300, 480, 960}) {
        if (speedUp > 1.5 && std::abs(speedUp / record.period / rate - 1) < 0.07)
            return rate;
    }
    return std::nullopt;
}

/// Corrected heights hold only for the flights that the correction was found from.
FilmFit fitHeights(const FilmRecord& record, FitRequest request)
{
    if (const std::vector<FilmPerspective::Knot>& knots = record.perspective.knots; !knots.empty()) {
        request.from = (knots.front().taken - 1.5 * record.period) * record.pace();
        request.to = (knots.back().taken + record.period / 2) * record.pace();
    }
    return FilmFit::alongAxes(record, request);
}

/// Adds what the fit shows of the film. The flights were seen to go on until `end`.
FilmFit concluded(FilmFit found, Seconds end)
{
    FilmRecord record = found.record();
    const FittedDrop drop = std::get<FittedDrop>(found.fit.motion);
    record.axes = {drop.upward * record.axes.front()};
    if (drop.others.empty()) {
        std::vector<Vec2> heights = found.measurements.series.front().points.all();
        for (Vec2& point : heights)
            point.y *= drop.upward;
        const Range fitted = {found.fit.window.low, std::max(found.fit.window.high, end * record.pace())};
        for (const Range part : {Range{-maxMeasuredValue, fitted.low}, Range{fitted.high, maxMeasuredValue}})
            record.hasUnusedBounces |=
                holdsBounce(samplesIn(heights, part), drop.upward * drop.floor, drop.height.value / 5);
    }
    if (!record.metresPerPixel)
        record.metresPerPixelFromGravity = standardGravity / drop.modelGravity;
    else if (!record.rate)
        record.rateFromGravity = slowMotionRateOf(record, drop);
    if (record.rateFromGravity || drop.upward < 0)
        return fitHeights(record, found.fit.request);
    // The table is the same, so only the notes change.
    found.fit.notes.resize(found.fit.notes.size() - found.measurements.sourceNotes().size());
    found.measurements.film = SharedFilm(std::move(record));
    found.fit.notes += found.measurements.sourceNotes();
    return found;
}

} // namespace

Job<FilmFit> fittingFilmedDrop(FilmRecord record, const FitRequest& request)
{
    const std::vector<FilmPoint>& points = record.bodies.front().points;
    const Vec2 bent = bendingAxisOf(points);
    const Vec2 likelyUp = bent.y > 0 ? -bent : bent;
    std::optional<FoundFlights> flights = flightsAlong({likelyUp, -likelyUp}, record);
    if (flights)
        flights = flightsAlong({untilted(record.axes.front(), points, *flights)}, record);
    const Seconds end = flights ? flights->samples.back().x : 0;
    return andThen<FilmFit>(
        fittingPerspective(flights.value_or(FoundFlights())), [=](FilmPerspective perspective) -> Job<FilmFit> {
            return [=, own = record](double& /*progress*/) mutable -> std::optional<FilmFit> {
                own.perspective = std::exchange(perspective, {.doubt = perspective.doubt});
                try {
                    FilmFit found = fitHeights(own, request);
                    if (own.perspective.knots.empty() || std::get<FittedDrop>(found.fit.motion).upward > 0)
                        return concluded(std::move(found), end);
                } catch (const InputError&) {
                    if (own.perspective.knots.empty())
                        throw;
                }
                return std::nullopt; // The next step fits the heights as they were seen.
            };
        });
}

} // namespace carom
