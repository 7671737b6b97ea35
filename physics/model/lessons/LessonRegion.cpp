#include "physics/model/lessons/LessonRegion.h"

#include "physics/model/run/Run.h"

#include <algorithm>
#include <set>

namespace carom {
namespace {

bool areFewAndSmall(const std::vector<BallState>& balls, Vec2 world)
{
    constexpr std::size_t few = 6;
    constexpr double smallRadius = 1.0 / 50; // Of the world's longer side.
    return balls.size() <= few && std::ranges::all_of(balls, [&](const BallState& ball) {
               return ball.radius < smallRadius * std::max(world.x, world.y);
           });
}

/// Gives a null rectangle unless the bodies are few and small. With no ids, it follows them all.
Job<QRectF> tracingBodies(const ComparedRun& variant, const std::set<std::string>& ids)
{
    return [=, run = std::shared_ptr<Run>(), region = QRectF()](double& /*progress*/) mutable -> std::optional<QRectF> {
        const bool isStart = !run;
        if (isStart)
            run = std::make_shared<Run>(variant.experiment, RunOptions{.records = false});
        const bool isOver = !isStart && run->advance({.time = variant.duration.value_or(0)}, [] {
            return true;
        }) != Run::Outcome::OutOfTime;
        std::vector<BallState> balls;
        run->engine().readBalls(balls);
        if (isStart && !areFewAndSmall(balls, run->engine().extent()))
            return QRectF();
        for (const BallState& ball : balls) {
            const Metres reach = 2.5 * ball.radius; // This leaves room for a name.
            if (ball.isInPlay() && (isStart || ids.empty() || ids.contains(run->engine().idOf(ball.key))))
                region |= QRectF(ball.position.x - reach, ball.position.y - reach, 2 * reach, 2 * reach);
        }
        return isOver ? std::optional(region) : std::nullopt;
    };
}

} // namespace

Job<std::optional<QRectF>> findingRegionOf(const Lesson& lesson)
{
    std::set<std::string> ids;
    std::set<std::size_t> cases;
    for (const LessonStep& step : lesson.steps) {
        cases.insert(step.run);
        for (const RunReading& reading : step.reveals)
            ids.insert({reading.ball, reading.other});
    }
    ids.erase(std::string());
    std::vector<Job<QRectF>> traces;
    traces.reserve(cases.size());
    for (const std::size_t run : cases)
        traces.push_back(tracingBodies(caseOf(lesson.original, run), ids));
    return converted<std::optional<QRectF>>(inTurn(std::move(traces)), [](const std::vector<QRectF>& regions) {
        QRectF all;
        for (const QRectF& region : regions)
            all |= region;
        return all.isNull() || std::ranges::any_of(regions, &QRectF::isNull) ? std::nullopt : std::optional(all);
    });
}

} // namespace carom
