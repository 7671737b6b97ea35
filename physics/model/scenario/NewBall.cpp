#include "physics/model/scenario/NewBall.h"

#include "physics/model/scenario/Relevance.h"

#include <algorithm>
#include <set>

namespace carom {

std::string freeId(const Engine& engine)
{
    std::vector<BallState> balls;
    engine.readBalls(balls);
    std::set<std::string> taken;
    for (const BallState& ball : balls)
        taken.insert(engine.idOf(ball.key));
    if (taken.contains("A")) {
        for (char letter = 'B'; letter <= 'Z'; ++letter) {
            if (!taken.contains({letter}))
                return {letter};
        }
    }
    std::size_t number = 1;
    while (taken.contains(std::to_string(number)))
        ++number;
    return std::to_string(number);
}

Vec2 freePlace(const Engine& engine)
{
    constexpr int halfColumns = 7;
    constexpr int halfRows = 4;
    std::vector<BallState> balls;
    engine.readBalls(balls);
    const Parameters& parameters = engine.parameters();
    const Vec2 extent = engine.extent();
    const Metres radius = parameters.find("radius") ? parameters.value("radius")
                          : balls.empty()           ? 0
                                                    : balls.front().radius;
    const int rows = hasTrack(parameters) ? 0 : halfRows;

    Vec2 best = extent / 2;
    std::pair<Metres, Metres> bestScore = {-std::numeric_limits<double>::infinity(), 0};
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -halfColumns; column <= halfColumns; ++column) {
            const Vec2 offset = {extent.x * column / (2 * halfColumns + 2), extent.y * row / (2 * halfRows + 2)};
            const Vec2 place = extent / 2 + offset;
            Metres room = std::min({2 * radius, place.x, place.y, extent.x - place.x, extent.y - place.y});
            for (const BallState& ball : balls)
                room = std::min(room, length(ball.position.xy() - place) - ball.radius);
            if (const std::pair score(room, -length(offset)); score > bestScore) {
                bestScore = score;
                best = place;
            }
        }
    }
    return best;
}

BallSpec newBall(const Engine& engine, const SceneDescription& scene, std::optional<Vec2> position)
{
    const Vec2 place = position ? *position : freePlace(engine);
    BallSpec ball = {.id = freeId(engine), .position = place};
    if (scene.hasFixedMasses || engine.parameters().find("radius") || engine.ballCount() == 0)
        return ball;
    std::vector<BallState> others;
    engine.readBalls(others);
    const BallState nearest =
        std::ranges::min(others, {}, [place](const BallState& other) { return length(other.position.xy() - place); });
    ball.radius = nearest.radius;
    ball.mass = nearest.mass;
    return ball;
}

} // namespace carom
