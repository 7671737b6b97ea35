#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"
#include "physics/disks/MethodSpec.h"
#include "physics/disks/SceneTraits.h"

namespace carom::disks {

/// The `damping` parameter is the share of its speed that a ball keeps in this time.
constexpr Seconds dampingPeriod = 1.0 / 60;

/// A scene's parameters as plain numbers, for the inner loops.
struct DiskSettings {
    DiskSettings(const SceneTraits& traits, Vec2 boxSize, const Parameters& parameters);

    SceneTraits scene;
    Vec2 box;
    bool walls;
    bool track;
    const MethodSpec* method;
    Seconds timeStep;

    Metres radius;
    double sizeSpread;

    double restitution;
    double wallRestitution;
    std::optional<double> bounce;

    double gravity; ///< m/s², downwards
    double pull; ///< m/s²
    Metres pullRadius;
    double spring; ///< s⁻²
    double dampingRate; ///< γ in dv/dt = −γ v, in s⁻¹
};

} // namespace carom::disks
