#include "physics/model/films/FilmFit.h"

#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// The record's axes must be set.
FilmFit fitAlongAxes(const FilmRecord& record, const FitRequest& request)
{
    Measurements measurements = {.fit = request, .film = SharedFilm(record)};
    for (std::size_t series = 0; series < record.axes.size(); ++series) {
        std::vector<Vec2> points;
        for (const FilmPoint& point : record.bodies[record.bodyOf(series)].points)
            points.push_back({record.timeOf(point), record.valueOf(series, point.steady)});
        measurements.series.push_back({translated(request.experiment->roles[series].title),
                                       record.metresPerPixel ? "m" : "px", MeasuredPoints(std::move(points))});
    }
    Fit fit = Fit::of(measurements, request);
    return {std::move(measurements), std::move(fit)};
}

std::span<const FilmPoint> filmPointsIn(const FilmRecord& record, const FilmBody& body, Range time)
{
    const auto timeOf = [&](const FilmPoint& point) { return record.timeOf(point); };
    return {std::ranges::lower_bound(body.points, time.low, {}, timeOf),
            std::ranges::upper_bound(body.points, time.high, {}, timeOf)};
}

/// The line along which the vectors mostly lie. A long one counts for no more than most of them do.
Vec2 principalAxisOf(const std::vector<Vec2>& vectors)
{
    std::vector<double> lengths;
    for (const Vec2 vector : vectors) {
        if (length(vector) > 1)
            lengths.push_back(length(vector));
    }
    const double cap = 1 + medianOf(std::move(lengths));
    // With their angles doubled, opposite vectors add up.
    Vec2 sum;
    for (const Vec2 vector : vectors) {
        const Vec2 capped = vector * (cap / std::max(cap, length(vector)));
        sum += {capped.x * capped.x - capped.y * capped.y, 2 * capped.x * capped.y};
    }
    const double angle = std::atan2(sum.y, sum.x) / 2;
    return {std::cos(angle), std::sin(angle)};
}

/// The direction of the ball's acceleration. Its place across `up` is a + b t + c h, where c is the tilt of `up`.
Vec2 untilted(Vec2 up, std::span<const FilmPoint> points)
{
    const Vec2 across = {-up.y, up.x};
    std::vector<Vec2> heights;
    std::vector<Vec2> sideways;
    for (const FilmPoint& point : points) {
        heights.push_back({point.taken, dot(point.steady, up)});
        sideways.push_back({point.taken, dot(point.steady, across)});
    }
    const Line heightTrend = Line::through(heights);
    const Line sidewaysTrend = Line::through(sideways);
    std::vector<Vec2> rests;
    for (std::size_t index = 0; index < points.size(); ++index)
        rests.push_back({heights[index].y - heightTrend.at(heights[index].x),
                         sideways[index].y - sidewaysTrend.at(sideways[index].x)});
    return unit(up + Line::through(rests).slope * across);
}

/// The ball may fall in any direction of the picture.
FilmFit fitFilmedDrop(FilmRecord record, const FitRequest& request)
{
    const std::vector<FilmPoint> points = record.bodies.front().points;
    std::vector<Vec2> bends;
    for (const std::size_t lag : {2, 6, 18}) {
        for (std::size_t index = lag; index + lag < points.size(); ++index) {
            const FilmPoint& before = points[index - lag];
            const FilmPoint& after = points[index + lag];
            const double share = (points[index].taken - before.taken) / (after.taken - before.taken);
            bends.push_back(before.steady + share * (after.steady - before.steady) - points[index].steady);
        }
    }
    std::optional<FilmFit> best;
    std::exception_ptr refusal;
    const auto misfitOf = [](const Fit& fit) { return fit.rms / std::pow(static_cast<double>(fit.points), 2); };
    const auto tryAxis = [&](Vec2 axis) {
        record.axes = {axis};
        try {
            FilmFit own = fitAlongAxes(record, request);
            if (!best || misfitOf(own.fit) < misfitOf(best->fit))
                best = std::move(own);
        } catch (const InputError&) {
            refusal = refusal ? refusal : std::current_exception();
        }
    };
    const Vec2 bent = principalAxisOf(bends);
    const Vec2 nearestEdge = std::abs(bent.y) > std::abs(bent.x) ? Vec2{0, -1} : Vec2{1, 0};
    tryAxis(bent);
    constexpr double nearlyUpright = 0.9; // A cosine.
    if (std::abs(dot(bent, nearestEdge)) > nearlyUpright)
        tryAxis(nearestEdge);
    if (!best)
        std::rethrow_exception(refusal);
    tryAxis(untilted(best->record().axes.front(), filmPointsIn(record, record.bodies.front(), best->fit.window)));

    const FittedDrop& drop = std::get<FittedDrop>(best->fit.motion);
    record.axes = {drop.upward * best->record().axes.front()};
    if (!record.metresPerPixel) {
        record.metresPerPixelFromGravity = standardGravity / drop.modelGravity;
    } else if (!record.rate) {
        // Only a camera's usual rates are taken, so that g remains a check of the scale.
        const double speedUp = std::sqrt(standardGravity / drop.gravity.value);
        for (const double rate : {50, 60, 100, 120, 200, 240, 300, 480, 960}) {
            if (speedUp > 1.5 && std::abs(speedUp / record.period / rate - 1) < 0.07)
                record.rateFromGravity = rate;
        }
    }
    return fitAlongAxes(record, request);
}

Vec2 trackDirectionOf(const FilmRecord& record, Range time)
{
    std::vector<Vec2> ways;
    for (const FilmBody& body : record.bodies) {
        const std::span<const FilmPoint> points = filmPointsIn(record, body, time);
        const std::size_t lag = 1 + points.size() / 10;
        for (std::size_t index = lag; index < points.size(); ++index)
            ways.push_back(points[index].steady - points[index - lag].steady);
    }
    return principalAxisOf(ways);
}

/// How far the bodies move across the track relative to each other, as a share of how far they do so along it.
double sidewaysShareOf(const FilmFit& carts)
{
    const FilmRecord& record = carts.record();
    const Seconds impact = std::get<FittedCollision>(carts.fit.motion).time;
    double along = 0;
    double across = 0;
    for (const Range side : {Range{carts.fit.window.low, impact}, Range{impact, carts.fit.window.high}}) {
        Vec2 relative;
        for (const FilmBody& body : record.bodies) {
            const std::span<const FilmPoint> points = filmPointsIn(record, body, side);
            if (points.size() > 1)
                relative = (points.back().steady - points.front().steady) / (points.back().taken - points.front().taken)
                           - relative;
        }
        along += std::abs(dot(relative, record.axes.front()));
        across += std::abs(cross(relative, record.axes.front()));
    }
    return across / along;
}

FilmFit fitFilmedCarts(FilmRecord record, const FitRequest& request, double maxSidewaysShare)
{
    record.axes.assign(2, trackDirectionOf(record, {-maxMeasuredValue, maxMeasuredValue}));
    // A hand may have carried a cart across the picture, so the direction is taken again from the collision alone.
    record.axes.assign(2, trackDirectionOf(record, fitAlongAxes(record, request).fit.window));
    FilmFit carts = fitAlongAxes(record, request);
    if (!(sidewaysShareOf(carts) < maxSidewaysShare))
        throw InputError(FilmFit::tr("The bodies do not move along one line. Fit them as two pucks."));
    // One camera sees both, so their positions cannot count in opposite directions, as those of two sensors can.
    if (std::get<FittedCollision>(carts.fit.motion).secondDirection < 0)
        throw InputError(FilmFit::tr("No collision was found. The two bodies do not push each other apart."));
    return carts;
}

FilmFit fitFilmedPucks(FilmRecord record, const FitRequest& request)
{
    record.axes = {{1, 0}, {0, -1}, {1, 0}, {0, -1}};
    FilmFit pucks = fitAlongAxes(record, request);

    // In a glancing collision, e depends on the line of centres. Friction between the rims may turn the impulse away
    // from that line, but only if the pucks touch. Otherwise a trail lies beside its puck's centre.
    const ReplayedImpact& impact = std::get<ReplayedImpact>(pucks.fit.motion);
    Vec2 centres;
    for (std::size_t body = 0; body < 2; ++body) {
        const FilmPoint& last = filmPointsIn(record, record.bodies[body], {-maxMeasuredValue, impact.time}).back();
        centres = Vec2{record.valueOf(0, last.steady), record.valueOf(1, last.steady)}
                  + (impact.time - record.timeOf(last)) * impact.bodies[body].velocity - centres;
    }
    const Vec2 impulse = unit(impact.bodies[1].position - impact.bodies[0].position);
    const Vec2 closing = impact.bodies[0].velocity - impact.bodies[1].velocity;
    const double doubt = (1 + pucks.fit.restitution.value)
                         * std::abs(cross(unit(centres), impulse) * cross(closing, impulse) / dot(closing, impulse));
    const double touching = (record.bodies[0].radius + record.bodies[1].radius) * record.metresPerPixel.value_or(1);
    constexpr double harmless = 0.025;
    if (doubt > harmless && std::abs(length(centres) / touching - 1) > 0.1)
        throw InputError(FilmFit::tr("The pucks’ centres were not found well enough to give e. Film them from straight "
                                     "above, without strong shadows."));
    return pucks;
}

FilmFit fitFilmedPair(const FilmRecord& record, const std::vector<Kilograms>& masses)
{
    constexpr double onTrack = 0.03;
    const auto fitAs = [&](bool arePucks) {
        return arePucks ? fitFilmedPucks(record, {.experiment = &labExperiment("pucks"), .masses = masses})
                        : fitFilmedCarts(record, {.experiment = &labExperiment("carts"), .masses = masses}, onTrack);
    };
    const bool lookLikePucks = std::ranges::all_of(record.bodies, &FilmBody::hasRoundEdge);
    try {
        return fitAs(lookLikePucks);
    } catch (const InputError&) {
        return fitAs(!lookLikePucks);
    }
}

void checkTrust(const FilmFit& found)
{
    const FilmRecord& record = found.record();
    const Range window = found.fit.window;
    const double frames = (window.high - window.low) / (record.period * record.pace());
    for (const FilmBody& body : record.bodies) {
        constexpr double leastShareSeen = 0.5;
        if (static_cast<double>(filmPointsIn(record, body, window).size()) < leastShareSeen * frames)
            throw InputError(FilmFit::tr("A body was lost in too many frames, so its track cannot be trusted."));
    }
    constexpr double maxUncertainty = 0.04;
    if (found.fit.restitution.uncertainty > maxUncertainty)
        throw InputError(FilmFit::tr("The points scatter too much to give e. Film from nearer, with more light, or in "
                                     "slow motion."));
}

} // namespace

std::size_t FilmFit::bodyCountOf(const LabExperiment& experiment)
{
    return experiment.row == LabExperiment::Row::Instant ? std::min<std::size_t>(2, experiment.roles.size()) : 0;
}

FilmFit FilmFit::ofBodies(FilmRecord record, const LabExperiment* experiment, const std::vector<Kilograms>& masses)
{
    const std::size_t count = record.bodies.size();
    if (count == 0 || count > 2 || (experiment && bodyCountOf(*experiment) != count))
        throw InputError(experiment && bodyCountOf(*experiment) == 2 ? tr("This experiment needs two bodies.")
                                                                     : tr("This experiment needs one body."));
    for (const FilmBody& body : record.bodies) {
        if (body.points.size() < labExperiment("bounce").minPoints)
            throw InputError(tr("Nothing that moves could be followed from the point %1, %2 at %3 s. Choose the middle "
                                "of the body, in a frame where it is free and clear to see.")
                                 .arg(qRound(body.click.position.x))
                                 .arg(qRound(body.click.position.y))
                                 .arg(formatFixed(body.click.time, 2)));
    }
    record.rateFromGravity.reset();
    record.metresPerPixelFromGravity.reset();
    constexpr double nearlyHeadOn = 0.1;
    FilmFit found = count == 1    ? fitFilmedDrop(std::move(record), {.masses = masses})
                    : !experiment ? fitFilmedPair(record, masses)
                    : experiment->roles.size() == count
                        ? fitFilmedCarts(std::move(record), {.experiment = experiment, .masses = masses}, nearlyHeadOn)
                        : fitFilmedPucks(std::move(record), {.experiment = experiment, .masses = masses});
    checkTrust(found);
    return found;
}

FilmFit FilmFit::ofImpacts(FilmRecord record)
{
    const FitRequest request = {&labExperiment("impacts")};
    if (record.impacts.size() < request.experiment->minPoints)
        throw InputError(tr("No bouncing ball was heard. There must be four or more clear impacts, whose intervals "
                            "shrink by a steady factor."));
    std::vector<Vec2> points;
    for (const Seconds time : record.impacts)
        points.push_back({time, 0});
    Measurements measurements = {
        .series = {{translated(request.experiment->roles.front().title), "m", MeasuredPoints(std::move(points))}},
        .fit = request,
        .film = SharedFilm(std::move(record))};
    Fit fit = Fit::of(measurements, request);
    fit.findings.addMember("impacts", json::number(static_cast<double>(fit.points)));
    return {std::move(measurements), std::move(fit)};
}

} // namespace carom
