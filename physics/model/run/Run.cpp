#include "physics/model/run/Run.h"

#include "physics/model/scenario/ActionCheck.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/Errors.h"

#include <algorithm>

namespace carom {
namespace {

/// About a millisecond of computing. The deadline is checked after each slice.
constexpr WorkBudget workSlice = 1000;
/// Trails need every ball to be read at every sample, which costs too much beyond this number.
constexpr std::size_t maxBallsWithTrails = 2000;

/// A cap on the samples between two of the grid, so that a burst of impacts cannot fill the recorder.
constexpr int maxImpactsPerSample = 500;
/// The same for the points that draw contacts which take time. A contact has about 70, so only a crushed body that
/// vibrates without a pause reaches it.
constexpr int maxSamplePointsPerSample = 10'000;

} // namespace

Run::Run(Experiment experiment, RunOptions options)
    : m_experiment(std::move(experiment))
    , m_timeScale(timeScaleOf(m_experiment))
    , m_options(std::move(options))
    , m_history(m_options.checkpointBytes, m_options.curves)
{
    start(startEngine(m_experiment));
}

Seconds Run::gridTime(std::uint64_t sample) const
{
    return m_timeScale * static_cast<double>(sample) / samplesPerSecond;
}

void Run::start(std::unique_ptr<Engine> engine)
{
    m_present = {std::move(engine), {}};
    m_trails = Trails(m_timeScale * m_experiment.scene->trailDuration);
    m_goal = {};
    m_statesBefore.clear();
    findCurveBalls();
    if (m_experiment.opening)
        applyToEngine(*m_experiment.opening);
    if (m_options.rewinds)
        m_history.offerCheckpoint(m_present);
}

Run::Outcome Run::advance(const StopCondition& goal, QDeadlineTimer deadline)
{
    return advance(goal, [deadline] { return deadline.hasExpired(); });
}

Run::Outcome Run::advance(const StopCondition& goal, const std::function<bool()>& isOutOfTime)
{
    m_goal = goal;
    m_hasReachedEvent = false;
    Progress& done = m_present.progress;
    const std::vector<Action>& actions = m_experiment.actions;
    do {
        if ((goal.rest && isOver()) || (goal.stillness && hasDiedAway()))
            return Outcome::AtRest;
        const Seconds actionDue = done.actions < actions.size() ? actions[done.actions].time : limits::duration * 2;
        const Seconds until = std::max(time(), std::min({goal.time, gridTime(done.gridSamples), actionDue}));
        const Engine::Outcome outcome = advanceEngine(until);
        if (m_hasReachedEvent)
            return Outcome::AtEvent;
        if (outcome != Engine::Outcome::Arrived)
            continue;

        if (actionDue <= until) {
            applyNextAction();
            if (m_hasReachedEvent)
                return Outcome::AtEvent;
        } else if (until >= goal.time) {
            return Outcome::Arrived;
        } else {
            // A grid sample is taken on leaving its instant, so it includes whatever the user did while paused there.
            if (m_options.rewinds)
                m_history.offerCheckpoint(m_present);
            recordSample(true);
        }
    } while (!isOutOfTime());
    return Outcome::OutOfTime;
}

Engine::Outcome Run::advanceEngine(Seconds until)
{
    // With more balls than this, one impact's step in a curve is too small to see.
    constexpr std::size_t maxBallsWithSteps = 40;
    m_recordsImpacts = m_options.records && engine().ballCount() <= maxBallsWithSteps
                       && m_present.progress.impactsSinceGrid < maxImpactsPerSample;
    const bool listens = m_recordsImpacts || m_options.rewinds
                         || (m_options.records && m_experiment.scene->hasSoftContacts) || m_options.onEvent
                         || m_options.onSamplePoint || m_goal.rest || m_goal.collision || !curves().isIdle();

    Stopwatch stopwatch(*m_options.clock);
    stopwatch.start();
    const Engine::Outcome outcome = m_present.engine->advance(until, workSlice, listens ? this : nullptr);
    if (outcome != Engine::Outcome::OutOfWork) {
        recordImpacts();
        if (std::exchange(m_isSampleDue, false)) {
            recordSample(false);
            reportSamplePoint();
            ++m_present.progress.samplePointsSinceGrid;
        }
    }
    // An estimate of the cost of sampling, which a replay pays even where nothing moves: 5 µs, and 5 ns a ball.
    const Seconds samplingTime = 5e-6 + 5e-9 * static_cast<double>(engine().ballCount());
    m_present.progress.computingTime += stopwatch.elapsedSeconds() + samplingTime;
    return outcome;
}

void Run::applyNextAction()
{
    const Action& action = m_experiment.actions[m_present.progress.actions++];
    try {
        applyToEngine(action.command);
    } catch (const Refusal& refusal) {
        throw InputError(action.place, InputError(refusal).message());
    }
    if (action.rearrangesBalls())
        saveRearrangement();
}

void Run::saveRearrangement()
{
    SharedSetup setup = m_experiment.setup;
    setup.parameters = engine().parameters();
    setup.balls = engine().describeBalls();
    setup.fixtures = engine().describeFixtures();
    m_present.progress.rearranged = std::move(setup);
}

Experiment Run::restartedExperiment() const
{
    return restarted(m_experiment, progress().actions, progress().rearranged);
}

void Run::applyToEngine(const Command& command)
{
    m_recordsImpacts = false;
    m_present.progress.stillSince.reset();
    if (const SceneCommand* drag = withRole(command, CommandSpec::Role::Drag)) {
        m_present.engine->apply(command);
        m_present.progress.pointer = drag->value.optional<Vec2>();
        return;
    }

    const Ledger before = engine().ledger();
    const CurveRecorder::Row curvesBefore = readCurves(before);
    reportSamplePoint();
    m_present.engine->apply(command, this);
    reportSamplePoint();
    const Ledger after = engine().ledger();
    record(before, false);
    record(after, false);
    m_statesBefore.clear();
    if (!curves().isIdle())
        m_history.curves().add(progress().stamp(), time(), {curvesBefore, readCurves(after)});
    const bool movesBalls = editsBalls(command) || std::holds_alternative<Respawn>(command);
    if (movesBalls)
        m_present.progress.latest = {};
    if (movesBalls || withRole(command, CommandSpec::Role::Opening))
        m_trails.clear();
    extendTrails();
}

void Run::act(const Command& command)
{
    // Whatever is still due at this instant happens first, as it will in every replay.
    advance({.time = time()});

    std::vector<Action>& actions = m_experiment.actions;
    if (m_history.reachesBeyond(progress())) {
        engine().clone()->apply(command); // A refusal must leave the old future in place.
        actions.resize(progress().actions);
        m_history.dropFuture(m_present);
    }
    m_history.curves().truncate(progress().stamp()); // A ball's impact may be recorded beyond the last sample.
    applyToEngine(command);

    const auto place = actions.begin() + static_cast<std::ptrdiff_t>(m_present.progress.actions++);
    if (actions.insert(place, {time(), command})->rearrangesBalls()) {
        saveRearrangement();
        if (progress().actions < actions.size())
            dropImpossibleActions(m_experiment);
    }
}

void Run::rewindFor(const StopCondition& goal)
{
    const auto precedesGoal = [&goal](const Snapshot& snapshot) {
        return snapshot.engine->time() <= goal.time
               && (!goal.collision || snapshot.progress.collisions < *goal.collision)
               && (!goal.event || snapshot.progress.events < *goal.event);
    };
    const Snapshot* checkpoint = m_history.checkpoints().latest(precedesGoal);
    if (precedesGoal(m_present) && (!checkpoint || checkpoint->engine->time() <= time()))
        return;
    if (checkpoint && checkpoint->engine->ballCount() <= Trails::maxBalls) {
        // A checkpoint holds no trails, so the replay starts early enough to draw them again.
        const Seconds from = checkpoint->engine->time() - m_trails.span();
        if (const Snapshot* earlier = m_history.checkpoints().latest(
                [from](const Snapshot& saved) { return saved.engine->time() <= std::max(0.0, from); }))
            checkpoint = precedesGoal(*earlier) ? earlier : checkpoint;
        if (precedesGoal(m_present) && checkpoint->engine->time() <= time())
            return;
    }
    restore(checkpoint);
}

const Snapshot& Run::oldest() const
{
    const Snapshot* saved = m_history.checkpoints().earliest();
    return saved && saved->engine->time() <= time() ? *saved : m_present;
}

void Run::restore(const Snapshot* checkpoint)
{
    if (checkpoint) {
        m_present = checkpoint->copy();
        m_trails.clear();
        m_statesBefore.clear();
        findCurveBalls();
        watch(m_watched);
    } else {
        start(startEngine(m_experiment));
    }
}

void Run::revise(Experiment experiment)
{
    if (experiment.scene != m_experiment.scene || experiment.setup != m_experiment.setup
        || experiment.opening != m_experiment.opening || timeScaleOf(experiment) != m_timeScale) {
        const std::optional<BallKey> watched = m_watched;
        *this = Run(std::move(experiment), m_options);
        m_watched = watched;
        return;
    }

    const std::vector<Action>& next = experiment.actions;
    const auto firstDifference = std::ranges::mismatch(next, m_experiment.actions).in1;
    const std::size_t shared = static_cast<std::size_t>(firstDifference - next.begin());
    const Seconds differenceTime = firstDifference == next.end() ? limits::duration : firstDifference->time;
    const bool isSame = shared == next.size() && shared == m_experiment.actions.size();
    m_experiment = std::move(experiment);
    if (isSame)
        return;

    const auto isShared = [=](const Snapshot& snapshot) {
        return snapshot.progress.actions <= shared && snapshot.engine->time() <= differenceTime;
    };
    m_history.dropCheckpointsUnless(isShared);
    if (!isShared(m_present))
        restore(m_history.checkpoints().latest(isShared));
    m_history.dropFuture(m_present);
}

EventListener::Reply Run::onEvent(const Event& event)
{
    Progress& done = m_present.progress;
    ++done.events;
    done.collisions += event.isCollision() ? 1 : 0;
    if (m_options.onEvent)
        m_options.onEvent(event, engine());

    for (std::size_t index = 0; m_experiment.scene->hasSpin() && index < event.ballCount(); ++index) {
        done.orientations.record(event.time, event.before[index]);
        done.orientations.record(event.time, event.after[index]);
    }
    if (m_options.rewinds) {
        if (event.kind->isSudden && event.counted && (!m_watched || event.involves(*m_watched))) {
            done.latest.any = event;
            if (event.isCollision())
                (event.kind == EventKind::Ball ? done.latest.ball : done.latest.wall) = event;
        }
        if (m_experiment.scene->keepsEvents)
            m_history.addEvent({event, done.events, done.collisions});
    }

    // Where contacts take time, the engine itself asks for the samples that draw its events.
    const bool isStep = !m_experiment.scene->hasSoftContacts;
    if (m_recordsImpacts && isStep)
        (done.impactDelta ? *done.impactDelta : done.impactDelta.emplace()).accumulate(event);
    const bool stepsCurve =
        isStep && !curves().isIdle()
        && (m_recordsImpacts || (m_curveStepsSinceGrid < maxImpactsPerSample && curves().follows(event)));
    for (std::size_t index = 0; stepsCurve && index < event.ballCount(); ++index) {
        if (std::ranges::count(m_statesBefore, event.before[index].key, &BallState::key) == 0)
            m_statesBefore.push_back(event.before[index]);
    }
    if (m_goal.event == done.events || (event.isCollision() && m_goal.collision == done.collisions)) {
        m_reached = {event, done.events, done.collisions};
        m_hasReachedEvent = true;
    }
    return m_recordsImpacts || stepsCurve || m_hasReachedEvent || m_goal.rest ? Reply::Stop : Reply::Continue;
}

EventListener::Reply Run::onSamplePoint()
{
    m_isSampleDue =
        (m_options.records || m_options.onSamplePoint) && progress().samplePointsSinceGrid < maxSamplePointsPerSample;
    return m_isSampleDue ? Reply::Stop : Reply::Continue;
}

void Run::reportSamplePoint() const
{
    if (m_options.onSamplePoint && m_experiment.scene->hasSoftContacts)
        m_options.onSamplePoint(engine());
}

void Run::watch(std::optional<BallKey> ball)
{
    m_watched = ball;
    LatestImpacts& latest = m_present.progress.latest;
    for (std::optional<Event>* impact : {&latest.any, &latest.ball, &latest.wall}) {
        if (ball && *impact && !(*impact)->involves(*ball))
            impact->reset();
    }
}

void Run::recordImpacts()
{
    const std::optional<ImpactDelta> delta = std::exchange(m_present.progress.impactDelta, std::nullopt);
    if (!delta && m_statesBefore.empty())
        return;
    const Ledger after = engine().ledger();
    const Ledger before = delta ? delta->ledgerBefore(after) : after;
    if (delta) {
        record(before, false);
        record(after, false);
        ++m_present.progress.impactsSinceGrid;
        extendTrails();
    }
    if (!m_statesBefore.empty() && progress().stamp() > curves().lastStamp())
        m_history.curves().add(progress().stamp(), time(), {readCurves(before, m_statesBefore), readCurves(after)});
    m_statesBefore.clear();
    ++m_curveStepsSinceGrid;
}

void Run::recordSample(bool onGrid)
{
    const Ledger ledger = engine().ledger();
    record(ledger, onGrid);
    if (!curves().isIdle() && progress().stamp() > curves().lastStamp())
        m_history.curves().add(progress().stamp(), time(), {readCurves(ledger)});
    extendTrails();
    if (onGrid) {
        m_curveStepsSinceGrid = 0;
        updateStillness(ledger);
    }
}

CurveRecorder::Row Run::readCurves(const Ledger& ledger, std::span<const BallState> replaced)
{
    if (curves().isIdle())
        return {};
    engine().readBalls(m_scratchBalls);
    for (const BallState& state : replaced) {
        if (const BallState* present = ballWithKey(m_scratchBalls, state.key))
            m_scratchBalls[static_cast<std::size_t>(present - m_scratchBalls.data())] = state;
    }
    return m_history.curves().read(Instant::of(engine(), m_scratchBalls, ledger, curves().request().frame));
}

void Run::findCurveBalls()
{
    if (curves().isIdle())
        return;
    engine().readBalls(m_scratchBalls);
    m_history.curves().findBalls(engine(), m_scratchBalls);
}

void Run::recordCurves(const CurveRequest& request)
{
    m_options.curves = request;
    m_history.curves().setRequest(request);
    findCurveBalls();
}

void Run::updateStillness(const Ledger& ledger)
{
    constexpr double stillShareOfEnergy = 0.003;
    constexpr Seconds timeToCrossBox = 12; // A ball that would take longer than this looks as if it had stopped.
    std::optional<Seconds>& since = m_present.progress.stillSince;
    bool isStill =
        m_experiment.scene->ending == RunEnding::WhenStill && ledger.kinetic < stillShareOfEnergy * ledger.dissipated;
    if (isStill) {
        const MetresPerSecond slow = std::max(engine().extent().x, engine().extent().y) / timeToCrossBox;
        engine().readBalls(m_scratchBalls);
        isStill =
            std::ranges::all_of(m_scratchBalls, [slow](const BallState& ball) { return length(ball.velocity) < slow; });
    }
    since = isStill ? std::optional(since.value_or(time())) : std::nullopt;
}

bool Run::hasDiedAway() const
{
    // Longer than a ball hangs at the top of a flight, or a spring at its turning point.
    constexpr double stillSamples = 45;
    const Progress& done = progress();
    return done.stillSince && !done.pointer && done.actions == m_experiment.actions.size()
           && gridTime(done.gridSamples) - *done.stillSince > (stillSamples + 0.5) / samplesPerSecond;
}

void Run::record(const Ledger& ledger, bool onGrid)
{
    Progress& done = m_present.progress;
    const Sample sample = {time(), ledger, done.samples++, onGrid};
    if (m_options.records)
        m_history.addSample(sample);
    if (!onGrid)
        return;
    ++done.gridSamples;
    done.impactsSinceGrid = 0;
    done.samplePointsSinceGrid = 0;
}

void Run::extendTrails()
{
    if (!m_options.records || engine().ballCount() > maxBallsWithTrails) {
        m_trails.clear();
        return;
    }
    engine().readBalls(m_scratchBalls);
    m_trails.add(time(), m_scratchBalls);
    if (m_experiment.scene->hasSpin()) {
        for (const BallState& ball : m_scratchBalls)
            m_present.progress.orientations.record(time(), ball);
    }
}

Recorder Run::finishedRecording() const
{
    Recorder recording = recorder();
    if (time() >= recording.end())
        recording.add({time(), engine().ledger(), recording.nextSerial(), false});
    return recording;
}

} // namespace carom
