#include "physics/model/films/FilmFit.h"

#include "physics/model/films/FilmedDrop.h"
#include "physics/model/measurements/Coordinates.h"
#include "physics/model/measurements/FindingsJson.h"
#include "physics/model/measurements/RemoteFit.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

std::span<const FilmPoint> filmPointsIn(const FilmRecord& record, const FilmBody& body, Range time)
{
    const auto timeOf = [&](const FilmPoint& point) { return record.timeOf(point); };
    return {std::ranges::lower_bound(body.points, time.low, {}, timeOf),
            std::ranges::upper_bound(body.points, time.high, {}, timeOf)};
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
    return FilmFit::axisOf(ways);
}

/// How far the bodies move across the track relative to each other, as a share of how far they do so along it.
double sidewaysShareOf(const FilmFit& carts)
{
    const FilmRecord& record = carts.record();
    const Seconds impact = std::get<FittedCollision>(carts.fit.motion).time;
    const Vec2 track = trackDirectionOf(record, carts.fit.window);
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
        along += std::abs(dot(relative, track));
        across += std::abs(cross(relative, track));
    }
    return across / along;
}

FilmFit fitFilmedCarts(FilmRecord record, const FitRequest& request, double maxSidewaysShare)
{
    record.axes.assign(2, trackDirectionOf(record, {-maxMeasuredValue, maxMeasuredValue}));
    FilmFit carts = FilmFit::alongAxes(record, request);
    // A hand may have carried a cart across the picture, and the collision alone then shows another direction.
    constexpr double harmlessTurn = 0.02; // A sine. It changes the velocities by 0.02 %.
    if (const Vec2 track = trackDirectionOf(record, carts.fit.window);
        std::abs(cross(track, record.axes.front())) > harmlessTurn) {
        record.axes.assign(2, track);
        carts = FilmFit::alongAxes(record, request);
    }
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
    FilmFit pucks = FilmFit::alongAxes(record, request);

    // In a glancing collision, e depends on the line of centres. Friction between the rims may turn the impulse away
    // from that line, but only if the pucks touch. Otherwise a trail lies beside its puck's centre.
    const ReplayedImpact& impact = std::get<ReplayedImpact>(pucks.fit.motion);
    Vec2 centres;
    for (std::size_t body = 0; body < 2; ++body) {
        const FilmPoint& last = filmPointsIn(record, record.bodies[body], {-maxMeasuredValue, impact.time}).back();
        centres = Vec2{record.valueOf(0, last), record.valueOf(1, last)}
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

/// The bodies' shape says what they probably are. The other experiment is tried if that one does not fit.
Job<FilmFit> fittingFilmedPair(FilmRecord record, const LabExperiment* experiment, const std::vector<Kilograms>& masses)
{
    const LabExperiment* pucks = &labExperiment("pucks");
    const LabExperiment* carts = &labExperiment("carts");
    const LabExperiment* likelier = std::ranges::all_of(record.bodies, &FilmBody::hasRoundEdge) ? pucks : carts;
    return [=, record = std::move(record),
            request = FitRequest{.experiment = experiment ? experiment : likelier, .masses = masses},
            refusal = std::optional<InputError>()](double& /*progress*/) mutable -> std::optional<FilmFit> {
        constexpr double onTrack = 0.03;
        constexpr double nearlyHeadOn = 0.1;
        try {
            return request.experiment == pucks ? fitFilmedPucks(record, request)
                                               : fitFilmedCarts(record, request, experiment ? nearlyHeadOn : onTrack);
        } catch (const InputError& error) {
            if (experiment || refusal)
                throw InputError(refusal.value_or(error));
            refusal = error;
            request.experiment = request.experiment == pucks ? carts : pucks;
            return std::nullopt;
        }
    };
}

FilmFit trusted(FilmFit found)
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
    return found;
}

} // namespace

std::size_t FilmFit::bodyCountOf(const LabExperiment& experiment)
{
    return experiment.row == LabExperiment::Row::Instant ? std::min<std::size_t>(2, experiment.roles.size()) : 0;
}

Vec2 FilmFit::axisOf(const std::vector<Vec2>& vectors)
{
    std::vector<Vec3> clear;
    for (const Vec2 vector : vectors) {
        if (length(vector) > 1)
            clear.push_back(withHeight(vector));
    }
    // A hand may move a body for much of a film, and fast, so only the shorter half is trusted.
    const Vec3 direction = PrincipalAxis::of(clear, 0.5).direction;
    return {direction.x, direction.y};
}

FilmFit FilmFit::alongAxes(const FilmRecord& record, const FitRequest& request)
{
    Measurements measurements = {.fit = request, .film = SharedFilm(record)};
    for (std::size_t series = 0; series < record.axes.size(); ++series) {
        std::vector<Vec2> points;
        for (const FilmPoint& point : record.bodies[record.bodyOf(series)].points)
            points.push_back({record.timeOf(point), record.valueOf(series, point)});
        measurements.series.push_back({translated(request.experiment->roles[series].title),
                                       record.metresPerPixel ? "m" : "px", MeasuredPoints(std::move(points))});
    }
    Fit fit = Fit::of(measurements, request);
    return {std::move(measurements), std::move(fit)};
}

Job<FilmFit> FilmFit::fittingBodies(FilmRecord record, const LabExperiment* experiment,
                                    const std::vector<Kilograms>& masses)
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
    record.perspective = {};
    record.hasUnusedBounces = false;
    return RemoteFit::delegating(converted<FilmFit>(count == 1
                                                        ? fittingFilmedDrop(std::move(record), {.masses = masses})
                                                        : fittingFilmedPair(std::move(record), experiment, masses),
                                                    trusted));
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
