#include "physics/model/files/ValueJson.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/text/Translate.h"

namespace carom {
namespace {

Record readRecord(const JsonField& field, const FieldSpec& spec)
{
    QStringList keys;
    for (const FieldSpec& part : spec.parts)
        keys.append(toQString(part.key));
    const JsonObject object(field, keys);
    Record members;
    for (const FieldSpec& part : spec.parts) {
        const QString key = toQString(part.key);
        const JsonField* member = part.isRequired ? &object.require(key) : object.find(key);
        members.setOrRemove(part.key, member ? readValue(*member, part) : part.initial);
    }
    return members;
}

Value readUncheckedValue(const JsonField& field, const FieldSpec& spec)
{
    switch (spec.kind) {
    case FieldSpec::Kind::Trigger:
        break;
    case FieldSpec::Kind::Number:
        return field.number(spec.allowed);
    case FieldSpec::Kind::Flag:
        return field.flag() ? 1.0 : 0.0;
    case FieldSpec::Kind::BallIdOrPlace:
        return field.isList() ? Value(field.vec2(spec.allowed.high)) : Value(readBallId(field));
    case FieldSpec::Kind::Place:
        return field.vec2(spec.allowed.high);
    case FieldSpec::Kind::Vector3:
        return field.vec3(spec.allowed.high);
    case FieldSpec::Kind::BallId:
        return readBallId(field);
    case FieldSpec::Kind::Keyword: {
        QStringList words;
        for (const std::string_view word : spec.keywords)
            words.append(toQString(word));
        return words[field.oneOf(words)].toStdString();
    }
    case FieldSpec::Kind::List: {
        Value::List items;
        field.forEach([&](const JsonField& item) { items.push_back(readValue(item, spec.parts.front())); });
        return items;
    }
    case FieldSpec::Kind::Record:
        return readRecord(field, spec);
    }
    Q_UNREACHABLE();
}

} // namespace

std::string readBallId(const JsonField& field)
{
    const QString id = field.text();
    if (id.isEmpty())
        field.refuse(QCoreApplication::translate("CommandReader", "An id cannot be empty."));
    return id.toStdString();
}

Value readValue(const JsonField& field, const FieldSpec& spec)
{
    Value value = readUncheckedValue(field, spec);
    if (const std::optional<Message> fault = spec.check ? spec.check(value) : std::nullopt)
        field.refuse(translated(*fault));
    return value;
}

QByteArray valueJson(const Value& value, const FieldSpec& spec)
{
    if (spec.kind == FieldSpec::Kind::Trigger)
        return "true";
    if (spec.kind == FieldSpec::Kind::List)
        return json::list(itemsJson(value, spec));
    if (value.isNull())
        return "null";
    if (spec.kind == FieldSpec::Kind::Number)
        return json::number(value.as<double>());
    if (spec.kind == FieldSpec::Kind::Flag)
        return value.as<double>() != 0 ? "true" : "false";
    if (value.holds<Vec2>())
        return json::vector(value.as<Vec2>());
    if (spec.kind == FieldSpec::Kind::Vector3)
        return json::vector(value.as<Vec3>());
    if (value.holds<std::string>())
        return json::text(toQString(value.as<std::string>()));
    json::Object object;
    for (const FieldSpec& part : spec.parts) {
        if (const Value* member = value.as<Record>().find(part.key))
            object.add(toQString(part.key).toUtf8(), valueJson(*member, part));
    }
    return object.oneLine();
}

QByteArrayList itemsJson(const Value& list, const FieldSpec& spec)
{
    QByteArrayList texts;
    for (const Value& item : list.optional<Value::List>().value_or(Value::List()))
        texts.append(valueJson(item, spec.parts.front()));
    return texts;
}

} // namespace carom
