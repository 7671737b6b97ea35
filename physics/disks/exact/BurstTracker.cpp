#include "physics/disks/exact/BurstTracker.h"

namespace carom::disks {

namespace {

/// In ticks. A jam that comes this soon after another is the same one, which the solver has failed to stop.
constexpr double sameJamInterval = 0.02;
/// After this many consecutive jams, the jam is persistent.
constexpr std::int32_t persistentJamCount = 3;

} // namespace

BurstTracker::JammedBalls BurstTracker::declareJam(const World& world, const Tolerances& tolerances)
{
    const Seconds interval = sameJamInterval * tolerances.tick;
    m_consecutiveJams = world.time - m_lastJam < interval ? m_consecutiveJams + 1 : 1;
    m_lastJam = world.time;

    JammedBalls jammed = {{}, m_consecutiveJams < persistentJamCount ? Jam::Fresh : Jam::Persistent};
    for (Index ball = 0; ball < world.count(); ++ball) {
        const ImpactBurst& burst = m_bursts[ball];
        const Seconds pause = world.time - burst.lastTime;
        const bool rattles = burst.length >= collapseLength && pause < tolerances.tick;
        // The heavy ball that drives a persistent jam may have been hit only a few times, but must be stopped too.
        const bool drives = jammed.jam == Jam::Persistent && burst.length > 0 && pause < interval;
        if (rattles || drives)
            jammed.balls.push_back(ball);
    }
    return jammed;
}

} // namespace carom::disks
