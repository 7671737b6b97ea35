#include "physics/disks/exact/ImpactHistory.h"

#include "physics/disks/Scratch.h"

#include <utility>

namespace carom::disks {

namespace {

/// Closing speed × the time since the pair last met estimates how far apart they have been. Nobody sees less than this.
constexpr Metres minCountedSeparation = 1e-3;
/// A ball can touch six of its own size. A larger ball that forgets a target is still remembered by the target.
constexpr std::size_t targetsOfCollidingBall = 6;
/// A ball that passes through others can rattle only against the two walls of a corner.
constexpr std::size_t targetsOfPassingBall = 2;

} // namespace

void ImpactHistory::restart(const World& world)
{
    if (world.count() != m_ballCount || world.nextKey != m_nextKey)
        m_entries.clear();
    m_entriesPerBall = world.settings.scene.ballsCollide ? targetsOfCollidingBall : targetsOfPassingBall;
    m_ballCount = world.count();
    m_nextKey = world.nextKey;
}

bool ImpactHistory::record(const World& world, Index ball, ContactTarget target, MetresPerSecond closingSpeed)
{
    m_entries.resize(m_entriesPerBall * world.disks.size());
    Seconds lastMet = exchangeTime(ball, target, world.time);
    if (!isWall(target))
        lastMet = std::max(lastMet, exchangeTime(target, ball, world.time));
    return lastMet >= 0 && closingSpeed * (world.time - lastMet) < minCountedSeparation;
}

/// Stores the time, in place of the ball's oldest entry if the target has none. Negative if it had none.
Seconds ImpactHistory::exchangeTime(Index ball, ContactTarget target, Seconds time)
{
    const std::span<Entry> entries = std::span(m_entries).subspan(m_entriesPerBall * ball, m_entriesPerBall);
    if (const auto known = std::ranges::find(entries, target, &Entry::target); known != entries.end())
        return std::exchange(known->time, time);
    *std::ranges::min_element(entries, {}, &Entry::time) = {time, target};
    return Entry{}.time;
}

std::size_t ImpactHistory::memoryBytes() const
{
    return bytesOf(m_entries);
}

} // namespace carom::disks
