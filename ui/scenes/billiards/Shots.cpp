#include "ui/scenes/billiards/Shots.h"

#include "physics/billiards/Table.h"
#include "physics/model/run/Batch.h"
#include "physics/model/scenario/NewBall.h"
#include "physics/model/scenario/Revision.h"

#include <algorithm>

namespace carom {
namespace {

Experiment shotFrom(const Engine& position, const Run& run, const Strike& strike)
{
    const Experiment& whole = run.experiment();
    return {whole.scene,
            Setup{.parameters = parametersAfter(whole, run.progress().actions),
                  .seed = whole.setup.seed,
                  .balls = position.describeBalls()},
            strike};
}

} // namespace

std::optional<Strike> openingStrike(const Experiment& experiment)
{
    return experiment.opening ? experiment.opening->as<Strike>() : std::nullopt;
}

std::optional<Strike> currentStrike(const Run& run)
{
    std::optional<Strike> current = openingStrike(run.experiment());
    const std::vector<Action>& actions = run.experiment().actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const std::optional<Strike> strike = commandAs<Strike>(actions[index].command);
        if (strike && index >= run.progress().actions)
            return run.engine().isAtRest() ? strike : current;
        if (strike)
            current = strike;
    }
    return current;
}

Experiment shotFromHere(const Run& run, const Strike& strike)
{
    return shotFrom(run.engine(), run, strike);
}

std::optional<Experiment> latestShot(const Run& run)
{
    Experiment shot = run.experiment();
    shot.actions.resize(run.progress().actions);
    while (!shot.actions.empty()) {
        const Action action = shot.actions.back();
        shot.actions.pop_back();
        if (const std::optional<Strike> strike = commandAs<Strike>(action.command)) {
            Run before(std::move(shot), {.records = false});
            before.advance({.time = action.time});
            return shotFrom(before.engine(), run, *strike);
        }
        if (!std::holds_alternative<SetParameters>(action.command) || setsUpRack(run.experiment(), action.command))
            return std::nullopt;
    }
    shot.setup.parameters = parametersAfter(run.experiment(), run.progress().actions);
    return shot.opening || !startEngine(shot)->isAtRest() ? std::optional(shot) : std::nullopt;
}

std::vector<ComparedRun> underEachModel(const Experiment& shot, std::string_view parameter)
{
    std::vector<Setting> settings;
    for (std::size_t choice = 0; choice < shot.setup.parameters.find(parameter)->choices.size(); ++choice)
        settings.push_back({std::string(parameter), static_cast<double>(choice)});
    return sweepOf(shot, settings, std::nullopt);
}

Vec2 placeForCueBall(const Engine& engine)
{
    const billiards::Table& table = billiards::tableOf(engine.parameters());
    std::vector<BallState> balls;
    engine.readBalls(balls);
    for (Vec2 place = table.headSpot(); place.y > table.ballRadius; place.y -= table.ballRadius) {
        const auto isInTheWay = [place](const BallState& ball) {
            return ball.isInPlay() && length(ball.position.xy() - place) < 2 * ball.radius;
        };
        if (std::ranges::none_of(balls, isInTheWay))
            return place;
    }
    return freePlace(engine);
}

} // namespace carom
