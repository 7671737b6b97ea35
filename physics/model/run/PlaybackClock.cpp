#include "physics/model/run/PlaybackClock.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::chrono::milliseconds frameInterval(16);
/// The most that a frame computes, so that input is answered in time however heavy the scene.
constexpr std::chrono::milliseconds computingPerFrame(25);
/// If the program stalls for longer than this, the run does not leap ahead to make up for it.
constexpr Seconds maxFrameDuration = 0.1;
/// The time constant of the moving average that smooths the pace.
constexpr Seconds paceTimeConstant = 0.5;

} // namespace

PlaybackClock::PlaybackClock(Clock& clock)
    : m_clock(clock)
    , m_timer(clock, ClockTimer::Mode::Repeating)
    , m_sinceFrame(clock)
{
    connect(&m_timer, &ClockTimer::timeout, this, &PlaybackClock::onTimeout);
}

void PlaybackClock::setFramesWanted(bool wanted)
{
    m_areFramesWanted = wanted;
    updateTimer();
}

void PlaybackClock::setSuspended(bool suspended)
{
    m_isSuspended = suspended;
    updateTimer();
}

void PlaybackClock::updateTimer()
{
    if (m_isSuspended || !m_areFramesWanted) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceFrame.start();
        m_timer.start(frameInterval);
    }
}

void PlaybackClock::onTimeout()
{
    const Seconds elapsed = m_sinceFrame.elapsedSeconds();
    m_sinceFrame.start();
    emit frameDue(elapsed);
}

Seconds PlaybackClock::simulatedTimeFor(Seconds elapsed) const
{
    return std::min(elapsed, maxFrameDuration) * m_speed;
}

std::function<bool()> PlaybackClock::frameDeadline() const
{
    return m_clock.deadline(computingPerFrame);
}

void PlaybackClock::updatePace(Seconds simulated, Seconds elapsed)
{
    if (elapsed <= 0)
        return;
    const double share = std::min(1.0, simulated / (elapsed * m_speed));
    m_pace += (share - m_pace) * std::min(1.0, elapsed / paceTimeConstant);
}

} // namespace carom
