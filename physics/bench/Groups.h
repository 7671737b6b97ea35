#pragma once

#include "physics/bench/World.h"

namespace carom::bench {

/// How joints and contacts tie the bodies together. Each set is named by its first body, and each list is by body.
struct Groups {
    Groups() = default;
    explicit Groups(const World& world);

    /// Bodies that share one velocity: a joined group on the track, or one that hangs under gravity.
    std::vector<Index> particle;
    /// Of the body's particle, in 1/kg. Zero if it is held fast.
    std::vector<double> inverseMass;
    /// Bodies that are joined, directly or through others.
    std::vector<Index> group;
    /// Of the body's group, in 1/kg. Zero if a member is held fast.
    std::vector<double> inverseGroupMass;
    /// Bodies that act on each other, which fall asleep and wake together. One that is held fast passes nothing on.
    std::vector<Index> island;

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

} // namespace carom::bench
