#include "physics/model/scenario/BoxResize.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/Relevance.h"

#include <algorithm>

namespace carom {

Experiment withBox(Experiment experiment, Vec2 box)
{
    SharedSetup& setup = experiment.setup;
    const Vec2 old = setup.box;
    std::vector<BallState> states;
    if (setup.balls)
        startEngine(experiment)->readBalls(states);

    const bool isOnTrack = hasTrack(setup.parameters);
    const Vec2 shift = {0, (box.y - old.y) / (isOnTrack ? 2 : 1)};
    const auto keptInside = [&](Vec2 place, Metres radius) {
        if (!hasWalls(setup.parameters))
            return place;
        return Vec2{std::max(radius, std::min(place.x, box.x - radius)),
                    std::max(radius, std::min(place.y, box.y - radius))};
    };
    const bool allFit = std::ranges::all_of(states, [&](const BallState& ball) {
        const Vec2 place = ball.position.xy() + shift;
        return length(keptInside(place, ball.radius) - place) <= limits::overlap;
    });
    const auto moved = [&](Vec2 place) {
        return allFit ? place + shift : Vec2{place.x * box.x / old.x, place.y * box.y / old.y};
    };

    if (setup.balls) {
        std::vector<BallSpec> balls = *setup.balls;
        for (std::size_t index = 0; index < balls.size(); ++index) {
            BallSpec& ball = balls[index];
            ball.position = keptInside(moved(states[index].position.xy()), states[index].radius);
            if (ball.home)
                ball.home = moved(*ball.home);
            if (ball.string)
                ball.string->anchor = moved(ball.string->anchor);
        }
        setup.balls = balls;
    }
    for (Barrier& barrier : setup.barriers)
        std::ranges::transform(barrier.points, barrier.points.begin(), moved);
    setup.box = box;
    startEngine(experiment);
    return experiment;
}

} // namespace carom
