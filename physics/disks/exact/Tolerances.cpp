#include "physics/disks/exact/Tolerances.h"

namespace carom::disks {

namespace {

constexpr Seconds maxTick = 1.0 / 240;
constexpr Seconds minTick = maxTick / 16;
/// In radii. The tick h keeps a h² below this for the acceleration a, so that small balls do not sink into each other
/// in a tick.
constexpr double maxSag = 0.06;
/// The tick h keeps k h² below this for the spring constant k. A spring's energy then wavers by an eighth of it.
constexpr double maxStiffness = 1e-3;

constexpr double minJamLength = 2'000;
/// In impacts. This many take a second or two of computing.
constexpr double maxJamLength = 1e7;
/// In units of 1/(1 − e) impacts, each of which takes a factor of e or more off a rattling ball's speed. A burst that
/// outlasts this is fed by balls that are closing in on it, and would end only with all of them at one speed.
constexpr double decayingBurstLength = 200;

} // namespace

Tolerances::Tolerances(const World& world)
{
    Kilograms lightest = never;
    Kilograms heaviest = 0;
    for (const Disk& disk : world.disks) {
        m_smallestRadius = std::min(m_smallestRadius, disk.radius);
        lightest = std::min(lightest, disk.mass);
        heaviest = std::max(heaviest, disk.mass);
    }
    // A light ball squeezed by a heavy one makes π √(M/m) impacts in a burst, all of them real, so a jam must be
    // longer.
    m_elasticJamLength = std::min(maxJamLength, minJamLength + 4 * std::sqrt(heaviest / lightest));
    fitToForces(world);
}

std::int32_t Tolerances::jamLength(double restitution) const
{
    const bool diesSooner = decayingBurstLength < (1 - restitution) * m_elasticJamLength;
    return static_cast<std::int32_t>(diesSooner ? decayingBurstLength / (1 - restitution) : m_elasticJamLength);
}

void Tolerances::fitToForces(const World& world)
{
    const DiskSettings& settings = world.settings;
    const double pressing =
        settings.scene.ballsCollide ? std::abs(settings.gravity) + (world.isPulling() ? settings.pull : 0) : 0;
    tick = maxTick;
    while (tick > minTick
           && (pressing * tick * tick > maxSag * m_smallestRadius || settings.spring * tick * tick > maxStiffness))
        tick /= 2;
    calmSpeed = slowSpeed(m_smallestRadius) / 4;
}

} // namespace carom::disks
