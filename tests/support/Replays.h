#pragma once

#include "physics/model/measurements/Replay.h"

#include <limits>

namespace carom::test {

/// Follows a replay through the fitted points of one series, and gives the furthest that the model is from any, in
/// metres. It is infinite if there are none.
inline Metres worstMissOf(const Scenario& replay, const Fit& fit, std::size_t index)
{
    const MeasuredSeries& series = replay.measurements.series.at(index);
    const Samples points = samplesIn(series.points.all(), fit.window);
    // The series are one ball's height, the x of two carts, or the x and the upward y of each of two pucks.
    const std::size_t count = replay.measurements.series.size();
    const std::unique_ptr<Engine> engine = startEngine(replay.experiment);
    std::vector<BallState> balls;
    Metres worst = points.empty() ? std::numeric_limits<double>::infinity() : 0;
    for (const Vec2 point : points) {
        engine->advance(point.x + replay.measurements.shift);
        engine->readBalls(balls);
        const BallState& ball = balls.at(count == 4 ? index / 2 : index);
        const Metres upward = engine->extent().y - ball.position.y;
        const Metres modelled = count == 1                     ? upward - ball.radius
                                : count == 4 && index % 2 == 1 ? upward
                                                               : ball.position.x;
        const Metres miss = std::abs(series.shownValue(point.y) - modelled);
        worst = miss > worst || std::isnan(miss) ? miss : worst;
    }
    return worst;
}

} // namespace carom::test
