#include "physics/model/run/ClockTimer.h"

#include <utility>

namespace carom {

ClockTimer::ClockTimer(Clock& clock, Mode mode)
    : m_clock(clock)
    , m_mode(mode)
{
}

ClockTimer::~ClockTimer()
{
    stop();
}

void ClockTimer::start(std::chrono::milliseconds interval)
{
    stop();
    m_id = m_clock.startTimer(*this, interval);
}

void ClockTimer::stop()
{
    if (const std::optional<int> id = std::exchange(m_id, std::nullopt))
        m_clock.killTimer(*this, *id);
}

void ClockTimer::timerEvent(QTimerEvent* /*event*/)
{
    if (m_mode == Mode::SingleShot)
        stop();
    emit timeout();
}

} // namespace carom
