#include "physics/model/run/RunHistory.h"

#include <algorithm>

namespace carom {

void RunHistory::addEvent(const NumberedEvent& event)
{
    constexpr std::size_t maxListedEvents = 20'000;
    if (!m_events.empty() && m_events.back().number >= event.number)
        return;
    m_events.push_back(event);
    if (m_events.size() > maxListedEvents)
        m_events.pop_front();
}

void RunHistory::truncate(const RecordedExtent& extent, const Progress& present)
{
    m_recorder.truncate(std::max(extent.samples, present.samples));
    m_curves.truncate(std::max(extent.curves, present.stamp()));
    m_checkpoints.dropUnless([&](const Snapshot& saved) { return saved.engine->time() <= extent.time; });
    while (!m_events.empty() && m_events.back().number > std::max(extent.events, present.events))
        m_events.pop_back();
}

void RunHistory::dropFuture(const Snapshot& present)
{
    const Progress& done = present.progress;
    truncate({present.engine->time(), done.samples, done.events}, done);
    // Several actions can share an instant, so a checkpoint at the present time may still lie in the future.
    m_checkpoints.dropUnless([&done](const Snapshot& saved) { return saved.progress.actions <= done.actions; });
}

RecordedExtent RunHistory::extent(Seconds now) const
{
    return {std::max(now, m_recorder.end()), m_recorder.nextSerial(), m_events.empty() ? 0 : m_events.back().number,
            m_curves.lastStamp()};
}

} // namespace carom
