#pragma once

#include "physics/billiards/models/SteppedImpact.h"

namespace carom::billiards {

/// Mathavan, Jackson and Parkin, "A theoretical analysis of billiard ball dynamics under cushion impacts" (2010).
inline Impact reboundByMathavan(const Contact& contact, const Constants& constants)
{
    return SteppedImpact::run(contact, constants.cushionRestitution, constants.cushionFriction, constants);
}

constexpr ContactModel mathavan2010 = {
    {"mathavan_2010", CAROM_TEXT("Mathavan 2010: stepped"),
     CAROM_TEXT("Follows the bounce in tiny steps, as the cushion presses the ball down and the cloth rubs it too.")},
    reboundByMathavan};

} // namespace carom::billiards
