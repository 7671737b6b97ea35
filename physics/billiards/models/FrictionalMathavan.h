#pragma once

#include "physics/billiards/models/FrictionalInelastic.h"
#include "physics/billiards/models/SteppedImpact.h"

namespace carom::billiards {

/// Mathavan, Jackson and Parkin, "Numerical simulations of the frictional collisions of solid balls on a rough
/// surface" (2014).
inline Impact collideByMathavan(const Contact& contact, const Constants& constants)
{
    return SteppedImpact::run(contact, constants.ballRestitution, ballFriction(contact), constants);
}

constexpr ContactModel frictionalMathavan = {
    {"frictional_mathavan", CAROM_TEXT("Mathavan 2014: stepped"),
     CAROM_TEXT("Follows the impact in tiny steps, with friction between the balls and from the cloth beneath them.")},
    collideByMathavan};

} // namespace carom::billiards
