#include "ui/render/scene/CollectFormulaInputs.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Readout.h"
#include "physics/model/series/Statistics.h"
#include "ui/render/scene/ScenePainter.h"

#include <algorithm>

namespace carom {
namespace {

/// The ball whose motion the cards work through: the selected one, or else one that has something to show.
const BallState* ballToFollow(const RenderContext& context)
{
    const std::vector<BallState>& balls = context.balls;
    if (context.selected || context.frozen) {
        if (const BallState* named =
                ballWithKey(balls, context.selected ? *context.selected : context.frozen->before[0].key))
            return named;
    }
    auto found = balls.end();
    if (const std::optional<Vec2> pointer = context.run.progress().pointer) {
        const Metres reach = context.engine().parameters().value("pull_radius");
        found = std::ranges::find_if(
            balls, [&](const BallState& ball) { return length(ball.position.xy() - *pointer) < reach; });
    }
    if (found == balls.end())
        found = std::ranges::find_if(
            balls, [](const BallState& ball) { return ball.isInPlay() && ball.motion != Motion::Stationary; });
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

/// The impact, unless one of its balls has since been removed.
std::optional<Event> ifStillPresent(const std::optional<Event>& impact, const RenderContext& context)
{
    const auto isPresent = [&context](const BallState& ball) {
        return ballWithKey(context.balls, ball.key) != nullptr;
    };
    return impact && std::ranges::all_of(std::span(impact->before).first(impact->ballCount()), isPresent)
               ? impact
               : std::nullopt;
}

/// The frame in which an impact is written. A wall or a cushion changes the velocity of the centre of mass, so the
/// laws of those impacts hold only for an observer at rest.
FrameTransform frameOf(const Event& impact, const RenderContext& context)
{
    ReferenceFrame frame = context.view.frame;
    const Vec2 extent = context.engine().extent();
    frame.isCentreOfMass = frame.isCentreOfMass && impact.kind == EventKind::Ball;
    if (!frame.isCentreOfMass || impact.time == context.run.time())
        return {frame, extent, context.balls};
    if (context.balls.size() == 2)
        return {frame, extent, impact.before};
    // One body stands in for all, with the momentum of that time. Only differences of positions enter the formulas,
    // so it may stand where the centre is now.
    BallState whole = {
        .position = withHeight(centreOfMass(context.balls).value_or(Vec2())), .velocity = {}, .spin = {}};
    for (const BallState& ball : context.balls)
        whole.mass += ball.isInPlay() ? ball.mass : 0;
    const Vec2 now = context.engine().ledger().momentum;
    const Recorder& recorder = context.run.recorder();
    whole.velocity = Vec3{recorder.valueAt(Quantity::MomentumX, impact.time).value_or(now.x),
                          recorder.valueAt(Quantity::MomentumY, impact.time).value_or(now.y), 0}
                     / whole.mass;
    return {frame, extent, std::span(&whole, 1)};
}

/// Vectors among the readings are pairs of entries. Those named `home` or with an initial x are places.
Readings inFrame(Readings readings, const FrameTransform& frame)
{
    for (auto& [key, y] : readings) {
        if (key.ends_with(".y"))
            y = (key.starts_with('x') || key.starts_with("home") ? frame.point({0, y}) : frame.vector({0, y})).y;
    }
    return readings;
}

bool hasExploded(const Run& run)
{
    return std::ranges::any_of(std::span(run.experiment().actions).first(run.progress().actions),
                               [](const Action& action) {
                                   return withRole(action.command, CommandSpec::Role::Push)
                                          && std::get<SceneCommand>(action.command).spec->key() == "explode";
                               });
}

} // namespace

FormulaInputs collectFormulaInputs(const RenderContext& context, const LatestImpacts& impacts,
                                   const ScenePainter& painter)
{
    const Engine& engine = context.engine();
    const FrameReadout readout = context.readout();
    FormulaInputs inputs = {.parameters = engine.parameters(),
                            .ledger = readout.ledger(),
                            .impact = context.frozen ? context.frozen : ifStillPresent(impacts.any, context),
                            .ballImpact = ifStillPresent(impacts.ball, context),
                            .wallImpact = ifStillPresent(impacts.wall, context),
                            .frozen = context.frozen.has_value(),
                            .ballCount = context.balls.size(),
                            .hidden = context.view.hidden,
                            .scene = context.run.experiment().scene->key(),
                            .hasWalls = hasWalls(engine.parameters()),
                            .usesBounceRule = usesBounceRule(engine.parameters()),
                            .hasExploded = hasExploded(context.run),
                            .usesSchoolNotation = context.usesSchoolNotation(),
                            .isCentreOfMassFrame = context.view.frame.isCentreOfMass};
    for (std::optional<Event>* event : {&inputs.impact, &inputs.ballImpact, &inputs.wallImpact}) {
        if (*event)
            *event = readout.event(frameOf(**event, context).event(**event));
    }
    const auto tag = [&](const BallState& ball) {
        // While balls are coloured by speed, no colour identifies one, so its symbols take the accent colour.
        const Theme& theme = context.style.theme;
        const QColor colour =
            context.shows(Overlay::SpeedColours) ? theme.accent : painter.colourOf(engine, ball.key, theme);
        inputs.tags.insert(ball.key, {context.nameOf(ball.key), colour});
    };
    for (const BallState& ball : std::span(context.balls).first(std::min<std::size_t>(3, context.balls.size()))) {
        inputs.firstBalls.push_back(readout.ball(ball));
        tag(ball);
    }
    if (const BallState* ball = ballToFollow(context)) {
        // The laws of one ball's motion do not hold in the centre-of-mass frame, which outside forces accelerate.
        const ReferenceFrame frame = context.view.frame;
        const FrameReadout atRest =
            frame.isCentreOfMass ? FrameReadout({.isYUp = frame.isYUp}, engine, context.balls) : readout;
        inputs.ball = atRest.ball(*ball);
        inputs.readings = inFrame(engine.inspect(ball->key), atRest.transform());
        tag(*ball);
    }
    for (const std::optional<Event>& event : {inputs.impact, inputs.ballImpact, inputs.wallImpact}) {
        if (event)
            std::ranges::for_each(std::span(event->before).first(event->ballCount()), tag);
    }
    return inputs;
}

} // namespace carom
