#pragma once

#include "physics/billiards/Table.h"

namespace carom::billiards {

/// The parameters as plain numbers, read once for the laws of motion and the contact models.
struct Constants {
    explicit Constants(const Parameters& parameters)
        : gravity(parameters.value("gravity"))
        , slidingFriction(parameters.value("sliding_friction"))
        , rollingFriction(parameters.value("rolling_friction"))
        , spinningFriction(parameters.value("spinning_friction"))
        , ballRestitution(parameters.value("restitution"))
        , cushionRestitution(parameters.value("cushion_restitution"))
        , cushionFriction(parameters.value("cushion_friction"))
        , tableRestitution(parameters.value("table_restitution"))
        , cueMass(parameters.value("cue_mass"))
        , noseHeight(tableOf(parameters).noseHeight)
        , jumps(parameters.flag("jumps"))
    {
    }

    double gravity; ///< m/s²
    double slidingFriction;
    double rollingFriction;
    double spinningFriction;
    double ballRestitution;
    double cushionRestitution;
    double cushionFriction;
    double tableRestitution;
    Kilograms cueMass;
    Metres noseHeight;
    bool jumps;
};

} // namespace carom::billiards
