#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

/// How joints and contacts tie the bodies together. There are three kinds of set, each coarser than the one before: a
/// particle, a group and an island. Each list is indexed by body, and a set is named by its root, which is its first
/// body.
struct Groups {
    Groups() = default;
    explicit Groups(const World& world);

    /// A particle is bodies that share one velocity: a joined group on the track, or one that hangs under gravity.
    std::vector<Index> rigidRoot;
    /// Of the body's particle, in 1/kg. Zero if it is held fast.
    std::vector<double> inverseMass;
    /// A group is bodies that are joined, directly or through others.
    std::vector<Index> jointRoot;
    /// Of the body's group, in 1/kg. Zero if a member is held fast.
    std::vector<double> inverseGroupMass;
    /// An island is bodies that act on each other, which fall asleep and wake together. One that is held fast passes
    /// nothing on.
    std::vector<Index> islandRoot;

    /// Of each body about its centre, in 1/(kg·m²), and zero for one that cannot turn. It is empty if none can.
    std::vector<double> inverseInertia;

    double inverseInertiaOf(Index body) const { return inverseInertia.empty() ? 0 : inverseInertia[body]; }
    bool isFixed(Index body) const { return body == none || inverseMass[body] == 0; }
    /// The sum for the two particles that a contact pushes.
    double inverseMassOf(const Contact& contact) const
    {
        return inverseMass[contact.body] + (contact.target.body() == none ? 0 : inverseMass[contact.target.index]);
    }
    /// Whether the two sides of a contact can move relative to each other.
    bool canMove(const Contact& contact) const;
    /// A joined group counts whole, and a wall as infinite.
    Kilograms reducedMass(const World& world, const Contact& contact) const;
};

/// A velocity for each particle and a spin for each body, or the changes or rates of those.
struct Twists {
    std::vector<Vec2> linear;
    std::vector<double> angular; ///< Empty if no body can turn.

    /// Makes them all zero.
    void reset(const Groups& groups)
    {
        linear.assign(groups.inverseMass.size(), {});
        angular.assign(groups.inverseInertia.size(), 0);
    }
    double angularOf(Index body) const { return body == none || angular.empty() ? 0 : angular[body]; }
};

} // namespace carom::bench
