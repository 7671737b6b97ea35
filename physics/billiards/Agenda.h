#pragma once

#include "physics/billiards/Detection.h"

#include <span>

namespace carom::billiards {

/// Each ball's next event. After an event, only the balls in it and those that expected to meet them look ahead again.
class Agenda {
public:
    /// The earliest event; its time is `never` when there is none.
    const Prediction& first() const { return m_first; }
    std::size_t memoryBytes() const { return m_entries.size() * sizeof(Entry); }

    void rebuild(std::span<const Track> tracks, const Table& table, Seconds now);
    /// For when the tracks at the places `changed` have been replaced.
    void update(std::span<const Track> tracks, std::span<const std::size_t> changed, const Table& table, Seconds now);

private:
    struct Entry {
        Prediction alone;
        Prediction next;
        bool isStale = true; ///< `next` does not yet take the other balls into account.
    };

    void refresh(std::span<const Track> tracks, const Table& table, Seconds now);
    void findMeeting(std::size_t place, std::span<const Track> tracks, const Table& table, Seconds now);

    std::vector<Entry> m_entries;
    Prediction m_first;
};

} // namespace carom::billiards
