#include "physics/model/files/CommandReader.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>

namespace carom {
namespace {

std::string readId(const JsonField& field)
{
    const QString id = field.text();
    if (id.isEmpty())
        field.refuse(QCoreApplication::translate("CommandReader", "An id cannot be empty."));
    return id.toStdString();
}

constexpr Range ownRestitutions = {0, 1};
constexpr Range ownStiffnesses = {limits::softestBumper, limits::stiffestBumper};

StringSpec readString(const JsonField& field)
{
    const JsonObject object(field, {"anchor", "length"});
    return {object.require(u"anchor").vec2(limits::distance),
            object.require(u"length").number({limits::smallestRadius, limits::largestBox})};
}

Barrier readBarrier(const JsonField& field)
{
    const JsonObject object(field, {"points", "restitution", "stiffness"});
    Barrier barrier;
    object.require(u"points").forEach(
        [&](const JsonField& point) { barrier.points.push_back(point.vec2(limits::largestBox)); });
    if (const JsonField* restitution = object.find(u"restitution"))
        barrier.restitution = restitution->number(ownRestitutions);
    if (const JsonField* stiffness = object.find(u"stiffness"))
        barrier.stiffness = stiffness->number(ownStiffnesses);
    return barrier;
}

Release readRelease(const JsonField& field)
{
    const JsonObject object(field, {"between", "energy"});
    const JsonField& between = object.require(u"between");
    if (between.listSize() != 2)
        between.refuse(QCoreApplication::translate("CommandReader", "Name the two balls that the spring is between."));
    Release release;
    std::size_t side = 0;
    between.forEach([&](const JsonField& id) { release.between[side++] = readId(id); });
    release.energy = object.require(u"energy").number({0, limits::releasedEnergy});
    return release;
}

} // namespace

CommandReader::CommandReader(const SceneDescription& scene)
    : m_scene(scene)
    , m_parameters(scene.physics->parameters)
    , m_ballKeys({"id", "position", "velocity", "radius", "mass"})
{
    if (scene.hasSpin)
        m_ballKeys.append(QStringLiteral("spin"));
    if (scene.hasForces)
        m_ballKeys.append(QStringLiteral("home"));
    if (scene.hasSoftContacts)
        m_ballKeys.append({QStringLiteral("restitution"), QStringLiteral("stiffness")});
    if (scene.hasApparatus)
        m_ballKeys.append(QStringLiteral("string"));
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

EditBall CommandReader::ball(const JsonField& field, bool isNew) const
{
    const JsonObject object(field, m_ballKeys);
    BallSpec spec;
    if (const JsonField* id = isNew ? object.find(u"id") : &object.require(u"id"))
        spec.id = readId(*id);
    if (const JsonField* position = isNew ? &object.require(u"position") : object.find(u"position"))
        spec.position = position->vec2(limits::distance);
    if (const JsonField* velocity = object.find(u"velocity"))
        spec.velocity = velocity->vec2(limits::speed);
    if (const JsonField* radius = object.find(u"radius"))
        spec.radius = radius->number({limits::smallestRadius, limits::largestBox});
    if (const JsonField* mass = object.find(u"mass"))
        spec.mass = mass->number({limits::lightestBall, limits::heaviestBall});
    if (const JsonField* home = object.find(u"home"))
        spec.home = home->vec2(limits::distance);
    if (const JsonField* spin = object.find(u"spin"))
        spec.spin = spin->vec3(limits::spin);

    // In an edit, null takes away what the ball has of its own.
    Removals removals;
    const auto given = [&](QStringView key, bool& isRemoved) {
        const JsonField* member = object.find(key);
        isRemoved = member && member->isNull() && !isNew;
        return isRemoved ? nullptr : member;
    };
    if (const JsonField* restitution = given(u"restitution", removals.restitution))
        spec.restitution = restitution->number(ownRestitutions);
    if (const JsonField* stiffness = given(u"stiffness", removals.stiffness))
        spec.stiffness = stiffness->number(ownStiffnesses);
    if (const JsonField* string = given(u"string", removals.string))
        spec.string = readString(*string);
    return {spec, removals};
}

std::vector<BallSpec> CommandReader::balls(const JsonField& field) const
{
    if (static_cast<std::size_t>(field.listSize()) > limits::balls)
        field.refuse(tr("There are %1 balls; the limit is %2.").arg(field.listSize()).arg(limits::balls));
    std::vector<BallSpec> read;
    field.forEach([&](const JsonField& item) { read.push_back(ball(item, true).changes); });
    return read;
}

std::vector<Barrier> CommandReader::barriers(const JsonField& field) const
{
    if (!m_scene.hasApparatus)
        field.refuse(tr("There are no barriers in the scene “%1”.").arg(m_scene.key()));
    std::vector<Barrier> read;
    field.forEach([&](const JsonField& item) { read.push_back(readBarrier(item)); });
    return read;
}

Strike CommandReader::strike(const JsonField& field) const
{
    if (!m_scene.hasCue)
        field.refuse(tr("There is no cue in the scene “%1”.").arg(m_scene.key()));
    const JsonObject object(field, {"ball", "speed", "aim", "elevation", "side", "height"});
    const auto optional = [&object](QStringView key, Range allowed) {
        const JsonField* member = object.find(key);
        return member ? member->number(allowed) : 0;
    };
    constexpr Degrees maxAim = 1e6;
    Strike read;
    if (const JsonField* id = object.find(u"ball"))
        read.ball = readId(*id);
    read.speed = object.require(u"speed").number({0, limits::speed});
    read.aim = optional(u"aim", {-maxAim, maxAim});
    read.elevation = optional(u"elevation", {0, 90});
    read.side = optional(u"side", {-1, 1});
    read.height = optional(u"height", {-1, 1});
    if (const double offset = length(Vec2{read.side, read.height}); offset >= 1) {
        field.refuse(tr("With this side and height the tip is %1 radii off centre; it must be less than 1.")
                         .arg(formatValue(offset)));
    }
    return read;
}

void CommandReader::readAction(const JsonField& field, std::vector<Action>& actions) const
{
    static const QStringList keys = {"time",    "set",     "remove", "add",      "edit",   "respawn",
                                     "explode", "pointer", "strike", "barriers", "release"};
    const JsonObject object(field, keys);
    const Seconds time = object.require(u"time").number({0, limits::duration});
    const QString place = field.path();
    const auto add = [&](Command command) { actions.push_back({time, std::move(command), place}); };
    const auto refuseUnless = [this](bool isOffered, const JsonField& member) {
        if (!isOffered)
            member.refuse(tr("The scene “%1” does not have this action.").arg(m_scene.key()));
    };

    if (const JsonField* set = object.find(u"set")) {
        if (SetParameters change = {settings(*set, m_parameterKeys, Null::TakesBack)}; !change.settings.empty())
            add(std::move(change));
    }
    if (const JsonField* id = object.find(u"remove"))
        add(RemoveBall{readId(*id)});
    if (const JsonField* added = object.find(u"add"))
        add(AddBall{ball(*added, true).changes});
    if (const JsonField* edit = object.find(u"edit"))
        add(ball(*edit, false));
    if (const JsonField* respawn = object.find(u"respawn"); respawn && respawn->flag())
        add(Respawn{});
    if (const JsonField* explode = object.find(u"explode"); explode && explode->flag()) {
        refuseUnless(m_scene.hasForces, *explode);
        add(Explode{});
    }
    if (const JsonField* pointer = object.find(u"pointer")) {
        refuseUnless(m_scene.hasForces, *pointer);
        add(pointer->isNull() ? MovePointer{} : MovePointer{pointer->vec2(limits::distance)});
    }
    if (const JsonField* strikeField = object.find(u"strike"))
        add(strike(*strikeField));
    if (const JsonField* list = object.find(u"barriers"))
        add(SetBarriers{barriers(*list)});
    if (const JsonField* release = object.find(u"release")) {
        refuseUnless(m_scene.hasApparatus, *release);
        add(readRelease(*release));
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
