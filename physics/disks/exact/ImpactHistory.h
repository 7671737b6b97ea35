#pragma once

#include "physics/disks/World.h"
#include "physics/disks/exact/ContactTarget.h"

namespace carom::disks {

/// Remembers when each ball last met its latest targets, to tell a new collision from the rattle of a dying one.
class ImpactHistory {
public:
    /// Starts again from a changed world. The history is kept if the world has the same balls.
    void restart(const World& world);
    /// Records an impact at the world's time. True if it only repeats the pair's last one, and so is not counted.
    bool recordImpact(const World& world, Index ball, ContactTarget target, MetresPerSecond closingSpeed)
    {
        return losesEnergy(world.settings) && record(world, ball, target, closingSpeed);
    }

    std::size_t memoryBytes() const;

private:
    struct Entry {
        Seconds time = -1; ///< Negative while the entry is unused.
        ContactTarget target = 0;
    };

    /// Where no impact loses energy, no rattle dies away, and every impact is counted.
    static bool losesEnergy(const DiskSettings& settings)
    {
        return (settings.scene.ballsCollide && settings.restitution < 1)
               || (settings.walls && settings.wallRestitution < 1);
    }
    bool record(const World& world, Index ball, ContactTarget target, MetresPerSecond closingSpeed);
    Seconds exchangeTime(Index ball, ContactTarget target, Seconds time);

    std::vector<Entry> m_entries; ///< `m_entriesPerBall` for each ball; empty until the first is needed.
    std::size_t m_entriesPerBall = 0;
    Index m_ballCount = 0;
    BallKey m_nextKey = 0;
};

} // namespace carom::disks
