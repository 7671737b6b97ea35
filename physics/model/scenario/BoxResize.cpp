#include "physics/model/scenario/BoxResize.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/Problems.h"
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
    const auto movePlaces = [&moved](Record& record, const FieldSpec& field) {
        const auto move = [&moved](const Value& place) { return Value(moved(place.as<Vec2>())); };
        record.setOrRemove(field.key, field.transformed(record[field.key], FieldSpec::Kind::Place, move));
    };

    if (setup.balls) {
        std::vector<BallSpec> balls = *setup.balls;
        for (std::size_t index = 0; index < balls.size(); ++index) {
            BallSpec& ball = balls[index];
            ball.position = keptInside(moved(states[index].position.xy()), states[index].radius);
            for (const FieldSpec& property : experiment.scene->physics->ballProperties)
                movePlaces(ball.properties, property);
        }
        setup.balls = balls;
    }
    for (const CommandSpec* command : experiment.scene->physics->commands)
        movePlaces(setup.fixtures, command->argument);
    setup.box = box;
    if (experiment.problem)
        experiment.problem->kept.insert(Problem::box);
    startEngine(experiment);
    return laidOut(std::move(experiment));
}

} // namespace carom
