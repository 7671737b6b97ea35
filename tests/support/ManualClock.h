#pragma once

#include "physics/model/run/Clock.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimerEvent>

#include <algorithm>
#include <map>

namespace carom::test {

/// A clock that stands still until the test moves it.
class ManualClock : public Clock {
public:
    std::chrono::nanoseconds now() const override { return m_now; }

    /// Computing takes no time on this clock, so the budget is counted in polls. A heavy scene then needs many frames,
    /// as it does in use, and the same number on every machine.
    std::function<bool()> deadline(std::chrono::milliseconds budget) const override
    {
        constexpr int pollsPerMillisecond = 10;
        return [left = budget.count() * pollsPerMillisecond]() mutable { return --left <= 0; };
    }

    int startTimer(QObject& receiver, std::chrono::milliseconds interval) override
    {
        m_timers[++m_lastId] = {&receiver, interval, m_now + interval};
        return m_lastId;
    }

    void killTimer(QObject& /*receiver*/, int id) override { m_timers.erase(id); }

    /// Lets this much time pass, and fires each timer at the instant at which it is due.
    void advance(std::chrono::nanoseconds duration)
    {
        const std::chrono::nanoseconds end = m_now + duration;
        while (!m_timers.empty()) {
            auto& [id, timer] =
                *std::ranges::min_element(m_timers, {}, [](const auto& entry) { return entry.second.due; });
            if (timer.due > end)
                break;
            m_now = timer.due;
            timer.due += timer.interval;
            QTimerEvent event(id);
            QCoreApplication::sendEvent(timer.receiver, &event);
        }
        m_now = std::max(m_now, end);
    }

    /// False when nothing would ever happen without the user.
    bool hasTimers() const { return !m_timers.empty(); }

private:
    struct Timer {
        QObject* receiver = nullptr;
        std::chrono::nanoseconds interval;
        std::chrono::nanoseconds due;
    };

    std::chrono::nanoseconds m_now = {};
    std::map<int, Timer> m_timers;
    int m_lastId = 0;
};

/// Joins the worker threads and delivers their results, until `isDone`. There is no time limit for a busy machine to
/// miss.
inline void joinWorkersUntil(const std::function<bool()>& isDone)
{
    do {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    } while (!isDone());
}

} // namespace carom::test
