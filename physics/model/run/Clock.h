#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <optional>

namespace carom {

/// The only source of wall time for the model and the window. Tests pass in a clock that they move themselves.
class Clock {
public:
    virtual ~Clock() = default;

    /// The machine's steady clock, with the timers of Qt's event loop. It has no state of its own.
    static Clock& system();

    /// Since an arbitrary origin.
    virtual std::chrono::nanoseconds now() const = 0;
    /// Gives a predicate that turns true once the caller has computed for this long. It is polled between work slices.
    virtual std::function<bool()> deadline(std::chrono::milliseconds budget) const = 0;

    /// As `QObject::startTimer`: sends the receiver a `QTimerEvent` at every interval, and returns the timer's id.
    virtual int startTimer(QObject& receiver, std::chrono::milliseconds interval) = 0;
    virtual void killTimer(QObject& receiver, int id) = 0;
};

/// A `QElapsedTimer` on a `Clock`.
class Stopwatch {
public:
    explicit Stopwatch(const Clock& clock)
        : m_clock(&clock)
    {
    }

    void start() { m_start = m_clock->now(); }
    void invalidate() { m_start.reset(); }

    /// A stopwatch that is not running reads the longest time, so every interval has expired on it.
    std::chrono::nanoseconds elapsed() const
    {
        return m_start ? m_clock->now() - *m_start : std::chrono::nanoseconds::max();
    }
    double elapsedSeconds() const { return std::chrono::duration<double>(elapsed()).count(); }
    bool hasExpired(std::chrono::nanoseconds interval) const { return elapsed() >= interval; }

private:
    const Clock* m_clock;
    std::optional<std::chrono::nanoseconds> m_start;
};

} // namespace carom
