#include "physics/disks/exact/Scales.h"

namespace carom::disks {

namespace {

constexpr Seconds longestTick = 1.0 / 240;
constexpr Seconds shortestTick = longestTick / 16;
/// The most that a h² may be, in radii, so that small balls do not sink into each other within a tick.
constexpr double largestSag = 0.06;
/// The most that k h² may be. A spring's energy then wavers by an eighth of it.
constexpr double largestStiffness = 1e-3;

constexpr double shortestJam = 2'000;
/// A second or two of computing.
constexpr double longestJam = 1e7;
/// In units of 1/(1 − e) impacts, each of which takes a factor of e or more off a rattling ball's speed. A rush that
/// outlasts this is fed by balls that are closing in on it, and would end only with all of them at one speed.
constexpr double dyingRush = 200;

} // namespace

Scales::Scales(const World& world)
{
    Kilograms lightest = never;
    Kilograms heaviest = 0;
    for (const Disk& disk : world.disks) {
        m_smallestRadius = std::min(m_smallestRadius, disk.radius);
        lightest = std::min(lightest, disk.mass);
        heaviest = std::max(heaviest, disk.mass);
    }
    // A light ball squeezed by a heavy one makes π √(M/m) impacts in a rush, and every one of them is real.
    m_elasticJam = std::min(longestJam, shortestJam + 4 * std::sqrt(heaviest / lightest));
    fitToForces(world);
}

std::int32_t Scales::jamLength(double restitution) const
{
    const bool diesSooner = dyingRush < (1 - restitution) * m_elasticJam;
    return static_cast<std::int32_t>(diesSooner ? dyingRush / (1 - restitution) : m_elasticJam);
}

void Scales::fitToForces(const World& world)
{
    const Rules& rules = world.rules;
    const double pressing = rules.ballsCollide ? std::abs(rules.gravity) + (world.isPulling() ? rules.pull : 0) : 0;
    tick = longestTick;
    while (tick > shortestTick
           && (pressing * tick * tick > largestSag * m_smallestRadius || rules.spring * tick * tick > largestStiffness))
        tick /= 2;
    calmSpeed = slowSpeed(m_smallestRadius) / 4;
}

} // namespace carom::disks
