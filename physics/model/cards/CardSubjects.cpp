#include "physics/model/cards/CardSubjects.h"

#include "physics/model/cards/CommonValues.h"
#include "physics/model/run/FrameReadout.h"
#include "physics/model/run/Run.h"

#include <algorithm>

namespace carom {
namespace {

/// The ball whose motion the cards work through: the selected one, or else one that has something to show.
const BallState* ballToFollow(const Run& run, std::span<const BallState> balls, const CardFocus& focus)
{
    if (focus.selected || focus.frozen) {
        if (const BallState* named = ballWithKey(balls, focus.selected ? *focus.selected : focus.frozen->before[0].key))
            return named;
    }
    auto found = balls.end();
    if (const std::optional<Vec2> pointer = run.progress().pointer) {
        const CommandSpec& drag = *run.experiment().scene->commandFor(CommandSpec::Role::Drag);
        const Metres reach = run.engine().parameters().value(drag.reachParameter);
        found = std::ranges::find_if(
            balls, [&](const BallState& ball) { return length(ball.position.xy() - *pointer) < reach; });
    }
    // The last ball that the scene puts in question is the one that was struck, whose motion a problem asks about.
    for (auto ball = balls.rbegin(); run.experiment().problem && found == balls.end() && ball != balls.rend(); ++ball) {
        if (run.engine().inspect(ball->key).hasFlag("in_question"))
            return &*ball;
    }
    if (found == balls.end())
        found = std::ranges::find_if(
            balls, [](const BallState& ball) { return ball.isInPlay() && ball.motion != Motion::Stationary; });
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

/// The impact, unless one of its balls has since been removed.
std::optional<Event> ifStillPresent(const std::optional<Event>& impact, std::span<const BallState> balls)
{
    const auto isPresent = [balls](const BallState& ball) { return ballWithKey(balls, ball.key) != nullptr; };
    return impact && std::ranges::all_of(std::span(impact->before).first(impact->ballCount()), isPresent)
               ? impact
               : std::nullopt;
}

/// The frame in which an impact is written. A wall changes the velocity of the centre of mass, so the laws of an impact
/// with one hold only for an observer at rest.
FrameTransform frameOfImpact(const Event& impact, const Run& run, std::span<const BallState> balls,
                             ReferenceFrame frame)
{
    const Vec2 extent = run.engine().extent();
    frame.isCentreOfMass = frame.isCentreOfMass && impact.kind == EventKind::Ball;
    if (!frame.isCentreOfMass || impact.time == run.time())
        return {frame, extent, balls};
    if (balls.size() == 2)
        return {frame, extent, impact.before};
    // One body stands in for all, with the momentum of that time. Only differences of positions enter the formulas,
    // so it may stand where the centre is now.
    BallState whole = {.position = withHeight(centreOfMass(balls).value_or(Vec2())), .velocity = {}, .spin = {}};
    for (const BallState& ball : balls)
        whole.mass += ball.isInPlay() ? ball.mass : 0;
    const Vec2 now = run.engine().ledger().momentum;
    whole.velocity = Vec3{run.recorder().valueAt(Quantity::MomentumX, impact.time).value_or(now.x),
                          run.recorder().valueAt(Quantity::MomentumY, impact.time).value_or(now.y), 0}
                     / whole.mass;
    return {frame, extent, std::span(&whole, 1)};
}

CardValues cardValuesOfRun(const Run& run)
{
    const SceneSpec& scene = *run.experiment().scene->physics;
    CardValues values;
    addSceneValues(values, scene, run.engine().parameters());
    const std::span<const Action> done = std::span(run.experiment().actions).first(run.progress().actions);
    for (const CommandSpec* spec : scene.commands) {
        values.setFlag("action=" + std::string(spec->key()), std::ranges::any_of(done, [spec](const Action& action) {
                           const SceneCommand* own = std::get_if<SceneCommand>(&action.command);
                           return own && own->spec == spec;
                       }));
    }
    return values;
}

} // namespace

const Event* collisionInQuestion(const Run& run)
{
    const Experiment& experiment = run.experiment();
    if (!experiment.problem || !experiment.problem->spec->isAboutOneCollision
        || !std::ranges::all_of(experiment.actions, &Action::isScripted))
        return nullptr;
    const auto found = std::ranges::find(run.events(), experiment.problem->spec->ballIds.size(),
                                         [](const NumberedEvent& numbered) { return numbered.event.ballCount(); });
    return found == run.events().end() ? nullptr : &found->event;
}

CardSubjects cardSubjectsOf(const Run& run, std::span<const BallState> balls, const LatestImpacts& latest,
                            const CardFocus& focus)
{
    LatestImpacts impacts = latest;
    if (const Event* asked = collisionInQuestion(run)) {
        impacts.any = *asked;
        if (asked->isCollision())
            (asked->kind == EventKind::Ball ? impacts.ball : impacts.wall) = *asked;
    }
    const Engine& engine = run.engine();
    const FrameReadout readout(focus.frame, engine, balls);
    CardSubjects subjects = {.parameters = engine.parameters(),
                             .runValues = cardValuesOfRun(run),
                             .ledger = readout.ledger(),
                             .impact = focus.frozen ? focus.frozen : ifStillPresent(impacts.any, balls),
                             .ballImpact = ifStillPresent(impacts.ball, balls),
                             .wallImpact = ifStillPresent(impacts.wall, balls),
                             .frozen = focus.frozen.has_value(),
                             .ballCount = balls.size(),
                             // A scene's fixed things count as walls.
                             .hasWalls = hasWalls(engine.parameters()) || engine.describeFixtures() != Record(),
                             .isProblem = run.experiment().problem.has_value(),
                             .words = run.experiment().scene->physics->wordsFor(engine.parameters()),
                             .isCentreOfMassFrame = focus.frame.isCentreOfMass};
    for (std::optional<Event>* event : {&subjects.impact, &subjects.ballImpact, &subjects.wallImpact}) {
        if (*event)
            *event = readout.event(frameOfImpact(**event, run, balls, focus.frame).event(**event));
    }
    for (const BallState& ball : balls.first(std::min<std::size_t>(3, balls.size())))
        subjects.firstBalls.push_back(readout.ball(ball));
    if (const BallState* ball = ballToFollow(run, balls, focus)) {
        // The laws of one ball's motion do not hold in the centre-of-mass frame, which outside forces accelerate.
        const FrameReadout atRest =
            focus.frame.isCentreOfMass ? FrameReadout({.isYUp = focus.frame.isYUp}, engine, balls) : readout;
        subjects.ball = atRest.ball(*ball);
        subjects.ballValues = engine.inspect(ball->key);
        subjects.ballValues.convertTo(atRest.transform());
    }
    return subjects;
}

} // namespace carom
