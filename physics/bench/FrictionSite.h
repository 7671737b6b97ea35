#pragma once

#include "physics/bench/Groups.h"

#include <span>

namespace carom::bench {

/// A place at which friction acts: a contact, or the track or the table under a particle. Its vectors have the form of
/// those in `FrictionState`.
struct FrictionSite {
    Index contact = none; ///< `none` under a particle.
    Index body = none;
    Index other = none; ///< The body on a contact's other side.
    bool isPlanar = false; ///< It lies under a body on a table, and so has two directions.
    bool isHeld = false; ///< Constraints hold its slip at zero.
    /// In 1/kg. If it is above zero, the site's grip starts from no force and has this compliance.
    double softness = 0;

    // These belong to the state that was looked at last.
    Vec2 tangent = {1, 0}; ///< The direction that x stands for.
    std::array<Metres, 2> arms = {}; ///< From the centre of each side to the point at which the force acts.
    Vec2 slip = {}; ///< The velocity of the other surface relative to the body's, along which friction drags the body.
    double slipDrift = 0; ///< The slip's rate of change if no body accelerated, in m/s².
    Newtons slidingForce = 0; ///< μ N
    Vec2 force = {}; ///< On the body.

    template <typename AnyWorld>
    auto& stateIn(AnyWorld& world) const
    {
        return contact == none ? world.bodies[body].friction : world.contacts[contact].friction;
    }
    /// The vector in the bench's axes.
    Vec2 inPlane(Vec2 vector) const { return isPlanar ? vector : vector.x * tangent; }

    /// For a contact in this state, whose bumper pushes with this force. `states` are by particle, and spins by body.
    void measure(const World& world, const ContactPoint& point, Newtons normalForce, const Groups& groups,
                 std::span<const BodyState> states);
    /// Sets `force` by the branch of the law that holds. A constraint adds to that of a site which is held.
    void applyLaw(const World& world);
    /// Adds what this force on the body, and its reaction, do to the accelerations.
    void accelerate(const Groups& groups, Vec2 added, Twists& accelerations) const;
    /// The slip's rate of change under these accelerations.
    Vec2 slipRate(const Groups& groups, const Twists& accelerations) const;
    /// The rate of change of the slip that a force of 1 N gives if nothing else holds the two sides, in 1/kg.
    double inverseMass(const Groups& groups) const;
};

/// Whether friction acts in the contact, or will once its body has moved on to another of its segments.
bool isRough(const World& world, const Contact& contact);
/// μ of a contact at the world's instant. Against several segments, it is that of the one which is squashed most.
double frictionOf(const World& world, const Contact& contact);
/// A length that is above zero until the contact's body has moved on to a segment with another μ.
Metres marginOfRoughness(const World& world, const Contact& contact, Vec2 offset);
/// μ of the track or the table under a body, which is the largest in its joined group. Zero where it does not act.
double surfaceFrictionOf(const World& world, const Groups& groups, Index body);

} // namespace carom::bench
