#pragma once

#include "physics/disks/exact/Tolerances.h"

#include <utility>

namespace carom::disks {

/// A priority queue with one event time for each ball. Of equal times, the lower ball's comes first.
///
/// Most times change before they are due, so only the earliest are sorted, a batch at a time. A time that is later set
/// inside the batch's span goes to a small overflow heap. Deletion is lazy: an entry that no longer has its ball's time
/// is skipped.
class EventQueue {
public:
    struct Entry {
        Seconds time = never;
        Index ball = 0;

        friend bool operator<(Entry a, Entry b) { return a.time < b.time || (a.time == b.time && a.ball < b.ball); }
    };

    explicit EventQueue(Index balls = 0);

    void set(Index ball, Seconds time)
    {
        if (std::exchange(m_times[ball], time) != time && time <= m_batchEnd)
            pushOverflow({time, ball});
    }

    /// The time is `never` if no ball has an event.
    Entry earliest()
    {
        while (isOutdated(m_batch[m_next]))
            ++m_next;
        const Entry next = m_batch[m_next];
        return next.time < m_firstOverflowTime ? next : earliestOfAll();
    }

    /// False only if no ball but these two has a time up to `limit`.
    bool hasOthersDueBy(Seconds limit, Index first, Index second) const
    {
        const std::array<Index, 2> known = {first, second};
        for (std::size_t next = m_next; m_batch[next].time <= limit; ++next) {
            if (isOther(m_batch[next], known))
                return true;
        }
        return limit > m_batchEnd || (m_firstOverflowTime <= limit && hasOtherOverflowBy(limit, known, 0));
    }

    /// The ball whose event is likely to come after this many others, for prefetching.
    std::optional<Index> upcoming(std::size_t others) const
    {
        return m_next + others + 1 < m_batch.size() ? std::optional(m_batch[m_next + others].ball) : std::nullopt;
    }

    void prefetchBall(Index ball) const { prefetch(&m_times[ball]); }
    std::size_t memoryBytes() const;

private:
    bool isOutdated(Entry entry) const { return m_times[entry.ball] != entry.time; }
    bool isOther(Entry entry, std::array<Index, 2> known) const
    {
        return entry.ball != known[0] && entry.ball != known[1] && !isOutdated(entry);
    }
    bool hasOtherOverflowBy(Seconds limit, std::array<Index, 2> known, std::size_t node) const;
    Index ballCount() const { return static_cast<Index>(m_times.size()) - 1; }
    void pushOverflow(Entry entry);
    Entry earliestOfAll();
    void dropBatch();
    void takeBatch();
    Seconds chooseBatchEnd() const;
    void sortIntoBatch(std::span<const Index> balls);

    std::vector<Seconds> m_times; ///< By ball, and a `never` for the entry that closes every batch.
    std::vector<Entry> m_batch;
    std::size_t m_next = 0;
    Seconds m_batchEnd = 0; ///< Every time up to this is in the batch or in the overflow heap.
    std::vector<Entry> m_overflowHeap;
    Seconds m_firstOverflowTime = never;
    Scratch<std::vector<Index>> m_chosen;
    Scratch<std::vector<Index>> m_bucketStarts;
};

} // namespace carom::disks
