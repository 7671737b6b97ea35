#include "physics/model/scenario/Variable.h"

#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <algorithm>
#include <array>

namespace carom {

namespace {

constexpr Range allowedPlaces = {-limits::distance, limits::distance};
constexpr Range allowedVelocities = {-limits::speed, limits::speed};

Range velocitiesAround(MetresPerSecond value, Vec2 /*box*/)
{
    constexpr MetresPerSecond usualSpeed = 5;
    return std::abs(value) <= usualSpeed ? Range{-usualSpeed, usualSpeed}
                                         : Range{std::min(0.0, 2 * value), std::max(0.0, 2 * value)};
}

constexpr std::array commonVariables = std::to_array<BallVariableSpec>({
    {"mass",
     CAROM_TEXT("Mass"),
     "m",
     "kg",
     {limits::lightestBall, limits::heaviestBall},
     {CAROM_TEXT("Mass"), "m", decadesAround},
     [](const StartingBall& ball) { return ball.state.mass; },
     [](BallSpec& spec, const StartingBall&, double value) { spec.mass = value; }},
    {"radius",
     CAROM_TEXT("Radius"),
     "r",
     "m",
     {limits::smallestRadius, limits::largestBox},
     {CAROM_TEXT("Radius"), "r",
      [](double value, Vec2) {
          return Range{value / 3, 2 * value};
      }},
     [](const StartingBall& ball) { return ball.state.radius; },
     [](BallSpec& spec, const StartingBall&, double value) { spec.radius = value; }},
    {"x",
     CAROM_TEXT("Starting x"),
     "x",
     "m",
     allowedPlaces,
     {CAROM_TEXT("Position"), "x",
      [](double, Vec2 box) {
          return Range{0, box.x};
      }},
     [](const StartingBall& ball) { return ball.state.position.x; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = Vec2{value, ball.state.position.y};
     }},
    {"y",
     CAROM_TEXT("Starting y"),
     "y",
     "m",
     allowedPlaces,
     {CAROM_TEXT("Position"), "y",
      [](double, Vec2 box) {
          return Range{0, box.y};
      }},
     [](const StartingBall& ball) { return ball.state.position.y; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = Vec2{ball.state.position.x, value};
     }},
    {"height",
     CAROM_TEXT("Starting height"),
     "h",
     "m",
     allowedPlaces,
     {CAROM_TEXT("Height"), "h", [](double value, Vec2 box) { return Range{0, std::max(value, 0.8 * box.y)}; }},
     [](const StartingBall& ball) { return ball.height; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = ball.state.position.xy() + Vec2{0, ball.up * (value - ball.height)};
     }},
    {"velocity_x",
     CAROM_TEXT("Starting velocity x"),
     "vx",
     "m/s",
     allowedVelocities,
     {CAROM_TEXT("Velocity"), "u", velocitiesAround},
     [](const StartingBall& ball) { return ball.state.velocity.x; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.velocity = Vec2{value, ball.state.velocity.y};
     }},
    {"velocity_y",
     CAROM_TEXT("Starting velocity y"),
     "vy",
     "m/s",
     allowedVelocities,
     {CAROM_TEXT("Velocity"), "w", velocitiesAround},
     [](const StartingBall& ball) { return ball.state.velocity.y; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.velocity = Vec2{ball.state.velocity.x, value};
     }},
});

std::vector<const BallVariableSpec*> ballVariablesOf(const SceneDescription& scene)
{
    std::vector<const BallVariableSpec*> rows;
    for (const BallVariableSpec& row : commonVariables) {
        if (scene.hasFloor || row.key != "height")
            rows.push_back(&row);
    }
    for (const BallVariableSpec& row : scene.physics->ballVariables)
        rows.push_back(&row);
    return rows;
}

/// Calls `visit(record)` for the record that holds the variable's number for this ball, and keeps what that leaves in
/// it. The record is the first that names the ball: a fixture, or the argument of an action. Returns whether there is
/// one.
template <typename Visit>
bool visitRecordHolding(Experiment& experiment, const BallVariableSpec& row, const std::string& id, Visit visit)
{
    const auto visitIfNamed = [&](Value& value, const FieldSpec& shape) {
        if (std::ranges::count(shape.ballIdsIn(value), id) == 0)
            return false;
        Record members = value.as<Record>();
        visit(members);
        value = members;
        return true;
    };
    for (const CommandSpec* command : experiment.scene->physics->commands) {
        if (command->key() != row.commandKey || command->role != CommandSpec::Role::Fixture)
            continue;
        Value::List items = experiment.setup.fixtures[row.commandKey].optional<Value::List>().value_or(Value::List());
        const bool isFound = std::ranges::any_of(
            items, [&](Value& item) { return visitIfNamed(item, command->argument.parts.front()); });
        if (isFound)
            experiment.setup.fixtures.set(row.commandKey, items);
        return isFound;
    }
    return std::ranges::any_of(experiment.actions, [&](Action& action) {
        SceneCommand* own = std::get_if<SceneCommand>(&action.command);
        return own && own->spec->key() == row.commandKey && visitIfNamed(own->value, own->spec->argument);
    });
}

FrameTransform axesOf(const Experiment& experiment, ReferenceFrame frame)
{
    return {{.isYUp = frame.isYUp}, experiment.setup.box, {}};
}

std::optional<StartingBall> startingBall(const Experiment& experiment, const std::string& id, ReferenceFrame frame)
{
    const std::unique_ptr<Engine> engine = experiment.scene->physics->start(experiment.setup);
    std::vector<BallState> balls;
    engine->readBalls(balls);
    for (const BallState& ball : balls) {
        if (engine->idOf(ball.key) != id)
            continue;
        const FrameTransform axes = axesOf(experiment, frame);
        const std::vector<BallSpec> specs = engine->describeBalls();
        const auto spec = std::ranges::find(specs, id, &BallSpec::id);
        return StartingBall{axes.ball(ball), spec == specs.end() ? Record() : spec->properties, axes,
                            engine->heightOf(ball), frame.isYUp ? 1.0 : -1.0};
    }
    return std::nullopt;
}

/// Later changes of the same parameter are left out.
Experiment withParameterThroughout(Experiment experiment, const Setting& setting)
{
    const ParameterSpec* spec = experiment.setup.parameters.find(setting.key);
    for (Action& action : experiment.actions) {
        if (SetParameters* change = std::get_if<SetParameters>(&action.command))
            std::erase_if(change->settings, [&](const Setting& later) {
                return later.key == setting.key || (spec && later.key == spec->twin);
            });
    }
    std::erase_if(experiment.actions, [](const Action& action) { return action.command == Command(SetParameters{}); });
    return withNewStart(std::move(experiment), SetParameters{{setting}});
}

Message unreachableValue()
{
    return {CAROM_TEXT("In this set-up the ball cannot be given that value.")};
}

/// Works the value in by whichever way the variable has: a problem's given, a member of a command, or an edit.
Experiment withBallValue(Experiment experiment, const Variable& variable, const StartingBall& ball, double value,
                         ReferenceFrame frame)
{
    const BallVariableSpec& row = variable.ballSpec();
    if (!row.allowed.contains(value))
        throw Refusal({}, outOfRange(value, row.allowed));
    std::optional<Problem>& problem = experiment.problem;
    if (problem)
        problem->noteSetting(variable.text());

    // In a box that the user has set, a ball is moved as it is in any other experiment.
    if (const ProblemSpec::Given* given = problem ? problem->spec->findGiven(variable.text()) : nullptr;
        given && !(row.write && problem->keeps(Problem::box))) {
        problem->givens[variable.text()] = value;
        if (given->placesBalls)
            problem->kept.erase(Problem::places);
        return laidOut(std::move(experiment));
    }
    if (visitRecordHolding(experiment, row, variable.ball, [&](Record& members) { members.set(row.memberKey, value); }))
        return laidOut(std::move(experiment));
    if (!row.write)
        throw Refusal({}, unreachableValue());
    BallSpec spec = {.id = variable.ball};
    row.write(spec, ball, value);
    if (spec.position)
        spec.position = axesOf(experiment, frame).enginePoint(*spec.position);
    if (spec.velocity)
        spec.velocity = axesOf(experiment, frame).engineVelocity(*spec.velocity);
    return withNewStart(std::move(experiment), EditBall{spec});
}

} // namespace

Variable Variable::parse(std::string_view text)
{
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos)
        return {std::string(text)};
    return {std::string(text.substr(dot + 1)), std::string(text.substr(0, dot))};
}

QStringList Variable::ballProperties(const SceneDescription& scene)
{
    QStringList keys;
    for (const BallVariableSpec* row : ballVariablesOf(scene))
        keys.append(toQString(row->key));
    return keys;
}

const BallVariableSpec& Variable::ballSpec() const
{
    for (const SceneDescription& scene : allScenes()) {
        for (const BallVariableSpec* row : ballVariablesOf(scene)) {
            if (row->key == key)
                return *row;
        }
    }
    qFatal("There is no ball variable %s.", key.c_str());
}

QString Variable::unit(const SceneDescription& scene) const
{
    if (!ball.empty())
        return toQString(ballSpec().unit);
    const auto spec = std::ranges::find(scene.physics->parameters, key, &ParameterSpec::key);
    return spec == scene.physics->parameters.end() ? QString() : toQString(spec->unit);
}

QString Variable::title(const SceneDescription& scene) const
{
    QString name = tr("Seed");
    const auto spec = std::ranges::find(scene.physics->parameters, key, &ParameterSpec::key);
    if (!ball.empty())
        name = shownBallName(ball) + QStringLiteral(": ") + translated(ballSpec().label);
    else if (spec != scene.physics->parameters.end())
        name = translated(spec->label);
    return unit(scene).isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit(scene));
}

QString Variable::equation(double value) const
{
    const BallVariableSpec& property = ballSpec();
    return QStringLiteral("%1: %2 = %3\u00a0%4")
        .arg(shownBallName(ball), toQString(property.symbol), formatPlain(value), toQString(property.unit));
}

std::optional<double> Variable::valueIn(const Experiment& experiment, ReferenceFrame frame) const
{
    if (ball.empty())
        return key == seedKey ? static_cast<double>(experiment.setup.seed) : experiment.setup.parameters.value(key);
    if (experiment.problem && experiment.problem->spec->findGiven(text())) {
        const double given = experiment.problem->givens.at(text());
        return given == Problem::noValue ? std::nullopt : std::optional(given);
    }
    if (const BallVariableSpec& row = ballSpec(); !row.commandKey.empty()) {
        Experiment copy = experiment;
        std::optional<double> value;
        visitRecordHolding(copy, row, ball,
                           [&](Record& members) { value = members[row.memberKey].optional<double>(); });
        return value;
    }
    const std::optional<StartingBall> found = ballSpec().read ? startingBall(experiment, ball, frame) : std::nullopt;
    return found ? std::optional(ballSpec().read(*found)) : std::nullopt;
}

Experiment Variable::applyTo(Experiment experiment, std::optional<double> value, ReferenceFrame frame) const
{
    if (ball.empty() && key == seedKey) {
        experiment.setup.seed = static_cast<std::uint64_t>(value.value_or(1));
        return experiment;
    }
    if (ball.empty())
        return withParameterThroughout(std::move(experiment), {key, value});

    const std::string place = text() + '=' + QString::number(value.value_or(0)).toStdString();
    const std::optional<StartingBall> found = startingBall(experiment, ball, frame);
    if (!found || !value)
        throw Refusal(place, {CAROM_TEXT("This ball is not there at the start, so it cannot be varied.")});
    try {
        experiment = withBallValue(std::move(experiment), *this, *found, *value, frame);
    } catch (const Refusal& refusal) {
        throw Refusal(place, refusal.cause);
    }
    // An engine may keep a ball to a track, and a sweep whose runs did not differ would mislead.
    if (!(std::abs(valueIn(experiment, frame).value_or(0) - *value) <= limits::overlap))
        throw Refusal(place, unreachableValue());
    return experiment;
}

std::vector<std::string> ballIdsOf(const Experiment& experiment)
{
    const std::unique_ptr<Engine> engine = experiment.scene->physics->start(experiment.setup);
    std::vector<std::string> ids;
    for (BallKey key = 0; key < engine->ballCount(); ++key)
        ids.push_back(engine->idOf(key));
    // An engine calls a ball without an id by its place among all that there have been.
    double count = static_cast<double>(ids.size());
    const auto add = [&](const std::string& id) {
        ids.push_back(id.empty() ? std::to_string(ids.size() + 1) : id);
        ++count;
    };
    for (const Action& action : experiment.actions) {
        if (const AddBall* added = std::get_if<AddBall>(&action.command)) {
            add(added->ball.id);
        } else if (std::holds_alternative<RemoveBall>(action.command)) {
            --count;
        } else if (const SetParameters* change = std::get_if<SetParameters>(&action.command)) {
            const auto setting = std::ranges::find(change->settings, "count", &Setting::key);
            const double wanted = setting == change->settings.end() ? count : setting->value.value_or(count);
            while (count < wanted)
                add({});
            count = wanted;
        }
    }
    return ids;
}

} // namespace carom
