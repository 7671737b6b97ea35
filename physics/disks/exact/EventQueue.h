#pragma once

#include "Memory.h"
#include "exact/Scales.h"

#include <bit>

namespace carom::disks {

/// One time for each ball, and the earliest of them at once: a tournament tree.
class EventQueue {
public:
    explicit EventQueue(std::size_t balls = 0)
        : m_firstLeaf(std::max<std::size_t>(balls, 1))
        , m_times(2 * m_firstLeaf, orderOf(never))
        , m_winners(2 * m_firstLeaf)
    {
        for (std::size_t ball = 0; ball < balls; ++ball)
            m_winners[m_firstLeaf + ball] = static_cast<Index>(ball);
    }

    Seconds earliestTime() const { return std::bit_cast<Seconds>(m_times[root]); }
    Index earliestBall() const { return m_winners[root]; }

    void set(Index ball, Seconds time)
    {
        std::size_t node = m_firstLeaf + ball;
        std::int64_t earliest = orderOf(time);
        if (m_times[node] == earliest)
            return;
        m_times[node] = earliest;
        // Who wins a match cannot be foreseen, so the choice is made with a mask and not with a branch.
        for (Index winner = ball; node > root;) {
            const std::int64_t rival = m_times[node ^ 1U];
            winner ^= (winner ^ m_winners[node ^ 1U]) & -static_cast<Index>(rival < earliest);
            earliest = std::min(earliest, rival);
            node /= 2;
            m_times[node] = earliest;
            m_winners[node] = winner;
        }
    }

    /// The earliest in this ball's share of a large queue. Its turn comes within a few dozen.
    Index leaderAbove(Index ball) const
    {
        constexpr int leaderDepth = 6;
        const std::size_t leaf = m_firstLeaf + ball;
        return m_winners[leaf >> (std::bit_width(leaf) - leaderDepth)];
    }

    /// Gets ready for a `set`. The upper levels are always at hand.
    void prefetchPath(Index ball) const
    {
        constexpr std::size_t cachedNodes = 4096;
        for (std::size_t node = m_firstLeaf + ball; node > cachedNodes; node /= 2) {
            prefetch(&m_times[node]);
            prefetch(&m_winners[node]);
        }
    }

    std::size_t memoryBytes() const { return bytesOf(m_times, m_winners); }

private:
    static constexpr std::size_t root = 1;

    /// Times are never negative, so their bits are in the same order as they are, and quicker to compare.
    static std::int64_t orderOf(Seconds time) { return std::bit_cast<std::int64_t>(time); }

    std::size_t m_firstLeaf;
    std::vector<std::int64_t> m_times;
    std::vector<Index> m_winners;
};

} // namespace carom::disks
