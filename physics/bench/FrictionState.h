#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <cstdint>

namespace carom::bench {

/// The branch of Coulomb's law that holds. Like a contact's phase, it is fixed during a step.
enum class Grip : std::uint8_t {
    Unknown, ///< The contact is new, or the velocities have jumped, so the slip must be looked at.
    Stopped, ///< The slip has just fallen to zero, and the forces must decide whether it stays so.
    Stuck, ///< A constraint holds the slip at zero, with at most the static force μ_s N.
    Impending, ///< The force is μ_s N, but no slip has begun, because something else still holds the body.
    Slipping, ///< The force is μ N, against the slip.
};

/// What is kept from step to step of the friction at one place. At a contact, and on the track, friction has one
/// direction, and the vectors here use only x. Under a body on a table they are vectors in the plane.
struct FrictionState {
    Grip grip = Grip::Unknown;
    Vec2 force = {}; ///< On the body, at the end of the latest step.
    Vec2 direction = {1, 0}; ///< Of that force, while it is not stuck.
    /// Slip counts as over when its part along `direction` falls to this. It is just below zero until slip has begun.
    MetresPerSecond stopsAt = 0;
    MetresPerSecond beginsAt = 0; ///< Slip counts as having begun when it has risen to this.
    /// On a table the direction of a slow slip turns without bound, which no explicit method can follow. So the force
    /// acts along the slip plus this speed times `direction`. The size of the force is not touched by it.
    MetresPerSecond steering = 0;

    bool slips() const { return grip == Grip::Impending || grip == Grip::Slipping; }
};

} // namespace carom::bench
