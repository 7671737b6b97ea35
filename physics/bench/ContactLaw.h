#pragma once

#include "physics/bench/Bumper.h"
#include "physics/core/Vector.h"

#include <cmath>
#include <cstdint>

namespace carom::bench {

/// The branch of the contact law that holds. It is fixed during a step, so that the integrator sees a smooth force.
enum class Phase : std::uint8_t {
    Squashing, ///< F = k δ
    Recovering, ///< F = k δ + c dδ/dt
    Unloaded, ///< F = 0, because the two sides part faster than the bumper follows them.
    Joined, ///< A rod has taken the bumper's place.
    Clear, ///< The contact is over, and is about to be removed.
};

/// The geometry of a contact at one instant, and the elastic force that follows from it.
struct ContactPoint {
    Metres squash = 0; ///< δ
    MetresPerSecond rate = 0; ///< dδ/dt
    Vec2 normal; ///< From the body towards its target.
    Elasticity elasticity;
    RadiansPerSecond turnRate = 0; ///< Of the normal, from +x towards +y.
};

/// The damping ratio of a bumper that has yielded. It is that of e = 0.01, which the integrator follows at little cost.
constexpr double yieldedDampingRatio = 50;

/// The force between the two sides of a contact: a spring, and a damper that acts only while the spring recovers.
/// Friction acts across the normal in proportion to that force; see `FrictionSite`.
struct ContactLaw {
    Bumper bumper = {};
    double restitution = 1;
    double dampingRatio = 0; ///< ζ
    Kilograms reducedMass = 0; ///< μ
    double friction = 0; ///< The coefficient of sliding friction, during the present step.
    /// Only bodies can join each other. At e = 0 a wall or a barrier stops the motion into it, and no more.
    bool canJoin = false;
    /// The share of the damper that acts. It is below 1 only while a loaded bumper creeps back or has yielded.
    double damperShare = 1;
    /// In N·s/m. It is above zero only while a body is crushed into a hollow corner; see `dampWedgedBodies`.
    double sidewaysDamping = 0;

    /// Also sets the damping ratio that gives this restitution. `canJoin` must be set first.
    void setRestitution(double value)
    {
        if (value == restitution)
            return;
        restitution = value;
        dampingRatio = sticks() ? 0 : yieldsAtReversal() ? yieldedDampingRatio : dampingRatioFor(value);
    }

    bool sticks() const { return restitution == 0 && canJoin; }
    /// See Yielding.h. Above this e, the creep of a loaded bumper can be followed in real time.
    bool canYield() const { return restitution < 1e-3 && !sticks(); }
    /// Below this e, the rebound is lost in the error of the integration, so there is no recovery to follow.
    bool yieldsAtReversal() const { return restitution < 1e-6 && !sticks(); }

    /// c = 2 ζ √(k μ), in N·s/m. With the equivalent stiffness for k, a bumper that has bottomed out keeps its e.
    double damping(const ContactPoint& point) const
    {
        return damperShare * 2 * dampingRatio * std::sqrt(point.elasticity.equivalentStiffness * reducedMass);
    }

    /// The force along the normal in this phase, continued smoothly past the phase's end.
    Newtons normalForce(Phase phase, const ContactPoint& point) const
    {
        return phase == Phase::Squashing    ? point.elasticity.force
               : phase == Phase::Recovering ? point.elasticity.force + damping(point) * point.rate
                                            : 0;
    }

    /// The force across the normal on a body with this velocity.
    Vec2 sidewaysForce(const ContactPoint& point, Vec2 velocity) const
    {
        return -sidewaysDamping * (velocity - point.rate * point.normal);
    }
};

} // namespace carom::bench
