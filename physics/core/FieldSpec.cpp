#include "physics/core/FieldSpec.h"

namespace carom {

Value FieldSpec::transformed(const Value& value, Kind wanted, const std::function<Value(const Value&)>& change) const
{
    if (value.isNull())
        return value;
    if (kind == Kind::List) {
        Value::List items;
        for (const Value& item : value.as<Value::List>())
            items.push_back(parts.front().transformed(item, wanted, change));
        return items;
    }
    if (kind == Kind::Record) {
        Record members = value.as<Record>();
        for (const FieldSpec& part : parts) {
            if (const Value* member = members.find(part.key))
                members.set(part.key, part.transformed(*member, wanted, change));
        }
        return members;
    }
    const Kind held = kind != Kind::BallIdOrPlace ? kind : value.holds<Vec2>() ? Kind::Place : Kind::BallId;
    return held == wanted ? change(value) : value;
}

std::vector<std::string> FieldSpec::ballIdsIn(const Value& value) const
{
    std::vector<std::string> ids;
    transformed(value, Kind::BallId, [&ids](const Value& id) {
        ids.push_back(id.as<std::string>());
        return id;
    });
    return ids;
}

} // namespace carom
