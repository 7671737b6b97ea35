#include "physics/core/Value.h"

#include <algorithm>

namespace carom {

Record::Record() = default;
Record::Record(const Record& other) = default;
Record::Record(Record&& other) noexcept = default;
Record& Record::operator=(const Record& other) = default;
Record& Record::operator=(Record&& other) noexcept = default;
Record::~Record() = default;

Record::Record(std::initializer_list<Member> members)
{
    for (const Member& member : members)
        set(member.key, member.value);
}

const Value* Record::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_members, key, &Member::key);
    return found == m_members.end() ? nullptr : &found->value;
}

const Value& Record::operator[](std::string_view key) const
{
    static const Value null;
    const Value* value = find(key);
    return value ? *value : null;
}

void Record::set(std::string_view key, Value value)
{
    const auto place = std::ranges::find_if(m_members, [key](const Member& member) { return member.key >= key; });
    if (place != m_members.end() && place->key == key)
        place->value = std::move(value);
    else
        m_members.insert(place, {std::string(key), std::move(value)});
}

void Record::setOrRemove(std::string_view key, Value value)
{
    if (value.isNull())
        std::erase_if(m_members, [key](const Member& member) { return member.key == key; });
    else
        set(key, std::move(value));
}

bool Record::operator==(const Record& other) const
{
    return m_members == other.m_members;
}

bool Value::operator==(const Value& other) const
{
    return m_data == other.m_data;
}

} // namespace carom
