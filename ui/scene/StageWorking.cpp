#include "ui/scene/StageWorking.h"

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

} // namespace

Working workingOf(const Stage& stage, const LatestImpacts& impacts, const ScenePainter& painter)
{
    const Engine& engine = stage.engine();
    Working working = {.parameters = engine.parameters(),
                       .ledger = engine.ledger(),
                       .impact = stage.frozen ? stage.frozen : impacts.any,
                       .ballImpact = impacts.ball,
                       .wallImpact = impacts.wall,
                       .frozen = stage.frozen.has_value(),
                       .ballCount = stage.balls.size(),
                       .hidden = stage.view.hidden};
    const auto tag = [&](const BallState& ball) {
        // Coloured by speed, a ball has no colour of its own to be known by.
        const Theme& theme = stage.ink.theme;
        const QColor colour =
            stage.shows(Overlay::SpeedColours) ? theme.accent : painter.colourOf(engine, ball.key, theme);
        working.tags.insert(ball.key, {stage.nameOf(ball.key), colour});
    };
    working.firstBalls.assign(stage.balls.begin(),
                              stage.balls.begin() + std::min<std::ptrdiff_t>(3, std::ssize(stage.balls)));
    std::ranges::for_each(working.firstBalls, tag);
    if (const BallState* ball = ballToFollow(stage)) {
        working.ball = *ball;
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
