#pragma once

#include "physics/tracking/Picture.h"

#include <QByteArray>

#include <boost/preprocessor/arithmetic/sub.hpp>
#include <boost/preprocessor/repetition/enum.hpp>
#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat.hpp>

#include <cstring>
#include <optional>
#include <tuple>
#include <variant>

/// Turns values into bytes and back, on their way to the `Assistant`. Both ends are the same program, so numbers travel
/// as they lie in memory, and nothing is checked. A struct's members are found by the compiler, so that a new one
/// cannot be forgotten. Pointers mean nothing at the other end, and are left out.
namespace carom::packing {

struct Writer {
    void transfer(const void* data, std::size_t size)
    {
        bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }

    QByteArray bytes;
};

struct Reader {
    void transfer(void* data, std::size_t size)
    {
        if (size > 0)
            std::memcpy(data, next, size);
        next += size;
    }

    const char* next = nullptr;
};

// A struct has as many members as the most initialisers that it takes. One with more than 16 does not compile.
#define CAROM_EMPTY_BRACES(z, index, unused)                                                                           \
    {                                                                                                                  \
    }
#define CAROM_TIE_MEMBERS(z, fewer, most)                                                                              \
    if constexpr (requires { Struct{BOOST_PP_ENUM(BOOST_PP_SUB(most, fewer), CAROM_EMPTY_BRACES, ~)}; }) {             \
        auto& [BOOST_PP_ENUM_PARAMS(BOOST_PP_SUB(most, fewer), member)] = value;                                       \
        return std::tie(BOOST_PP_ENUM_PARAMS(BOOST_PP_SUB(most, fewer), member));                                      \
    } else

template <typename Struct>
auto membersOf(Struct& value)
{
    BOOST_PP_REPEAT(16, CAROM_TIE_MEMBERS, 16)
    {
        static_assert(std::is_empty_v<Struct>);
    }
}

#undef CAROM_TIE_MEMBERS
#undef CAROM_EMPTY_BRACES

template <typename Variant, std::size_t... indices>
void choose(Variant& value, std::size_t index, std::index_sequence<indices...> /*all*/)
{
    ((index == indices && index != value.index() ? void(value.template emplace<indices>()) : void()), ...);
}

/// It reads or writes, as the archive does.
template <typename Archive, typename Value>
void transfer(Archive& archive, Value& value)
{
    const auto transferAll = [&archive](auto&... parts) { (transfer(archive, parts), ...); };
    if constexpr (std::is_pointer_v<Value>) {
        return;
    } else if constexpr (requires { value.has_value(); }) {
        bool isThere = value.has_value();
        transferAll(isThere);
        if (isThere)
            transferAll(value ? *value : value.emplace());
    } else if constexpr (requires { std::variant_size<Value>::value; }) {
        std::size_t index = value.index();
        transferAll(index);
        choose(value, index, std::make_index_sequence<std::variant_size_v<Value>>());
        std::visit(transferAll, value);
    } else if constexpr (requires { value.resize(value.size()); }) {
        auto size = value.size();
        transferAll(size);
        value.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            archive.transfer(value.data(), static_cast<std::size_t>(size) * sizeof(typename Value::value_type));
        } else {
            for (auto& element : value)
                transferAll(element);
        }
    } else if constexpr (requires { std::get<0>(value); }) {
        std::apply(transferAll, value);
    } else if constexpr (std::is_same_v<Value, tracking::Picture>) {
        transferAll(value.width, value.height, value.values);
    } else if constexpr (std::is_aggregate_v<Value>) {
        std::apply(transferAll, membersOf(value));
    } else {
        static_assert(std::is_trivially_copyable_v<Value>);
        archive.transfer(&value, sizeof value);
    }
}

template <typename... Values>
QByteArray packed(Values... values)
{
    Writer writer;
    (transfer(writer, values), ...);
    return writer.bytes;
}

/// The values must be of the types that were packed.
template <typename... Values>
void unpack(const QByteArray& bytes, Values&... values)
{
    Reader reader = {bytes.constData()};
    (transfer(reader, values), ...);
}

} // namespace carom::packing
