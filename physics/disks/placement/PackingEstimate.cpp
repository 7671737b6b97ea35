#include "physics/disks/placement/PackingEstimate.h"

#include "physics/core/SceneLimits.h"
#include "physics/disks/placement/Lattice.h"

namespace carom::disks {

namespace {

/// The share of the box that balls of mixed sizes may cover. Shaken together at random, disks jam at about 0.84.
constexpr double maxMixedPackingFraction = 0.78;
constexpr double arealDensity = 1; ///< kg/m²
/// Far above the rounding of a sum of a million widths, and far below an overlap that matters.
constexpr Metres widthRounding = 1e-9;

} // namespace

PackingEstimate::PackingEstimate(const World& world)
{
    for (const Disk& disk : world.disks)
        add(disk.radius);
}

void PackingEstimate::add(Metres radius)
{
    m_smallest = m_count == 0 ? radius : std::min(m_smallest, radius);
    m_largest = std::max(m_largest, radius);
    m_width += 2 * radius;
    m_area += std::numbers::pi * radius * radius;
    ++m_count;
}

bool PackingEstimate::fitsLattice(Vec2 box) const
{
    return m_count == 0 || Lattice(box, 2 * m_largest).capacity() >= m_count;
}

bool PackingEstimate::mayFit(const DiskSettings& settings) const
{
    if (2 * m_largest > std::min(settings.box.x, settings.box.y))
        return false;
    if (!settings.scene.ballsCollide)
        return true;
    if (settings.track)
        return m_width <= settings.box.x + widthRounding;
    return fitsLattice(settings.box)
           || (m_smallest < m_largest && m_area <= maxMixedPackingFraction * settings.box.x * settings.box.y);
}

Metres standardRadius(const DiskSettings& settings, std::uint64_t seed, BallKey key)
{
    // Drawn from the key, so that a ball keeps its rank in size while the sliders move.
    const double rank = Random(Random(seed).next() + key).uniform(-1, 1);
    return std::max(limits::smallestRadius, settings.radius * (1 + settings.sizeSpread * rank));
}

void fitToSettings(Disk& disk, const World& world)
{
    if (!disk.hasOwnRadius)
        disk.radius = standardRadius(world.settings, world.seed, disk.key);
    if (!disk.hasOwnMass)
        disk.mass = arealDensity * std::numbers::pi * disk.radius * disk.radius;
}

} // namespace carom::disks
