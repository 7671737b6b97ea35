#include "physics/billiards/EventSchedule.h"

#include "physics/core/Assertion.h"

namespace carom::billiards {

void EventSchedule::rebuild(std::span<const MotionSegment> segments, const Table& table, Seconds now)
{
    m_entries.clear();
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const Prediction alone = predictAlone(segments[index], index, table, now);
        m_entries.push_back({alone, alone});
    }
    refresh(segments, table, now);
}

void EventSchedule::update(std::span<const MotionSegment> segments, std::span<const std::size_t> changed,
                           const Table& table, Seconds now)
{
    CAROM_ASSERT(segments.size() == m_entries.size());
    for (const std::size_t index : changed) {
        const Prediction alone = predictAlone(segments[index], index, table, now);
        m_entries[index] = {alone, alone};
        for (Entry& entry : m_entries) {
            if (entry.next.kind == EventKind::Ball && entry.next.other == index)
                entry = {entry.alone, entry.alone};
        }
    }
    refresh(segments, table, now);
}

void EventSchedule::refresh(std::span<const MotionSegment> segments, const Table& table, Seconds now)
{
    m_first = {};
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        Entry& entry = m_entries[index];
        if (entry.isStale && segments[index].isInPlay())
            predictBallImpact(index, segments, table, now);
        entry.isStale = false;
        CAROM_ASSERT(entry.next.time >= now);
        if (entry.next.time < m_first.time)
            m_first = entry.next;
    }
}

void EventSchedule::predictBallImpact(std::size_t index, std::span<const MotionSegment> segments, const Table& table,
                                      Seconds now)
{
    Prediction& next = m_entries[index].next;
    const Path path = segments[index].pathFrom(now);
    for (std::size_t other = 0; other < segments.size(); ++other) {
        const MotionSegment& segment = segments[other];
        if (other == index || !segment.isInPlay() || !(segment.isTravelling() || segments[index].isTravelling()))
            continue;
        // The other ball is predicted again at its own next event, so an impact later than that need not be found now.
        const Seconds horizon = std::min(next.time, m_entries[other].next.time) - now;
        const std::optional<Seconds> delay =
            timeOfBallImpact(path, segment.pathFrom(now), 2 * table.ballRadius, horizon);
        if (delay && now + *delay < next.time)
            next = {now + *delay, EventKind::Ball, index, other};
    }
}

} // namespace carom::billiards
