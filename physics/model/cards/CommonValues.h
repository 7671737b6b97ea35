#pragma once

#include "physics/core/SceneSpec.h"

namespace carom {

// The values and flags that the formula cards have in every scene. A ball's own values are named like "m:A", and like
// "v':B" after an event.

/// Each parameter's value or choice, and the flag `has=KEY` for each parameter and each property of a ball.
void addSceneValues(CardValues& values, const SceneSpec& scene, const Parameters& parameters);
/// As ball A.
void addBallValues(CardValues& values, const BallState& ball);
/// Those of the event's `details` too, which may read the scene's values.
void addEventValues(CardValues& values, const Event& event);
void addLedgerValues(CardValues& values, const Ledger& ledger);

} // namespace carom
