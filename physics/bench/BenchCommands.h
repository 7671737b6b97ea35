#pragma once

#include "physics/bench/Apparatus.h"
#include "physics/core/Command.h"

#include <array>

namespace carom {

/// Frees a squashed spring between two balls that touch or are joined.
struct Release {
    std::array<std::string, 2> between;
    Joules energy = 0;

    static const CommandSpec& spec();
    static Release fromValue(const Value& value);
    Value toValue() const;
};

/// Replaces all the barriers.
struct SetBarriers {
    std::vector<Barrier> barriers;

    static const CommandSpec& spec();
    static SetBarriers fromValue(const Value& value);
    /// Null if there are none.
    Value toValue() const;
};

/// Replaces all the springs.
struct SetSprings {
    std::vector<SpringSpec> springs;

    static const CommandSpec& spec();
    static SetSprings fromValue(const Value& value);
    /// Null if there are none.
    Value toValue() const;
};

} // namespace carom
