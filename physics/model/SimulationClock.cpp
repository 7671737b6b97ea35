// The part of Simulation that moves it through time: playing, stepping and rewinding.
#include "physics/model/Simulation.h"

#include "physics/model/Errors.h"
#include "physics/model/Numbers.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds frameInterval = 16ms;
/// The most that a frame computes, so that input is answered in time however heavy the scene.
constexpr std::chrono::milliseconds computingPerFrame = 25ms;
/// After a longer pause of the program, the lost time is not made up for.
constexpr Seconds longestFrame = 0.1;
/// How far Next collision looks ahead.
constexpr Seconds searchSpan = 60;
/// In steps. A time this close to a multiple of the step is on it.
constexpr double stepRounding = 1e-6;

} // namespace

void Simulation::setPlaying(bool playing)
{
    if (playing)
        askForShot();
    if (playing && scene().playsShots && m_run.isOver() && m_run.end() > 0 && time() >= m_run.end()) {
        m_run.rewindFor({.time = m_run.earliest()}); // Play after a shot shows it again.
        m_areBallsRead = false;
    }
    if (playing)
        m_errand.reset();
    else
        m_playGoal.reset();
    m_pace = 1;
    const bool wasPlaying = std::exchange(m_isPlaying, playing);
    updateTimer();
    if (wasPlaying != playing)
        emit playingChanged(playing);
}

void Simulation::playTo(const Goal& goal)
{
    m_playGoal = goal;
    setPlaying(true);
}

void Simulation::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
        emit speedChanged(speed);
}

void Simulation::setSuspended(bool suspended)
{
    m_isSuspended = suspended;
    updateTimer();
}

void Simulation::updateTimer()
{
    if (m_isSuspended || !(m_isPlaying || m_errand)) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceFrame.start();
        m_timer.start(frameInterval);
    }
}

void Simulation::onTimer()
{
    const Seconds elapsed = m_sinceFrame.elapsedSeconds();
    m_sinceFrame.start();
    advanceFrame(elapsed);
}

void Simulation::advanceFrame(Seconds elapsed)
{
    if (m_errand) {
        continueErrand();
        return;
    }
    if (!m_isPlaying)
        return;

    const Seconds from = time();
    Goal goal = m_playGoal.value_or(Goal{.rest = scene().playsShots});
    const Seconds last = goal.time;
    goal.time = std::min(last, from + std::min(elapsed, longestFrame) * m_speed);
    m_frozen.reset();
    const std::optional<Run::Outcome> outcome = advanceRun(goal);
    if (outcome == Run::Outcome::AtEvent)
        m_frozen = m_run.eventReached();

    constexpr Seconds paceMemory = 0.5;
    if (elapsed > 0) {
        const double share = std::min(1.0, (time() - from) / (elapsed * m_speed));
        m_pace += (share - m_pace) * std::min(1.0, elapsed / paceMemory);
    }
    const bool hasArrived = outcome == Run::Outcome::AtEvent || outcome == Run::Outcome::AtRest
                            || (outcome == Run::Outcome::Arrived && time() >= last);
    if (hasArrived || !outcome)
        setPlaying(false);
    publish();
    if (hasArrived)
        emit arrived();
}

std::optional<Run::Outcome> Simulation::advanceRun(const Goal& goal)
{
    m_areBallsRead = false;
    try {
        return m_run.advance(goal, m_clock.deadline(computingPerFrame));
    } catch (const InputError& error) {
        emit notice(tr("An action was left out. %1").arg(error.message()));
        return std::nullopt;
    }
}

void Simulation::travel(const Errand& errand)
{
    m_frozen.reset();
    m_run.rewindFor(errand.goal);
    m_areBallsRead = false;
    m_errand = errand;
    setPlaying(false);
    continueErrand();
}

void Simulation::continueErrand()
{
    const Errand errand = m_errand.value_or(Errand{{.time = time()}});
    const Run::Outcome outcome = advanceRun(errand.goal).value_or(Run::Outcome::OutOfTime);
    if (outcome == Run::Outcome::OutOfTime) {
        if (errand.goal.time > m_run.end())
            publish(); // New ground is shown as it is covered; a replay only where it ends.
        return;
    }
    m_errand.reset();
    updateTimer();
    if (errand.known && !errand.returnTime)
        m_run.forgetBeyond(*errand.known);
    if (outcome == Run::Outcome::AtEvent) {
        m_frozen = m_run.eventReached();
    } else if (errand.returnTime && outcome == Run::Outcome::AtRest) {
        emit notice(tr("Everything is at rest, so there is no further collision."));
    } else if (errand.returnTime) {
        emit notice(tr("There is no collision in the next %1 s.").arg(formatPlain(searchSpan)));
        travel({.goal = {.time = std::max(*errand.returnTime, m_run.earliest())}, .known = errand.known});
        return;
    }
    publish();
}

void Simulation::seek(Seconds target)
{
    const Seconds earliest = m_run.earliest();
    if (target < earliest && earliest > 0)
        emit notice(tr("With this many balls, history reaches back only to %1 s.").arg(formatValue(earliest)));
    travel({{.time = std::clamp(target, earliest, limits::duration)}});
}

Seconds Simulation::stepSize() const
{
    const bool hasSteps = parameters().find("method") && parameters().choice("method").key == "euler";
    return hasSteps ? parameters().value("time_step") : 1 / samplesPerSecond;
}

void Simulation::stepForward()
{
    askForShot();
    seek((std::floor(time() / stepSize() + stepRounding) + 1) * stepSize());
}

void Simulation::stepBack()
{
    seek(std::max(0.0, std::ceil(time() / stepSize() - stepRounding) - 1) * stepSize());
}

void Simulation::nextCollision()
{
    askForShot();
    const std::uint64_t passed = m_frozen ? m_frozen->collisions : m_run.progress().collisions;
    if (m_errand && m_errand->returnTime)
        return; // The search is on its way already.
    const Seconds limit = std::min(time() + searchSpan, limits::duration);
    travel({{.time = limit, .collision = passed + 1, .rest = true}, time(), m_run.frontier()});
}

void Simulation::previousCollision()
{
    std::uint64_t wanted = m_frozen ? m_frozen->collisions : m_run.progress().collisions;
    if (m_frozen && m_frozen->event.isCollision())
        --wanted;
    if (m_errand && m_errand->goal.collision)
        wanted = *m_errand->goal.collision - 1;
    if (wanted <= m_run.earliestCollision())
        seek(0);
    else
        travel({{.time = m_run.end(), .collision = wanted}});
}

void Simulation::goToEvent(std::uint64_t number)
{
    // The opening strike is part of the start, so there is no state before it to come from.
    if (number == 1 && m_run.experiment().strike && !m_run.events().empty()) {
        seek(0);
        m_frozen = m_run.events().front();
        publish();
        return;
    }
    travel({{.time = m_run.end(), .event = number}});
}

} // namespace carom
