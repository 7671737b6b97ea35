#include "physics/model/files/CommandReader.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/ValueJson.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"

#include <algorithm>

namespace carom {
namespace {

/// The commands of every scene, so that a file which has another scene's command is told why that cannot be.
const std::vector<const CommandSpec*>& commandsOfAllScenes()
{
    static const std::vector<const CommandSpec*> commands = [] {
        std::vector<const CommandSpec*> found;
        for (const SceneDescription& scene : allScenes()) {
            std::ranges::copy_if(
                scene.physics->commands, std::back_inserter(found),
                [&found](const CommandSpec* command) { return std::ranges::count(found, command) == 0; });
        }
        return found;
    }();
    return commands;
}

bool isPartOfStart(const CommandSpec& command)
{
    return command.role == CommandSpec::Role::Fixture || command.role == CommandSpec::Role::Opening;
}

} // namespace

CommandReader::CommandReader(const SceneDescription& scene)
    : m_scene(scene)
    , m_parameters(scene.physics->parameters)
    , m_ballKeys({"id", "position", "velocity", "radius", "mass"})
{
    for (const FieldSpec& property : scene.physics->ballProperties)
        m_ballKeys.append(toQString(property.key));
    for (const ParameterSpec& spec : m_parameters.specs())
        m_parameterKeys.append(toQString(spec.key));
    m_startKeys = m_parameterKeys + QStringList(toQString(seedKey));
}

Setting CommandReader::setting(const QString& key, const JsonField& field, Null null) const
{
    Setting read = {key.toStdString(), std::nullopt};
    const ParameterSpec* spec = m_parameters.find(read.key);
    if (field.isNull() && null == Null::TakesBack)
        return read;
    if (!spec) {
        // Just under 2^53, above which a double cannot hold every whole number.
        constexpr double maxSeed = 9e15;
        read.value = field.wholeNumber({0, maxSeed});
    } else if (spec->kind == ParameterSpec::Kind::Flag) {
        read.value = field.flag() ? 1 : 0;
    } else if (spec->kind == ParameterSpec::Kind::Choice) {
        QStringList names;
        for (const Choice& choice : spec->choices)
            names.append(toQString(choice.key));
        read.value = static_cast<double>(field.oneOf(names));
    } else {
        read.value =
            spec->kind == ParameterSpec::Kind::Integer ? field.wholeNumber(spec->allowed) : field.number(spec->allowed);
    }
    return read;
}

std::vector<Setting> CommandReader::settings(const JsonField& field, const QStringList& keys, Null null) const
{
    // Settings are returned in the scene's order. The file's order matters only for twin parameters, which set one
    // value: the later one wins.
    const JsonObject object(field, keys);
    std::vector<Setting> read;
    for (const QString& key : keys) {
        const JsonField* member = object.find(key);
        if (!member)
            continue;
        const Setting value = setting(key, *member, null);
        const ParameterSpec* spec = m_parameters.find(value.key);
        const QString twin = spec ? toQString(spec->twin) : QString();
        const JsonField* twinField = object.find(twin);
        if (!value.value || !twinField || twinField->isNull() || object.isWrittenBefore(twin, key))
            read.push_back(value);
    }
    return read;
}

void CommandReader::changeStart(SharedSetup& setup, const JsonField& field, Null null) const
{
    for (const Setting& value : settings(field, m_startKeys, null))
        changeStart(setup, value);
}

void CommandReader::changeStart(SharedSetup& setup, const Setting& setting)
{
    if (setting.key == seedKey)
        setup.seed = setting.value ? static_cast<std::uint64_t>(*setting.value) : Setup().seed;
    else
        setup.parameters.set(setting.key, setting.value);
}

BallSpec CommandReader::ball(const JsonField& field, bool isNew, bool needsPosition) const
{
    const JsonObject object(field, m_ballKeys);
    BallSpec spec;
    if (const JsonField* id = isNew ? object.find(u"id") : &object.require(u"id"))
        spec.id = readBallId(*id);
    if (const JsonField* position = isNew && needsPosition ? &object.require(u"position") : object.find(u"position"))
        spec.position = position->vec2(limits::distance);
    if (const JsonField* velocity = object.find(u"velocity"))
        spec.velocity = velocity->vec2(limits::speed);
    if (const JsonField* radius = object.find(u"radius"))
        spec.radius = radius->number({limits::smallestRadius, limits::largestBox});
    if (const JsonField* mass = object.find(u"mass"))
        spec.mass = mass->number({limits::lightestBall, limits::heaviestBall});
    for (const FieldSpec& property : m_scene.physics->ballProperties) {
        if (const JsonField* member = object.find(toQString(property.key))) {
            const bool isRemoved = member->isNull() && property.takesNull && !isNew;
            spec.properties.set(property.key, isRemoved ? Value() : readValue(*member, property));
        }
    }
    return spec;
}

std::vector<BallSpec> CommandReader::balls(const JsonField& field, bool needsPositions) const
{
    if (static_cast<std::size_t>(field.listSize()) > limits::balls)
        field.refuse(tr("There are %1 balls; the limit is %2.").arg(field.listSize()).arg(limits::balls));
    std::vector<BallSpec> read;
    field.forEach([&](const JsonField& item) { read.push_back(ball(item, true, needsPositions)); });
    return read;
}

QStringList CommandReader::startCommandKeys()
{
    QStringList keys;
    for (const CommandSpec* command : commandsOfAllScenes()) {
        if (isPartOfStart(*command))
            keys.append(toQString(command->key()));
    }
    return keys;
}

void CommandReader::readStartCommands(const JsonObject& object, Experiment& experiment) const
{
    for (const CommandSpec* command : commandsOfAllScenes()) {
        const JsonField* member = isPartOfStart(*command) ? object.find(toQString(command->key())) : nullptr;
        if (!member)
            continue;
        const Value value = member->isNull() ? Value() : sceneCommand(*member, *command).value;
        if (command->role == CommandSpec::Role::Fixture)
            experiment.setup.fixtures.setOrRemove(command->key(), value);
        else
            experiment.opening = value.isNull() ? std::nullopt : std::optional(SceneCommand(*command, value));
    }
}

SceneCommand CommandReader::sceneCommand(const JsonField& field, const CommandSpec& spec) const
{
    if (std::ranges::count(m_scene.physics->commands, &spec) == 0)
        field.refuse(translated(spec.absence).arg(m_scene.key()));
    if (spec.argument.kind == FieldSpec::Kind::Trigger || (spec.argument.takesNull && field.isNull()))
        return {spec, {}};
    // An empty list is kept as null, which is how a set-up without such things has it.
    const Value value = readValue(field, spec.argument);
    return {spec, value == Value::List() ? Value() : value};
}

void CommandReader::readAction(const JsonField& field, std::vector<Action>& actions) const
{
    static const QStringList keys = [] {
        QStringList all = {"time", "set", "remove", "add", "edit", "respawn"};
        for (const CommandSpec* command : commandsOfAllScenes())
            all.append(toQString(command->key()));
        return all;
    }();
    const JsonObject object(field, keys);
    const Seconds time = object.require(u"time").number({0, limits::duration});
    const QString place = field.path();
    const auto add = [&](Command command) { actions.push_back({time, std::move(command), place}); };

    if (const JsonField* set = object.find(u"set")) {
        if (SetParameters change = {settings(*set, m_parameterKeys, Null::TakesBack)}; !change.settings.empty())
            add(std::move(change));
    }
    if (const JsonField* id = object.find(u"remove"))
        add(RemoveBall{readBallId(*id)});
    if (const JsonField* added = object.find(u"add"))
        add(AddBall{ball(*added, true)});
    if (const JsonField* edit = object.find(u"edit"))
        add(EditBall{ball(*edit, false)});
    if (const JsonField* respawn = object.find(u"respawn"); respawn && respawn->flag())
        add(Respawn{});
    for (const CommandSpec* command : commandsOfAllScenes()) {
        const JsonField* member = object.find(toQString(command->key()));
        if (member && (command->argument.kind != FieldSpec::Kind::Trigger || member->flag()))
            add(sceneCommand(*member, *command));
    }
}

std::vector<Action> CommandReader::actions(const JsonField& field) const
{
    std::vector<Action> read;
    field.forEach([&](const JsonField& item) { readAction(item, read); });
    std::ranges::stable_sort(read, {}, &Action::time);
    return read;
}

} // namespace carom
