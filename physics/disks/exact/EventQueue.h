#pragma once

#include "physics/disks/exact/Scales.h"

#include <utility>

namespace carom::disks {

/// One time for each ball, and the earliest of them. Of equal times, the lower ball's comes first.
///
/// Most times change before their turn is near, so only the earliest share is put in order, a batch at a time. A time
/// that falls inside the batch later on goes to a small heap. Neither is told of a change: an entry that no longer has
/// its ball's time is passed over.
class EventQueue {
public:
    struct Turn {
        Seconds time = never;
        Index ball = 0;

        friend bool operator<(Turn a, Turn b) { return a.time < b.time || (a.time == b.time && a.ball < b.ball); }
    };

    explicit EventQueue(Index balls = 0);

    void set(Index ball, Seconds time)
    {
        if (std::exchange(m_times[ball], time) != time && time <= m_batchEnd)
            addLatecomer({time, ball});
    }

    /// Its time is `never` if no ball has another.
    Turn earliest()
    {
        while (isOutdated(m_batch[m_next]))
            ++m_next;
        const Turn next = m_batch[m_next];
        return next.time < m_firstLatecomer ? next : earliestOfAll();
    }

    /// False only if no ball but these two has a time up to `limit`.
    bool hasOthersDueBy(Seconds limit, Index first, Index second) const
    {
        const std::array<Index, 2> known = {first, second};
        for (std::size_t next = m_next; m_batch[next].time <= limit; ++next) {
            if (isOther(m_batch[next], known))
                return true;
        }
        return limit > m_batchEnd || (m_firstLatecomer <= limit && hasOtherLatecomerBy(limit, known, 0));
    }

    /// The ball that is likely to have its turn after so many others.
    std::optional<Index> upcoming(std::size_t others) const
    {
        return m_next + others + 1 < m_batch.size() ? std::optional(m_batch[m_next + others].ball) : std::nullopt;
    }

    void prefetchBall(Index ball) const { prefetch(&m_times[ball]); }
    std::size_t memoryBytes() const;

private:
    bool isOutdated(Turn turn) const { return m_times[turn.ball] != turn.time; }
    bool isOther(Turn turn, std::array<Index, 2> known) const
    {
        return turn.ball != known[0] && turn.ball != known[1] && !isOutdated(turn);
    }
    bool hasOtherLatecomerBy(Seconds limit, std::array<Index, 2> known, std::size_t node) const;
    Index ballCount() const { return static_cast<Index>(m_times.size()) - 1; }
    void addLatecomer(Turn turn);
    Turn earliestOfAll();
    void dropBatch();
    void takeBatch();
    Seconds chooseBatchEnd() const;
    void sortIntoBatch(std::span<const Index> balls);

    std::vector<Seconds> m_times; ///< By ball, and a `never` for the entry that closes every batch.
    std::vector<Turn> m_batch;
    std::size_t m_next = 0;
    Seconds m_batchEnd = 0; ///< Every time up to this is in the batch or among the latecomers.
    std::vector<Turn> m_latecomers; ///< A heap.
    Seconds m_firstLatecomer = never;
    Scratch<std::vector<Index>> m_chosen;
    Scratch<std::vector<Index>> m_bucketStarts;
};

} // namespace carom::disks
