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

std::optional<Message> checkHasTwoEnds(const Value& ends)
{
    if (ends.as<Value::List>().size() == 2)
        return std::nullopt;
    return Message{CAROM_TEXT("A spring has two ends. Each is the id of a ball, or a fixed point [x, y].")};
}

std::optional<Message> checkHasOneShape(const Value& barrier)
{
    if (barrier["points"].isNull() != barrier["arc"].isNull())
        return std::nullopt;
    return Message{CAROM_TEXT("A barrier needs either “points” or “arc”, and cannot have both.")};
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
    static const FieldSpec point = {.key = {}, .kind = Kind::Place, .allowed = {0, limits::distance}};
    static const FieldSpec barrier = {.key = {},
                                      .kind = Kind::Record,
                                      .parts = {{.key = "points", .kind = Kind::List, .parts = {point}},
                                                {.key = "arc", .kind = Kind::List, .parts = {point}},
                                                bench::ownRestitutionField(),
                                                bench::ownStiffnessField(),
                                                bench::ownFrictionField()},
                                      .check = checkHasOneShape};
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
        Barrier barrier = {{},
                           item["restitution"].optional<double>(),
                           item["stiffness"].optional<double>(),
                           item["friction"].optional<double>(),
                           !item["arc"].isNull()};
        for (const Value& point : item[barrier.isArc ? "arc" : "points"].as<Value::List>())
            barrier.points.push_back(point.as<Vec2>());
        command.barriers.push_back(std::move(barrier));
    }
    return command;
}

Value SetBarriers::toValue() const
{
    Value::List items;
    for (const Barrier& barrier : barriers) {
        Record members = {
            {barrier.isArc ? "arc" : "points", Value::List(barrier.points.begin(), barrier.points.end())}};
        members.setOrRemove("restitution", barrier.restitution);
        members.setOrRemove("stiffness", barrier.stiffness);
        members.setOrRemove("friction", barrier.friction);
        items.emplace_back(std::move(members));
    }
    return items.empty() ? Value() : Value(std::move(items));
}

const CommandSpec& SetSprings::spec()
{
    using Kind = FieldSpec::Kind;
    static const FieldSpec spring = {
        .key = {},
        .kind = Kind::Record,
        .parts = {{.key = "between",
                   .kind = Kind::List,
                   .isRequired = true,
                   .parts = {{.key = {}, .kind = Kind::BallIdOrPlace, .allowed = {0, limits::distance}}},
                   .check = checkHasTwoEnds},
                  {.key = "stiffness", .allowed = {limits::softestSpring, limits::stiffestSpring}, .isRequired = true},
                  {.key = "length", .allowed = {0, limits::largestBox}, .isRequired = true},
                  {.key = "pushes_only", .kind = Kind::Flag}}};
    static const CommandSpec row = {.argument = {.key = "springs", .kind = Kind::List, .parts = {spring}},
                                    .role = CommandSpec::Role::Fixture,
                                    .caption = CAROM_TEXT("Edit"),
                                    .absence = CAROM_TEXT("There are no springs in the scene “%1”.")};
    return row;
}

SetSprings SetSprings::fromValue(const Value& value)
{
    const auto endOf = [](const Value& end) {
        return end.holds<Vec2>() ? SpringEnd{{}, end.as<Vec2>()} : SpringEnd{end.as<std::string>()};
    };
    SetSprings command;
    for (const Value& item : value.optional<Value::List>().value_or(Value::List())) {
        const Value::List& ends = item["between"].as<Value::List>();
        command.springs.push_back({{endOf(ends.at(0)), endOf(ends.at(1))},
                                   item["stiffness"].as<double>(),
                                   item["length"].as<double>(),
                                   item["pushes_only"].optional<double>().value_or(0) != 0});
    }
    return command;
}

Value SetSprings::toValue() const
{
    const auto valueOf = [](const SpringEnd& end) { return end.isFixed() ? Value(end.point) : Value(end.ball); };
    Value::List items;
    for (const SpringSpec& spring : springs) {
        Record members = {{"between", Value::List{valueOf(spring.ends[0]), valueOf(spring.ends[1])}},
                          {"stiffness", spring.stiffness},
                          {"length", spring.length}};
        members.setOrRemove("pushes_only", spring.pushesOnly ? Value(1.0) : Value());
        items.emplace_back(std::move(members));
    }
    return items.empty() ? Value() : Value(std::move(items));
}

} // namespace carom
