#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// The sizes of a set of balls, summed up so that whether they fit can be told without placing them.
class Crowd {
public:
    Crowd() = default;
    explicit Crowd(const World& world);

    void add(Metres radius);
    /// True if the hexagonal lattice has a place for each.
    bool fitsLattice(Vec2 box) const;
    /// False if it is not worth trying. Balls of one size fit whenever this is true.
    bool mayFit(const Rules& rules) const;
    /// Of all the balls in a row.
    Metres width() const { return m_width; }

private:
    std::size_t m_count = 0;
    Metres m_smallest = 0;
    Metres m_largest = 0;
    Metres m_width = 0;
    double m_area = 0;
};

/// The radius of a ball that has none of its own.
Metres standardRadius(const Rules& rules, std::uint64_t seed, BallKey key);

/// Gives the disk the radius and the mass that follow from the rules, unless it has its own.
void fitToRules(Disk& disk, const World& world);

} // namespace carom::disks
