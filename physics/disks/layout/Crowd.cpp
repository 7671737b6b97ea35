#include "physics/disks/layout/Crowd.h"

#include "physics/core/SceneLimits.h"
#include "physics/disks/layout/Lattice.h"

namespace carom::disks {

namespace {

/// The share of the box that balls of mixed sizes may cover. Shaken together at random, disks jam at about 0.84.
constexpr double densestMixture = 0.78;
constexpr double arealDensity = 1; ///< kg/m²
/// Far above the rounding of a sum of a million widths, and far below an overlap that matters.
constexpr Metres widthRounding = 1e-9;

} // namespace

Crowd::Crowd(const World& world)
{
    for (const Disk& disk : world.disks)
        add(disk.radius);
}

void Crowd::add(Metres radius)
{
    m_smallest = m_count == 0 ? radius : std::min(m_smallest, radius);
    m_largest = std::max(m_largest, radius);
    m_width += 2 * radius;
    m_area += std::numbers::pi * radius * radius;
    ++m_count;
}

bool Crowd::fitsLattice(Vec2 box) const
{
    return m_count == 0 || Lattice(box, 2 * m_largest).capacity() >= m_count;
}

bool Crowd::mayFit(const Rules& rules) const
{
    if (2 * m_largest > std::min(rules.box.x, rules.box.y))
        return false;
    if (!rules.ballsCollide)
        return true;
    if (rules.track)
        return m_width <= rules.box.x + widthRounding;
    return fitsLattice(rules.box) || (m_smallest < m_largest && m_area <= densestMixture * rules.box.x * rules.box.y);
}

Metres standardRadius(const Rules& rules, std::uint64_t seed, BallKey key)
{
    // Drawn from the key, so that a ball keeps its rank in size while the sliders move.
    const double rank = Random(Random(seed).next() + key).uniform(-1, 1);
    return std::max(limits::smallestRadius, rules.radius * (1 + rules.sizeSpread * rank));
}

void fitToRules(Disk& disk, const World& world)
{
    if (!disk.hasOwnRadius)
        disk.radius = standardRadius(world.rules, world.seed, disk.key);
    if (!disk.hasOwnMass)
        disk.mass = arealDensity * std::numbers::pi * disk.radius * disk.radius;
}

} // namespace carom::disks
