#pragma once

#include "physics/core/Event.h"

/// What can happen on a table, besides an impact of two balls.
namespace carom::billiards::events {

namespace specs {
inline constexpr EventKindSpec cushion = {.key = "cushion", .isCollision = true};
inline constexpr EventKindSpec jaw = {.key = "jaw", .isCollision = true, .cardKey = "cushion"};
inline constexpr EventKindSpec pocket = {.key = "pocket"};
inline constexpr EventKindSpec landing = {.key = "table"};
inline constexpr EventKindSpec strike = {.key = "strike"};
inline constexpr EventKindSpec transition = {.key = "transition", .isSudden = false};
} // namespace specs

inline constexpr EventKind cushion(specs::cushion);
inline constexpr EventKind jaw(specs::jaw);
inline constexpr EventKind pocket(specs::pocket);
inline constexpr EventKind landing(specs::landing);
inline constexpr EventKind strike(specs::strike);
/// A change of a ball's state of motion, such as from sliding to rolling.
inline constexpr EventKind transition(specs::transition);

} // namespace carom::billiards::events
