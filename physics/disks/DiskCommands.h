#pragma once

#include "physics/core/Command.h"

namespace carom {

/// Pushes every ball away from the middle of the box.
struct Explode {
    static const CommandSpec& spec();
    static Explode fromValue(const Value&) { return {}; }
    Value toValue() const { return {}; }
};

/// Presses or moves the pointer; without a position, lets go.
struct MovePointer {
    std::optional<Vec2> position;

    static const CommandSpec& spec();
    static MovePointer fromValue(const Value& value) { return {value.optional<Vec2>()}; }
    Value toValue() const { return position; }
};

} // namespace carom
