#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// One impulse at the cushion's nose, with constant restitution and friction: pooltool's model of the same name.
inline Impact reboundRigidly(const Contact& contact, const Constants& constants)
{
    return coulombImpact(contact, constants.cushionRestitution, constants.cushionFriction);
}

constexpr ContactModel impulseFrictional = {
    {"impulse_frictional", CAROM_TEXT("Simple impulse"),
     CAROM_TEXT("The cushion gives one instant push, with the same bounce and friction at every speed.")},
    reboundRigidly};

} // namespace carom::billiards
