#pragma once

#include "physics/billiards/models/RigidImpact.h"

namespace carom::billiards {

/// Friction between two balls falls as they slip faster: David Alciatore's fit to measurements (technical proof A.14).
inline double ballFriction(const Contact& contact)
{
    return 0.009951 + 0.108 * std::exp(-1.088 * length(contact.slip()));
}

/// One impulse with restitution and friction, after Alciatore's analysis of throw.
inline Impact collideWithFriction(const Contact& contact, const Constants& constants)
{
    return coulombImpact(contact, constants.ballRestitution, ballFriction(contact));
}

constexpr ContactModel frictionalInelastic = {
    {"frictional_inelastic", CAROM_TEXT("With friction"),
     CAROM_TEXT("The balls lose a little energy and rub as they meet, which throws them slightly off line.")},
    collideWithFriction};

} // namespace carom::billiards
