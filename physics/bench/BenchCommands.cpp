#include "physics/bench/BenchCommands.h"

#include "physics/bench/BenchLimits.h"
#include "physics/bench/BodyProperties.h"

namespace carom {
namespace {

std::optional<Message> checkIsPair(const Value& ids)
{
    if (ids.as<Value::List>().size() == 2)
        return std::nullopt;
    return Message{CAROM_TEXT("Name the two balls that the spring is between.")};
}

} // namespace

const CommandSpec& Release::spec()
{
    using Kind = FieldSpec::Kind;
    static const CommandSpec row = {
        .argument = {.key = "release",
                     .kind = Kind::Record,
                     .parts = {{.key = "between",
                                .kind = Kind::List,
                                .isRequired = true,
                                .parts = {{.key = {}, .kind = Kind::BallId}},
                                .check = checkIsPair},
                               {.key = "energy", .allowed = {0, limits::releasedEnergy}, .isRequired = true}}},
        .role = CommandSpec::Role::Push,
        .caption = CAROM_TEXT("Release")};
    return row;
}

Release Release::fromValue(const Value& value)
{
    const Value::List& ids = value["between"].as<Value::List>();
    return {{ids.at(0).as<std::string>(), ids.at(1).as<std::string>()}, value["energy"].as<double>()};
}

Value Release::toValue() const
{
    return Record{{"between", Value::List{between[0], between[1]}}, {"energy", energy}};
}

const CommandSpec& SetBarriers::spec()
{
    using Kind = FieldSpec::Kind;
    static const FieldSpec points = {.key = "points",
                                     .kind = Kind::List,
                                     .isRequired = true,
                                     .parts = {{.key = {}, .kind = Kind::Place, .allowed = {0, limits::distance}}}};
    static const FieldSpec barrier = {
        .key = {}, .kind = Kind::Record, .parts = {points, bench::ownRestitutionField(), bench::ownStiffnessField()}};
    static const CommandSpec row = {.argument = {.key = "barriers", .kind = Kind::List, .parts = {barrier}},
                                    .role = CommandSpec::Role::Fixture,
                                    .caption = CAROM_TEXT("Edit"),
                                    .absence = CAROM_TEXT("There are no barriers in the scene “%1”.")};
    return row;
}

SetBarriers SetBarriers::fromValue(const Value& value)
{
    SetBarriers command;
    for (const Value& item : value.optional<Value::List>().value_or(Value::List())) {
        Barrier barrier = {{}, item["restitution"].optional<double>(), item["stiffness"].optional<double>()};
        for (const Value& point : item["points"].as<Value::List>())
            barrier.points.push_back(point.as<Vec2>());
        command.barriers.push_back(std::move(barrier));
    }
    return command;
}

Value SetBarriers::toValue() const
{
    Value::List items;
    for (const Barrier& barrier : barriers) {
        Record members = {{"points", Value::List(barrier.points.begin(), barrier.points.end())}};
        members.setOrRemove("restitution", barrier.restitution);
        members.setOrRemove("stiffness", barrier.stiffness);
        items.emplace_back(std::move(members));
    }
    return items.empty() ? Value() : Value(std::move(items));
}

} // namespace carom
