#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <cstdint>

namespace carom::disks {

enum class SceneKind : std::uint8_t { Disks, Gravity, Collisions, Sponge };

/// The `damping` parameter is the share of its speed that a ball keeps in this time.
constexpr Seconds dampingPeriod = 1.0 / 60;

/// A scene's parameters as plain numbers, for the inner loops.
struct Rules {
    Rules(SceneKind sceneKind, Vec2 boxSize, const Parameters& parameters);

    SceneKind scene;
    Vec2 box;
    bool ballsCollide;
    bool walls;
    bool track;
    bool isEuler;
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

    /// True if balls that were well placed under `other` need no new look.
    bool hasSameGeometry(const Rules& other) const;
    /// True if balls that were in flight under `other` keep their paths.
    bool hasSameMotion(const Rules& other) const;
};

} // namespace carom::disks
