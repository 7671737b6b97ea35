#include "physics/billiards/Agenda.h"

namespace carom::billiards {

void Agenda::rebuild(std::span<const Track> tracks, const Table& table, Seconds now)
{
    m_entries.clear();
    for (std::size_t place = 0; place < tracks.size(); ++place) {
        const Prediction alone = predictAlone(tracks[place], place, table, now);
        m_entries.push_back({alone, alone});
    }
    refresh(tracks, table, now);
}

void Agenda::update(std::span<const Track> tracks, std::span<const std::size_t> changed, const Table& table,
                    Seconds now)
{
    for (const std::size_t place : changed) {
        const Prediction alone = predictAlone(tracks[place], place, table, now);
        m_entries[place] = {alone, alone};
        for (Entry& entry : m_entries) {
            if (entry.next.kind == EventKind::Ball && entry.next.other == place)
                entry = {entry.alone, entry.alone};
        }
    }
    refresh(tracks, table, now);
}

void Agenda::refresh(std::span<const Track> tracks, const Table& table, Seconds now)
{
    m_first = {};
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        Entry& entry = m_entries[place];
        if (entry.isStale && tracks[place].isInPlay())
            findMeeting(place, tracks, table, now);
        entry.isStale = false;
        if (entry.next.time < m_first.time)
            m_first = entry.next;
    }
}

void Agenda::findMeeting(std::size_t place, std::span<const Track> tracks, const Table& table, Seconds now)
{
    Prediction& next = m_entries[place].next;
    const Path path = tracks[place].pathFrom(now);
    for (std::size_t other = 0; other < tracks.size(); ++other) {
        const Track& track = tracks[other];
        if (other == place || !track.isInPlay() || !(track.isTravelling() || tracks[place].isTravelling()))
            continue;
        // The other ball looks ahead again by the time of its own next event, so what comes later can wait.
        const Seconds horizon = std::min(next.time, m_entries[other].next.time) - now;
        const std::optional<Seconds> delay = timeToMeet(path, track.pathFrom(now), 2 * table.ballRadius, horizon);
        if (delay && now + *delay < next.time)
            next = {now + *delay, EventKind::Ball, place, other};
    }
}

} // namespace carom::billiards
