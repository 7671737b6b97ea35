// The part of Run that listens to the engine and keeps the records.
#include "physics/model/run/Run.h"

namespace carom {
namespace {

constexpr std::size_t mostListedEvents = 20'000;
/// Reading every ball for the sake of a few trails is too dear beyond this.
constexpr std::size_t mostBallsWithTrails = 2000;

} // namespace

EventListener::Reply Run::onEvent(const Event& event)
{
    Progress& done = m_head.progress;
    ++done.events;
    done.collisions += event.isCollision() ? 1 : 0;
    if (m_options.onEvent)
        m_options.onEvent(event, engine());

    for (std::size_t index = 0; m_experiment.scene->playsShots && index < event.ballCount(); ++index) {
        done.markings.note(event.time, event.before[index]);
        done.markings.note(event.time, event.after[index]);
    }
    if (m_options.rewinds) {
        if (event.kind != EventKind::Transition && event.counted && (!m_watched || event.involves(*m_watched))) {
            done.latest.any = event;
            if (event.isCollision())
                (event.kind == EventKind::Ball ? done.latest.ball : done.latest.wall) = event;
        }
        if (m_experiment.scene->playsShots && (m_events.empty() || m_events.back().number < done.events)) {
            m_events.push_back({event, done.events, done.collisions});
            if (m_events.size() > mostListedEvents)
                m_events.pop_front();
        }
    }

    if (m_recordsJumps)
        noteJump(event);
    if (m_goal.event == done.events || (event.isCollision() && m_goal.collision == done.collisions)) {
        m_reached = {event, done.events, done.collisions};
        m_hasReachedEvent = true;
    }
    return m_recordsJumps || m_hasReachedEvent || m_goal.rest ? Reply::Stop : Reply::Continue;
}

void Run::watch(std::optional<BallKey> ball)
{
    m_watched = ball;
    LatestImpacts& latest = m_head.progress.latest;
    for (std::optional<Event>* impact : {&latest.any, &latest.ball, &latest.wall}) {
        if (ball && *impact && !(*impact)->involves(*ball))
            impact->reset();
    }
}

void Run::noteJump(const Event& event)
{
    std::optional<Ledger>& jump = m_head.progress.jump;
    if (!jump)
        jump.emplace();
    // Each of several simultaneous impacts has the velocities after them all, so it adds only its own share.
    if (event.simultaneous > 1) {
        jump->kinetic -= event.energyLost;
        jump->momentum += event.kind == EventKind::Wall ? event.impulse * event.normal.xy() : Vec2{};
    }
    for (std::size_t index = 0; event.simultaneous == 1 && index < event.ballCount(); ++index) {
        const BallState& before = event.before[index];
        const BallState& after = event.after[index];
        jump->kinetic += after.kineticEnergy() - before.kineticEnergy();
        jump->rotational += after.rotationalEnergy() - before.rotationalEnergy();
        jump->momentum += (after.momentum() - before.momentum()).xy();
    }
    jump->dissipated += event.energyLost;
    if (event.isCollision())
        ++(event.kind == EventKind::Ball ? jump->ballCollisions : jump->wallCollisions);
}

void Run::recordJump()
{
    const std::optional<Ledger> jump = std::exchange(m_head.progress.jump, std::nullopt);
    if (!jump)
        return;
    const Ledger after = engine().ledger();
    Ledger before = after;
    before.kinetic -= jump->kinetic;
    before.rotational -= jump->rotational;
    before.momentum -= jump->momentum;
    before.dissipated -= jump->dissipated;
    before.ballCollisions -= jump->ballCollisions;
    before.wallCollisions -= jump->wallCollisions;
    record(before, false);
    record(after, false);
    ++m_head.progress.jumpsSinceGrid;
    extendTrails();
}

void Run::record(const Ledger& ledger, bool onGrid)
{
    Progress& done = m_head.progress;
    const Sample sample = {time(), ledger, done.samples++, onGrid};
    if (m_options.records)
        m_recorder.add(sample);
    if (!onGrid)
        return;
    ++done.gridSamples;
    done.jumpsSinceGrid = 0;
    if (m_options.onGridSample)
        m_options.onGridSample(sample);
}

void Run::extendTrails()
{
    if (!m_options.records || engine().ballCount() > mostBallsWithTrails) {
        m_trails.clear();
        return;
    }
    engine().readBalls(m_scratchBalls);
    m_trails.add(time(), m_scratchBalls);
    if (m_experiment.scene->playsShots) {
        for (const BallState& ball : m_scratchBalls)
            m_head.progress.markings.note(time(), ball);
    }
}

Recorder Run::finishedRecording() const
{
    Recorder recording = m_recorder;
    if (time() >= recording.end())
        recording.add({time(), engine().ledger(), recording.nextSerial(), false});
    return recording;
}

} // namespace carom
