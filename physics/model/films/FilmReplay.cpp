#include "physics/model/films/FilmReplay.h"

#include <algorithm>

namespace carom {
namespace {

/// The body's place in the frame. Where it was not seen, that is between the places before and after.
FilmPoint filmPointAt(const FilmBody& body, Seconds time)
{
    const auto next =
        std::ranges::lower_bound(body.points, time, {}, [](const FilmPoint& point) { return point.seen.time; });
    if (next == body.points.begin() || next == body.points.end()) {
        const FilmPoint& last = body.nearest(time);
        return {{time, last.seen.position}, last.taken + time - last.seen.time, last.steady};
    }
    const FilmPoint& before = next[-1];
    const double share = (time - before.seen.time) / (next->seen.time - before.seen.time);
    return {{time, before.seen.position + share * (next->seen.position - before.seen.position)},
            std::lerp(before.taken, next->taken, share),
            before.steady + share * (next->steady - before.steady)};
}

} // namespace

const FilmRecord* FilmReplay::filmOf(const Measurements& measurements)
{
    const FilmRecord* film = measurements.film.get();
    const auto isCalibrated = [](const MeasuredSeries& series) {
        return series.calibration && series.calibration->scale != 0;
    };
    return film && !film->isOfSound() && film->axes.size() == measurements.series.size()
                   && std::ranges::all_of(measurements.series, isCalibrated)
               ? film
               : nullptr;
}

Seconds FilmReplay::frameTimeAt(const Measurements& measurements, Seconds time)
{
    const FilmRecord& film = *measurements.film.get();
    const std::vector<FilmPoint>& points = film.bodies.front().points;
    const Seconds taken = (time - measurements.shift) / film.pace();
    auto point = std::ranges::lower_bound(points, taken, {}, &FilmPoint::taken);
    if (point == points.end() || (point != points.begin() && taken - point[-1].taken < point->taken - taken))
        --point;
    return point->seen.time + std::round((taken - point->taken) / film.period) * film.period;
}

std::vector<Vec2> FilmReplay::modelIn(Seconds frameTime, const Experiment& experiment, const Measurements& measurements)
{
    const FilmRecord& film = *measurements.film.get();
    const Seconds time = std::clamp(film.timeOf(filmPointAt(film.bodies.front(), frameTime)) + measurements.shift, 0.0,
                                    limits::duration);
    std::vector<BallState> balls;
    try {
        if (!m_run || m_run->time() > time || m_run->experiment() != experiment)
            m_run = std::make_unique<Run>(experiment, RunOptions{.records = false});
        // A replay needs a few slices. A scene that the user has filled with balls goes on at the next call.
        int slicesLeft = 200;
        if (m_run->advance({.time = time}, [&] { return --slicesLeft < 0; }) == Run::Outcome::OutOfTime)
            return {};
        m_run->engine().readBalls(balls);
    } catch (const UserError&) {
        return {}; // The run on the screen meets the same refusal, and reports it.
    }

    std::vector<Vec2> centres;
    const double top = m_run->engine().extent().y;
    for (std::size_t body = 0; body < std::min(film.bodies.size(), balls.size()); ++body) {
        const FilmPoint point = filmPointAt(film.bodies[body], frameTime);
        const BallState& ball = balls[body];
        Vec2& centre = centres.emplace_back(point.seen.position);
        // The series are one ball's height, the x of two carts, or the x and the upward y of each of two pucks. Across
        // them the model says nothing, so there it goes along with the real body.
        for (std::size_t series = 0; series < film.axes.size(); ++series) {
            const Metres modelled = film.axes.size() == 1                     ? top - ball.radius - ball.position.y
                                    : film.axes.size() > 2 && series % 2 == 1 ? top - ball.position.y
                                                                              : ball.position.x;
            const Calibration calibration = measurements.series[series].calibration.value_or(Calibration());
            const double pixels = (modelled / calibration.scale + calibration.zero) / film.metresPerPixel.value_or(1);
            if (film.bodyOf(series) == body)
                centre += (film.perspective.distorted(point.taken, pixels) - film.pixelsAlong(series, point))
                          * film.axes[series];
        }
    }
    return centres;
}

} // namespace carom
