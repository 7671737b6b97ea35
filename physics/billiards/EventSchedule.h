#pragma once

#include "physics/billiards/Detection.h"

#include <span>

namespace carom::billiards {

/// Each ball's next event. After an event, only the balls in it and those predicted to hit them are predicted again.
class EventSchedule {
public:
    /// The earliest event; its time is `never` when there is none.
    const Prediction& first() const { return m_first; }
    std::size_t memoryBytes() const { return m_entries.size() * sizeof(Entry); }

    void rebuild(std::span<const MotionSegment> segments, const Table& table, Seconds now);
    /// Predicts again after the segments at the indices `changed` have been replaced.
    void update(std::span<const MotionSegment> segments, std::span<const std::size_t> changed, const Table& table,
                Seconds now);

private:
    struct Entry {
        Prediction alone;
        Prediction next;
        bool isStale = true; ///< `next` does not yet take the other balls into account.
    };

    void refresh(std::span<const MotionSegment> segments, const Table& table, Seconds now);
    void predictBallImpact(std::size_t index, std::span<const MotionSegment> segments, const Table& table, Seconds now);

    std::vector<Entry> m_entries;
    Prediction m_first;
};

} // namespace carom::billiards
