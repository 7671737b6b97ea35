#pragma once

#include "physics/core/Vector.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

class Value;

/// Values by key. Two records are equal if they have the same members, in whatever order those were set.
class Record {
public:
    struct Member;

    Record();
    Record(std::initializer_list<Member> members);
    // A member holds a value, which may hold a record, so these can only be defined once both types are complete.
    Record(const Record& other);
    Record(Record&& other) noexcept;
    Record& operator=(const Record& other);
    Record& operator=(Record&& other) noexcept;
    ~Record();

    /// Null if the key is absent. A key whose value is null is present.
    const Value* find(std::string_view key) const;
    /// A null value if the key is absent.
    const Value& operator[](std::string_view key) const;
    void set(std::string_view key, Value value);
    /// Removes the key instead if the value is null.
    void setOrRemove(std::string_view key, Value value);

    bool operator==(const Record& other) const;

private:
    std::vector<Member> m_members; ///< In order of key.
};

/// Data that belongs to one scene, in a form that shared code can read, write, copy and compare without knowing what it
/// means. A `FieldSpec` gives its shape.
class Value {
public:
    using List = std::vector<Value>;

    // NOLINTBEGIN(google-explicit-constructor): a value is written as the thing that it holds.
    Value() = default;
    Value(double number)
        : m_data(number)
    {
    }
    Value(std::string text)
        : m_data(std::move(text))
    {
    }
    Value(Vec2 vector)
        : m_data(vector)
    {
    }
    Value(Vec3 vector)
        : m_data(vector)
    {
    }
    Value(List items)
        : m_data(std::move(items))
    {
    }
    Value(Record members)
        : m_data(std::move(members))
    {
    }
    template <typename Type>
    Value(const std::optional<Type>& value)
        : Value(value ? Value(*value) : Value())
    {
    }
    // NOLINTEND(google-explicit-constructor)

    bool isNull() const { return std::holds_alternative<std::monostate>(m_data); }
    template <typename Type>
    bool holds() const
    {
        return std::holds_alternative<Type>(m_data);
    }
    /// The value must hold that type.
    template <typename Type>
    const Type& as() const
    {
        return std::get<Type>(m_data);
    }
    /// Nothing if the value is null.
    template <typename Type>
    std::optional<Type> optional() const
    {
        return isNull() ? std::nullopt : std::optional(as<Type>());
    }
    /// A member of the record that the value holds.
    const Value& operator[](std::string_view key) const { return as<Record>()[key]; }

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, double, std::string, Vec2, Vec3, List, Record> m_data;
};

struct Record::Member {
    std::string key;
    Value value;

    friend bool operator==(const Member&, const Member&) = default;
};

} // namespace carom
