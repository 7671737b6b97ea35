#pragma once

#include "physics/disks/World.h"

namespace carom::disks {

/// The sizes of a set of balls, summed up so that whether they fit can be told without placing them.
class PackingEstimate {
public:
    PackingEstimate() = default;
    explicit PackingEstimate(const World& world);

    void add(Metres radius);
    /// True if the hexagonal lattice has a place for each.
    bool fitsLattice(Vec2 box) const;
    /// False if the balls are too many or too large to try placing them. Balls of one size always fit when it is true.
    bool mayFit(const DiskSettings& settings) const;
    /// The length of all the balls laid in a row.
    Metres width() const { return m_width; }

private:
    std::size_t m_count = 0;
    Metres m_smallest = 0;
    Metres m_largest = 0;
    Metres m_width = 0;
    double m_area = 0;
};

/// The radius of a ball that has none of its own.
Metres standardRadius(const DiskSettings& settings, std::uint64_t seed, BallKey key);

/// Gives the disk the radius and the mass that follow from the settings, unless it has its own.
void fitToSettings(Disk& disk, const World& world);

} // namespace carom::disks
