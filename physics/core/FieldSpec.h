#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Value.h"

#include <functional>

namespace carom {

/// The shape of a `Value`: a property of a scene's balls, the argument of a scene's command, or a part of either.
/// Reading and checking a file, writing it, and resizing the box all follow this row.
struct FieldSpec {
    enum class Kind : std::uint8_t {
        Trigger, ///< It has no value. A file gives the command by writing `true`.
        Number,
        Flag, ///< True or false in a file, and the number 1 or 0 in a value.
        Place, ///< A `Vec2` in the box, which moves when the box is resized.
        Vector3,
        BallId,
        BallIdOrPlace,
        Keyword, ///< One of `keywords`, as a text.
        List,
        Record,
    };

    std::string_view key;
    Kind kind = Kind::Number;
    Range allowed = {}; ///< Of a number. For a place or a vector, `high` is the greatest length.
    bool isRequired = false; ///< As a member of a record.
    Value initial = {}; ///< What a member that is left out stands for. If this is null, the member stays absent.
    /// A file may write `null` for it. In the edit of a ball, that takes the property away.
    bool takesNull = false;
    std::vector<FieldSpec> parts =
        {}; ///< A record's members in the order of writing, or the one shape of a list's items.
    std::vector<std::string_view> keywords = {};
    /// For a rule that ranges cannot state. It returns what is wrong with the value, if anything is.
    std::optional<Message> (*check)(const Value& value) = nullptr;

    /// A copy of `value` in which `change` has replaced each part that is of this kind.
    Value transformed(const Value& value, Kind wanted, const std::function<Value(const Value&)>& change) const;
    /// The ids of the balls that `value` names.
    std::vector<std::string> ballIdsIn(const Value& value) const;
};

} // namespace carom
