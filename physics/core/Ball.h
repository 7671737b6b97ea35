#pragma once

#include "physics/core/Units.h"
#include "physics/core/Value.h"

#include <cstdint>
#include <optional>
#include <string>

namespace carom {

/// A ball's serial number in its run: 0, 1, 2, … in order of birth, never used twice.
using BallKey = std::uint32_t;

/// How a billiard ball moves. Disks are always `Free`.
enum class Motion : std::uint8_t { Free, Sliding, Rolling, Spinning, Stationary, Airborne, Pocketed, OffTable };

/// I / (m r²) of a solid sphere.
constexpr double solidBallInertia = 0.4;

/// A ball at one instant. Disks have no height and no spin.
struct BallState {
    Vec3 position;
    Vec3 velocity;
    Vec3 spin; ///< rad/s
    Metres radius = 0;
    Kilograms mass = 0;
    BallKey key = 0;
    Motion motion = Motion::Free;
    /// In a scene whose contacts take time: the sum of the forces on it, but for its weight and the pull of strings.
    Vec2 force = {};
    double inertia = solidBallInertia; ///< I / (m r²). It is zero for a body that cannot turn.

    Vec3 momentum() const { return mass * velocity; }
    Joules translationalEnergy() const { return 0.5 * mass * dot(velocity, velocity); }
    Joules rotationalEnergy() const { return 0.5 * inertia * mass * radius * radius * dot(spin, spin); }
    Joules kineticEnergy() const { return translationalEnergy() + rotationalEnergy(); }
    bool isInPlay() const { return motion != Motion::Pocketed && motion != Motion::OffTable; }

    friend bool operator==(const BallState&, const BallState&) = default;
};

/// A ball as a user writes it. What is left out takes the scene's default, or in an edit stays as it is.
struct BallSpec {
    std::string id; ///< Empty for a new ball: the engine then numbers it.
    std::optional<Vec2> position = {};
    std::optional<Vec2> velocity = {};
    std::optional<Metres> radius = {};
    std::optional<Kilograms> mass = {};
    /// What only the balls of this scene have; see `SceneSpec::ballProperties`. In an edit, null takes a property away.
    Record properties = {};

    friend bool operator==(const BallSpec&, const BallSpec&) = default;
};

} // namespace carom
