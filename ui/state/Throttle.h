#pragma once

#include "physics/model/run/ClockTimer.h"

namespace carom {

/// The throttles of one window. Two panels that refresh in the same frame would make it late, so they take turns.
struct ThrottleGroup {
    Clock& clock;
    Stopwatch sinceLastRefresh = Stopwatch(clock);
};

/// Turns a burst of requests into one call of `due`, and a stream of them into one call an interval.
class Throttle : public QObject {
    Q_OBJECT

public:
    Throttle(ThrottleGroup& group, std::chrono::milliseconds interval);

    void request();
    /// For an owner that has refreshed without waiting for `due`.
    void cancel() { m_timer.stop(); }

signals:
    void due();

private:
    void fire();

    ThrottleGroup& m_group;
    std::chrono::milliseconds m_interval;
    ClockTimer m_timer;
    Stopwatch m_sinceLast;
};

} // namespace carom
