#include "physics/model/run/Playback.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// How far Next collision looks ahead.
constexpr Seconds searchSpan = 60;
/// In steps. A time this close to a multiple of the step is on it.
constexpr double stepRounding = 1e-6;

/// A contact is played in this time of the clock, however short it is, or is stepped through in this many steps.
constexpr Seconds slowMotionTime = 3;
constexpr double stepsThroughContact = 20;

/// Slow motion starts a little before the first touch.
Seconds slowMotionStart(const Event& contact)
{
    constexpr double leadShare = 0.2;
    return std::max(0.0, contact.time - (1 + leadShare) * contact.duration);
}

} // namespace

Playback::Playback(Clock& clock, Run& run)
    : m_run(run)
    , m_clock(clock)
{
    connect(&m_clock, &PlaybackClock::frameDue, this, &Playback::advanceFrame);
}

void Playback::reset()
{
    m_playGoal.reset();
    m_frozen.reset();
    m_replayed.reset();
    forgetWholeRun();
    m_clock.resetPace();
    cancelSeek();
}

void Playback::cancelSeek()
{
    m_seek.reset();
    updateTimer();
}

void Playback::setPlaying(bool playing)
{
    if (playing)
        askForOpening();
    if (playing && m_run.experiment().scene->ending == RunEnding::AtRest && m_run.isOver() && m_run.end() > 0
        && time() >= m_run.end()) {
        m_run.rewindFor({.time = m_run.earliest()}); // Play after a shot shows it again.
        emit stateInvalidated();
    } else if (playing && !m_playGoal && (hasEnded() || (m_seek && m_seek->isLookAhead))) {
        rewindToStart();
    }
    if (playing)
        m_seek.reset();
    else
        m_playGoal.reset();
    m_clock.resetPace();
    const bool wasPlaying = std::exchange(m_isPlaying, playing);
    updateTimer();
    if (wasPlaying != playing)
        emit playingChanged(playing);
}

void Playback::playTo(const StopCondition& goal)
{
    m_playGoal = goal;
    setPlaying(true);
}

StopCondition Playback::naturalEnd() const
{
    const Experiment& experiment = m_run.experiment();
    StopCondition end = {.rest = experiment.scene->ending == RunEnding::AtRest,
                         .stillness = experiment.scene->ending == RunEnding::WhenStill};
    if ((experiment.scene->ending == RunEnding::AtDuration || m_isDurationFinal) && m_duration) {
        // What the user did while watching gets as long to play out as the start had.
        const bool hasActed = !experiment.actions.empty() && !experiment.actions.back().isScripted();
        end.time = std::min(limits::duration, *m_duration + (hasActed ? experiment.actions.back().time : 0));
    }
    return end;
}

bool Playback::hasEnded() const
{
    const SceneDescription& scene = *m_run.experiment().scene;
    return !m_isPlaying && !m_seek && !replayedContact()
           && ((scene.ending == RunEnding::WhenStill && m_run.hasDiedAway())
               || ((scene.ending == RunEnding::AtDuration || m_isDurationFinal) && time() > 0
                   && time() >= naturalEnd().time));
}

void Playback::lookAhead(Seconds horizon, bool mayTakeFrames)
{
    StopCondition goal = naturalEnd();
    if (goal.time == limits::duration)
        goal.time = horizon;
    startSeek({.goal = goal, .isLookAhead = true, .mayTakeFrames = mayTakeFrames});
}

void Playback::rewindToStart()
{
    m_frozen.reset();
    m_replayed.reset();
    m_run.rewindFor({.time = 0});
    m_replaysWholeRun = true;
    emit stateInvalidated();
}

void Playback::playFromStart()
{
    rewindToStart();
    setPlaying(true);
    emit advanced();
}

void Playback::setSpeed(double speed)
{
    if (speed == m_clock.speed())
        return;
    m_clock.setSpeed(speed);
    emit speedChanged(speed);
}

void Playback::askForOpening()
{
    if (m_run.experiment().scene->awaitsOpening() && m_run.end() == 0 && m_run.isOver())
        emit openingWanted();
}

void Playback::advanceFrame(Seconds elapsed)
{
    if (m_seek) {
        continueSeek();
        return;
    }
    if (!m_isPlaying)
        return;

    const Seconds from = time();
    StopCondition goal = m_playGoal.value_or(naturalEnd());
    const Seconds unscaledTime = m_clock.simulatedTimeFor(elapsed);
    Seconds frameTime = m_run.timeScale() * unscaledTime;
    const bool isSlowMotion = m_replayed && replayedContact() && m_run.progress().events < m_replayed->number;
    if (isSlowMotion) {
        goal = {.event = m_replayed->number};
        frameTime = std::min(frameTime, unscaledTime / m_clock.speed() * m_replayed->event.duration / slowMotionTime);
    } else {
        m_replayed.reset();
    }
    const Seconds last = goal.time;
    goal.time = std::min(last, from + frameTime);
    m_frozen.reset();
    const std::optional<Run::Outcome> outcome = advanceRun(goal);
    if (outcome == Run::Outcome::AtEvent)
        m_frozen = m_run.eventReached();

    if (!isSlowMotion)
        m_clock.updatePace((time() - from) / m_run.timeScale(), elapsed);
    if (time() >= m_run.end())
        forgetWholeRun();
    const bool hasArrived = outcome == Run::Outcome::AtEvent || outcome == Run::Outcome::AtRest
                            || (outcome == Run::Outcome::Arrived && time() >= last);
    if (hasArrived || !outcome)
        setPlaying(false);
    emit advanced();
    if (hasArrived && !isSlowMotion)
        emit arrived();
}

std::optional<Run::Outcome> Playback::advanceRun(const StopCondition& goal)
{
    emit stateInvalidated();
    try {
        return m_run.advance(goal, m_clock.frameDeadline());
    } catch (const InputError& error) {
        emit notice(tr("An action was left out. %1").arg(error.message()));
        return std::nullopt;
    }
}

void Playback::startSeek(const PendingSeek& pending)
{
    m_frozen.reset();
    m_replaysWholeRun = pending.isLookAhead;
    m_run.rewindFor(pending.goal);
    emit stateInvalidated();
    m_seek = pending;
    setPlaying(false);
    continueSeek();
}

void Playback::continueSeek()
{
    const PendingSeek pending = m_seek.value_or(PendingSeek{{.time = time()}});
    const Run::Outcome outcome = advanceRun(pending.goal).value_or(Run::Outcome::OutOfTime);
    if (outcome == Run::Outcome::OutOfTime && pending.mayTakeFrames) {
        if (pending.goal.time > m_run.end())
            emit advanced(); // Time not yet recorded is shown as it is computed; a replay is shown only at its end.
        return;
    }
    m_seek.reset();
    updateTimer();
    if (pending.extentBefore && !pending.returnTime)
        m_run.truncateHistory(*pending.extentBefore);
    if (pending.isLookAhead) {
        rewindToStart();
    } else if (outcome == Run::Outcome::AtEvent && pending.replaysContact && m_run.eventReached().event.duration > 0) {
        replayContact(m_run.eventReached());
        return;
    } else if (outcome == Run::Outcome::AtEvent) {
        m_frozen = m_run.eventReached();
    } else if (pending.thenPlays) {
        setPlaying(true);
    } else if (pending.returnTime && outcome == Run::Outcome::AtRest) {
        emit notice(tr("Everything is at rest, so there is no further collision."));
    } else if (pending.returnTime) {
        emit notice(tr("There is no collision in the next %1 s.").arg(formatPlain(m_run.timeScale() * searchSpan)));
        startSeek(
            {.goal = {.time = std::max(*pending.returnTime, m_run.earliest())}, .extentBefore = pending.extentBefore});
        return;
    }
    emit advanced();
}

void Playback::replayContact(const NumberedEvent& contact)
{
    const NumberedEvent replayed = *(m_replayed = contact);
    // The chart shows what follows the contact too.
    advanceRun({.time = std::min(limits::duration, replayed.event.time + replayed.event.duration / 2)});
    startSeek({.goal = {.time = std::max(m_run.earliest(), slowMotionStart(replayed.event))}, .thenPlays = true});
}

std::optional<Event> Playback::replayedContact() const
{
    // An action in its past has taken the contact out of the history.
    if (!m_replayed || m_run.recordedExtent().events < m_replayed->number)
        return std::nullopt;
    const Event& contact = m_replayed->event;
    return Range{slowMotionStart(contact), contact.time}.contains(time()) ? std::optional(contact) : std::nullopt;
}

void Playback::seek(Seconds target)
{
    const Seconds earliest = m_run.earliest();
    if (target < earliest && earliest > 0)
        emit notice(tr("With this many balls, history reaches back only to %1 s.").arg(formatValue(earliest)));
    startSeek({{.time = std::clamp(target, earliest, limits::duration)}});
}

Seconds Playback::stepSize() const
{
    if (const std::optional<Event> contact = replayedContact())
        return contact->duration / stepsThroughContact;
    const Parameters& parameters = m_run.engine().parameters();
    return usesEuler(parameters) ? parameters.value("time_step") : m_run.timeScale() / samplesPerSecond;
}

void Playback::stepForward()
{
    askForOpening();
    seek((std::floor(time() / stepSize() + stepRounding) + 1) * stepSize());
}

void Playback::stepBack()
{
    seek(std::max(0.0, std::ceil(time() / stepSize() - stepRounding) - 1) * stepSize());
}

void Playback::nextCollision()
{
    askForOpening();
    if (m_seek && m_seek->returnTime)
        return; // A search is already under way.
    if (m_replayed && replayedContact() && m_run.progress().events < m_replayed->number) {
        goToEvent(m_replayed->number); // Asked again, it skips the rest of the slow motion.
        return;
    }
    const SceneDescription& scene = *m_run.experiment().scene;
    if (scene.ending == RunEnding::AtDuration && hasEnded())
        rewindToStart();

    StopCondition goal = {.time = std::min(time() + m_run.timeScale() * searchSpan, limits::duration), .rest = true};
    if (scene.hasSoftContacts) // A released spring is no collision, but is as well worth watching.
        goal.event = (m_frozen ? m_frozen->number : m_run.progress().events) + 1;
    else
        goal.collision = (m_frozen ? m_frozen->collisions : m_run.progress().collisions) + 1;
    startSeek({.goal = goal, .returnTime = time(), .extentBefore = m_run.recordedExtent(), .replaysContact = true});
}

void Playback::previousCollision()
{
    std::uint64_t wanted = m_frozen ? m_frozen->collisions : m_run.progress().collisions;
    if (m_frozen && m_frozen->event.isCollision())
        --wanted;
    if (m_seek && m_seek->goal.collision)
        wanted = *m_seek->goal.collision - 1;
    if (wanted <= m_run.earliestCollision())
        seek(0);
    else
        startSeek({.goal = {.time = m_run.end(), .collision = wanted}, .replaysContact = true});
}

void Playback::goToEvent(std::uint64_t number)
{
    // The opening is part of the start, so there is no state before it to come from.
    if (number == 1 && m_run.experiment().opening && !m_run.events().empty()) {
        seek(0);
        m_frozen = m_run.events().front();
        emit advanced();
        return;
    }
    startSeek({{.time = m_run.end(), .event = number}});
}

} // namespace carom
