#pragma once

#include "physics/disks/exact/Island.h"

namespace carom::disks {

/// Counts each ball's burst: its impacts with other balls that follow each other with next to no flight between them.
/// A long burst is an inelastic collapse or a jam, which going from impact to impact would never get past.
class BurstTracker {
public:
    /// In radii. A flight shorter than this does not end a burst.
    static constexpr double shortFlight = 1e-3;
    /// This many slow impacts in a burst are an inelastic collapse. A blow that runs down a row takes fewer.
    static constexpr std::int32_t collapseLength = 32;

    struct JammedBalls {
        std::vector<Index> balls;
        Jam jam = Jam::None;
    };

    /// Ends every ball's burst.
    void restart(const World& world)
    {
        m_bursts.assign(world.settings.scene.ballsCollide ? world.disks.size() : 0, {});
    }

    /// Records an impact at the world's time, and gives the length of the ball's burst with it.
    std::int32_t extend(const World& world, const Tolerances& tolerances, Index ball, MetresPerSecond closingSpeed)
    {
        ImpactBurst& burst = m_bursts[ball];
        const Metres radius = world.disks[ball].radius;
        const Seconds pause = world.time - burst.lastTime;
        const bool goesOn = pause < tolerances.tick
                            && pause * std::max(closingSpeed, tolerances.slowSpeed(radius)) < shortFlight * radius;
        burst = {world.time, goesOn ? burst.length + 1 : 1};
        return burst.length;
    }

    /// Records a jam at the world's time, and finds the balls in it.
    JammedBalls declareJam(const World& world, const Tolerances& tolerances);

    Seconds lastImpact(Index ball) const { return m_bursts[ball].lastTime; }
    void prefetchBall(Index ball) const { prefetch(&m_bursts[ball]); }
    std::size_t memoryBytes() const { return bytesOf(m_bursts); }

private:
    struct ImpactBurst {
        Seconds lastTime = 0;
        std::int32_t length = 0;
    };

    std::vector<ImpactBurst> m_bursts; ///< By ball.
    Seconds m_lastJam = 0;
    std::int32_t m_consecutiveJams = 0;
};

} // namespace carom::disks
