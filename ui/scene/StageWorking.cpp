#include "ui/scene/StageWorking.h"

#include "physics/model/Confines.h"
#include "physics/model/Readout.h"
#include "physics/model/Relevance.h"
#include "physics/model/Statistics.h"
#include "ui/scene/ScenePainter.h"

#include <algorithm>

namespace carom {
namespace {

/// The ball whose motion the cards work through: the selected one, or else one that has something to show.
const BallState* ballToFollow(const Stage& stage)
{
    const std::vector<BallState>& balls = stage.balls;
    if (stage.selected || stage.frozen) {
        if (const BallState* named = ballWithKey(balls, stage.selected ? *stage.selected : stage.frozen->before[0].key))
            return named;
    }
    auto found = balls.end();
    if (const std::optional<Vec2> pointer = stage.run.progress().pointer) {
        const Metres reach = stage.engine().parameters().value("pull_radius");
        found = std::ranges::find_if(
            balls, [&](const BallState& ball) { return length(ball.position.xy() - *pointer) < reach; });
    }
    if (found == balls.end())
        found = std::ranges::find_if(
            balls, [](const BallState& ball) { return ball.isInPlay() && ball.motion != Motion::Stationary; });
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

/// The impact, unless one of its balls has since been removed.
std::optional<Event> ifStillPresent(const std::optional<Event>& impact, const Stage& stage)
{
    const auto isPresent = [&stage](const BallState& ball) { return ballWithKey(stage.balls, ball.key) != nullptr; };
    return impact && std::ranges::all_of(std::span(impact->before).first(impact->ballCount()), isPresent)
               ? impact
               : std::nullopt;
}

bool hasExploded(const Run& run)
{
    return std::ranges::any_of(std::span(run.experiment().actions).first(run.progress().actions),
                               [](const Action& action) { return std::holds_alternative<Explode>(action.command); });
}

} // namespace

Working workingOf(const Stage& stage, const LatestImpacts& impacts, const ScenePainter& painter)
{
    const Engine& engine = stage.engine();
    const Readout readout(engine.ledger(), stage.balls);
    Working working = {.parameters = engine.parameters(),
                       .ledger = readout.ledger(),
                       .impact = stage.frozen ? stage.frozen : ifStillPresent(impacts.any, stage),
                       .ballImpact = ifStillPresent(impacts.ball, stage),
                       .wallImpact = ifStillPresent(impacts.wall, stage),
                       .frozen = stage.frozen.has_value(),
                       .ballCount = stage.balls.size(),
                       .hidden = stage.view.hidden,
                       .scene = stage.run.experiment().scene->key(),
                       .hasWalls = hasWalls(engine.parameters()),
                       .usesBounceRule = usesBounceRule(engine.parameters()),
                       .hasExploded = hasExploded(stage.run)};
    const auto tag = [&](const BallState& ball) {
        // While balls are coloured by speed, no colour identifies one, so its symbols take the accent colour.
        const Theme& theme = stage.ink.theme;
        const QColor colour =
            stage.shows(Overlay::SpeedColours) ? theme.accent : painter.colourOf(engine, ball.key, theme);
        working.tags.insert(ball.key, {stage.nameOf(ball.key), colour});
    };
    for (const BallState& ball : std::span(stage.balls).first(std::min<std::size_t>(3, stage.balls.size()))) {
        working.firstBalls.push_back(readout.ball(ball));
        tag(ball);
    }
    if (const BallState* ball = ballToFollow(stage)) {
        working.ball = readout.ball(*ball);
        working.readings = engine.inspect(ball->key);
        tag(*ball);
    }
    for (const std::optional<Event>& event : {working.impact, working.ballImpact, working.wallImpact}) {
        if (event)
            std::ranges::for_each(std::span(event->before).first(event->ballCount()), tag);
    }
    return working;
}

} // namespace carom
