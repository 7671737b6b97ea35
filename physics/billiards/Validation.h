#pragma once

#include "physics/billiards/Strike.h"
#include "physics/billiards/Table.h"
#include "physics/core/Command.h"

/// Checks of what a user may put on a table. Each throws a Refusal whose place is a bare key.
namespace carom::billiards {

/// A ball's centre must be on the cloth, clear of the cushions and not over a pocket.
void checkPlace(Vec2 position, const Table& table);
/// The table sets the radius and the mass, so a ball may only repeat them.
void checkSize(const BallSpec& ball, const Table& table);
void checkStrike(const Strike& strike);

/// True if both are in play and their overlap exceeds `limits::overlap`.
bool overlap(const BallState& a, const BallState& b);

} // namespace carom::billiards
