#include "physics/model/series/TrailPaths.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>
#include <set>

namespace carom {

TrailPaths pathsAboutCentreOfMass(const Trails& trails, std::span<const BallState> balls)
{
    std::set<Seconds> times;
    for (const BallState& ball : balls) {
        const auto path = trails.paths().find(ball.key);
        if (path == trails.paths().end())
            return {};
        for (const TrailPoint& point : path->second)
            times.insert(point.time);
    }
    TrailPaths paths;
    const Vec2 centreNow = centreOfMass(balls).value_or(Vec2());
    std::vector<BallState> earlier(balls.begin(), balls.end());
    for (const Seconds time : times) {
        for (BallState& ball : earlier) {
            // A ball at rest has one point for all of its rest, which bears the time of its end.
            const std::deque<TrailPoint>& path = trails.paths().at(ball.key);
            const auto point = std::ranges::lower_bound(path, time, {}, &TrailPoint::time);
            ball.position = withHeight((point == path.end() ? path.back() : *point).position);
        }
        const Vec2 shift = centreNow - centreOfMass(earlier).value_or(Vec2());
        for (const BallState& ball : earlier)
            paths[ball.key].push_back({time, ball.position.xy() + shift, ball.motion});
    }
    return paths;
}

} // namespace carom
