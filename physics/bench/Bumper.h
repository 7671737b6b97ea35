#pragma once

#include "physics/core/Units.h"

namespace carom::bench {

/// The restitution of a lone impact: e = exp(−ζ θ), with θ = arccos ζ / √(1 − ζ²). See
/// docs/developers/bench-methods.md.
double restitutionFor(double dampingRatio);
/// The inverse of `restitutionFor`, for e above zero.
double dampingRatioFor(double restitution);

/// The elastic part of a contact at one squash.
struct Elasticity {
    Newtons force = 0;
    Joules energy = 0;
    NewtonsPerMetre stiffness = 0; ///< The slope of the force.
    /// F² / 2E: the stiffness of the linear spring that holds this energy at this force.
    NewtonsPerMetre equivalentStiffness = 0;
};

/// A linear spring that bottoms out: past `travel` a stop adds a force that grows without bound towards `limit`.
struct Bumper {
    NewtonsPerMetre stiffness = 0;
    Metres travel = 0;
    Metres limit = 0;
    /// If it is above zero, the spring's force levels off at this, as that of a car's crumple zone does.
    Newtons crumpleForce = 0;

    bool crumples() const { return crumpleForce > 0; }

    /// Below zero the line F = k δ goes on, so that a step of the integrator across the parting stays smooth.
    Elasticity at(Metres squash) const
    {
        const Elasticity spring =
            crumples() && squash > 0
                ? crumpled(squash)
                : Elasticity{stiffness * squash, 0.5 * stiffness * squash * squash, stiffness, stiffness};
        return squash > travel ? withStop(spring, squash) : spring;
    }

    /// q = √(2E/k), which is the squash itself until the bumper bottoms out.
    Metres equivalentSquash(Joules energy) const;
    /// What is left of `whole` when the bumper has a permanent set: the energy ½ k q² becomes ½ k (q − set)², and the
    /// force is its gradient.
    Elasticity withPermanentSet(const Elasticity& whole, Metres set) const;

private:
    Elasticity crumpled(Metres squash) const;
    Elasticity withStop(const Elasticity& spring, Metres squash) const;
};

} // namespace carom::bench
