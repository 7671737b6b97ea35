#include "ui/state/Throttle.h"

namespace carom {

Throttle::Throttle(ThrottleGroup& group, std::chrono::milliseconds interval)
    : m_group(group)
    , m_interval(interval)
    , m_timer(group.clock, ClockTimer::Mode::SingleShot)
    , m_sinceLast(group.clock)
{
    connect(&m_timer, &ClockTimer::timeout, this, &Throttle::fire);
}

void Throttle::request()
{
    if (m_timer.isActive())
        return;
    const std::chrono::nanoseconds waited = std::min<std::chrono::nanoseconds>(m_sinceLast.elapsed(), m_interval);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(m_interval - waited));
}

void Throttle::fire()
{
    // Only a stream of refreshes waits for its turn; the first after a quiet spell answers the user at once.
    constexpr std::chrono::milliseconds oneFrame(16);
    if (!m_group.sinceLastRefresh.hasExpired(oneFrame) && !m_sinceLast.hasExpired(2 * m_interval)) {
        m_timer.start(oneFrame);
        return;
    }
    m_sinceLast.start();
    emit due();
    m_group.sinceLastRefresh.start();
}

} // namespace carom
