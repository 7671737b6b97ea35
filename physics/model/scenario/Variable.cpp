#include "physics/model/scenario/Variable.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <algorithm>
#include <array>

namespace carom {

namespace {

/// One ball at the start of an experiment, with y in the direction of the frame.
struct StartingBall {
    BallState state;
    Metres height = 0;
    double up = -1; ///< The sign of a rise in y.
    std::optional<StringSpec> string = {};
};

struct BallProperty {
    std::string_view key;
    Text label;
    std::string_view symbol;
    std::string_view unit;
    double (*read)(const StartingBall& ball);
    void (*write)(BallSpec& spec, const StartingBall& ball, double value);
    bool needsApparatus = false;
};

/// From hanging straight down; positive to the right. Zero without a string.
Degrees angleOfString(const StartingBall& ball)
{
    const Vec2 span = ball.state.position.xy() - (ball.string ? ball.string->anchor : ball.state.position.xy());
    return ball.string ? toDegrees(std::atan2(span.x, -ball.up * span.y)) : 0;
}

void swingString(BallSpec& spec, const StartingBall& ball, Degrees angle)
{
    if (ball.string)
        spec.position = ball.string->anchor
                        + ball.string->length * Vec2{std::sin(toRadians(angle)), -ball.up * std::cos(toRadians(angle))};
}

/// This property belongs to the first action that releases a spring against the ball, and not to the ball's start.
constexpr std::string_view springEnergyKey = "spring_energy";

template <typename Actions>
auto* firstReleaseOf(Actions& actions, const std::string& id)
{
    const auto found = std::ranges::find_if(actions, [&id](const Action& action) {
        const Release* release = std::get_if<Release>(&action.command);
        return release && std::ranges::count(release->between, id) > 0;
    });
    return found == actions.end() ? nullptr : std::get_if<Release>(&found->command);
}

constexpr std::array ballPropertyTable = std::to_array<BallProperty>({
    {"mass", CAROM_TEXT("Mass"), "m", "kg", [](const StartingBall& ball) { return ball.state.mass; },
     [](BallSpec& spec, const StartingBall&, double value) { spec.mass = value; }},
    {"radius", CAROM_TEXT("Radius"), "r", "m", [](const StartingBall& ball) { return ball.state.radius; },
     [](BallSpec& spec, const StartingBall&, double value) { spec.radius = value; }},
    {"x", CAROM_TEXT("Starting x"), "x", "m", [](const StartingBall& ball) { return ball.state.position.x; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = Vec2{value, ball.state.position.y};
     }},
    {"y", CAROM_TEXT("Starting y"), "y", "m", [](const StartingBall& ball) { return ball.state.position.y; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = Vec2{ball.state.position.x, value};
     }},
    {"height", CAROM_TEXT("Starting height"), "h", "m", [](const StartingBall& ball) { return ball.height; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.position = ball.state.position.xy() + Vec2{0, ball.up * (value - ball.height)};
     }},
    {"velocity_x", CAROM_TEXT("Starting velocity x"), "vx", "m/s",
     [](const StartingBall& ball) { return ball.state.velocity.x; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.velocity = Vec2{value, ball.state.velocity.y};
     }},
    {"velocity_y", CAROM_TEXT("Starting velocity y"), "vy", "m/s",
     [](const StartingBall& ball) { return ball.state.velocity.y; },
     [](BallSpec& spec, const StartingBall& ball, double value) {
         spec.velocity = Vec2{ball.state.velocity.x, value};
     }},
    {"angle", CAROM_TEXT("Starting angle of the string"), "θ", "°", angleOfString, swingString, true},
    {springEnergyKey, CAROM_TEXT("Energy of the spring"), "E", "J", nullptr, nullptr, true},
});

const BallProperty& ballProperty(std::string_view key)
{
    return ballPropertyTable.at(static_cast<std::size_t>(std::ranges::find(ballPropertyTable, key, &BallProperty::key)
                                                         - ballPropertyTable.begin()));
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
        StartingBall found = {axes.ball(ball), engine->heightOf(ball), frame.isYUp ? 1.0 : -1.0};
        for (const StringState& tied : engine->apparatus().strings) {
            if (tied.ball == ball.key)
                found.string = {axes.point(tied.string.anchor), tied.string.length};
        }
        return found;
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
    for (const BallProperty& property : ballPropertyTable) {
        if ((scene.hasFloor || property.key != "height") && (scene.hasApparatus || !property.needsApparatus))
            keys.append(toQString(property.key));
    }
    return keys;
}

QString Variable::unit(const SceneDescription& scene) const
{
    if (!ball.empty())
        return toQString(ballProperty(key).unit);
    const auto spec = std::ranges::find(scene.physics->parameters, key, &ParameterSpec::key);
    return spec == scene.physics->parameters.end() ? QString() : toQString(spec->unit);
}

QString Variable::title(const SceneDescription& scene) const
{
    QString name = tr("Seed");
    const auto spec = std::ranges::find(scene.physics->parameters, key, &ParameterSpec::key);
    if (!ball.empty())
        name = toQString(ball) + QStringLiteral(": ") + translated(ballProperty(key).label);
    else if (spec != scene.physics->parameters.end())
        name = translated(spec->label);
    return unit(scene).isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit(scene));
}

QString Variable::equation(double value) const
{
    const BallProperty& property = ballProperty(key);
    return QStringLiteral("%1: %2 = %3\u00a0%4")
        .arg(toQString(ball), toQString(property.symbol), formatPlain(value), toQString(property.unit));
}

std::optional<double> Variable::valueIn(const Experiment& experiment, ReferenceFrame frame) const
{
    if (ball.empty())
        return key == seedKey ? static_cast<double>(experiment.setup.seed) : experiment.setup.parameters.value(key);
    if (key == springEnergyKey) {
        const Release* release = firstReleaseOf(experiment.actions, ball);
        return release ? std::optional(release->energy) : std::nullopt;
    }
    const std::optional<StartingBall> found = startingBall(experiment, ball, frame);
    return found ? std::optional(ballProperty(key).read(*found)) : std::nullopt;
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
    if (key == springEnergyKey) {
        Release* release = firstReleaseOf(experiment.actions, ball);
        if (!release || !(*value > 0 && *value <= limits::releasedEnergy))
            throw Refusal(place, {CAROM_TEXT("In this set-up the ball cannot be given that value.")});
        release->energy = *value;
        return experiment;
    }
    BallSpec spec = {.id = ball};
    ballProperty(key).write(spec, *found, *value);
    if (spec.position)
        spec.position = axesOf(experiment, frame).enginePoint(*spec.position);
    if (spec.velocity)
        spec.velocity = axesOf(experiment, frame).engineVelocity(*spec.velocity);
    try {
        experiment = withNewStart(std::move(experiment), EditBall{spec});
    } catch (const Refusal& refusal) {
        throw Refusal(place, refusal.cause);
    }
    // An engine may keep a ball to a track, and a sweep whose runs did not differ would mislead.
    if (!(std::abs(valueIn(experiment, frame).value_or(0) - *value) <= limits::overlap))
        throw Refusal(place, {CAROM_TEXT("In this set-up the ball cannot be given that value.")});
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
