#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <cstdint>

namespace carom {

/// Where a run's energy is, with its momentum and its counts, at one instant.
struct Ledger {
    Joules initial = 0;
    Joules kinetic = 0; ///< Rotation included.
    Joules rotational = 0; ///< The part of `kinetic` that is in spin.
    Joules potential = 0;
    Joules dissipated = 0; ///< Summed from each loss by its own law, never taken as the remainder.
    Joules work = 0; ///< What the user put in.
    Vec2 momentum;
    std::uint64_t ballCollisions = 0;
    std::uint64_t wallCollisions = 0;
    Joules elastic = 0; ///< The part of `potential` that is in squashed bumpers and in springs.
    Joules friction = 0; ///< The part of `dissipated` that friction has taken, in a scene that sums it apart.

    /// What the method itself gained or lost.
    Joules error() const { return kinetic + potential + dissipated - work - initial; }
    /// An energy as it should be shown: zero if it is only what rounding left of the energies in play.
    Joules withoutResidue(Joules value) const
    {
        constexpr double residue = 1e-14;
        return std::abs(value) < residue * (std::abs(initial) + std::abs(work)) ? 0 : value;
    }
    std::uint64_t collisions() const { return ballCollisions + wallCollisions; }

    friend bool operator==(const Ledger&, const Ledger&) = default;
};

} // namespace carom
