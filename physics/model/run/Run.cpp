#include "physics/model/run/Run.h"

#include "physics/model/ActionCheck.h"
#include "physics/model/Errors.h"
#include "physics/model/Revision.h"

#include <algorithm>

namespace carom {
namespace {

/// About a millisecond, after which the clock is looked at.
constexpr WorkBudget workSlice = 1000;

Seconds gridTime(std::uint64_t sample)
{
    return static_cast<double>(sample) / samplesPerSecond;
}

} // namespace

std::unique_ptr<Engine> startEngine(const Experiment& experiment)
{
    std::unique_ptr<Engine> engine = experiment.scene->physics->start(experiment.setup);
    if (experiment.strike) {
        try {
            engine->clone()->apply(*experiment.strike);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.place.starts_with("strike") ? refusal.place : "strike." + refusal.place,
                          refusal.cause);
        }
    }
    return engine;
}

Run::Run(Experiment experiment, RunOptions options)
    : m_experiment(std::move(experiment))
    , m_options(std::move(options))
    , m_checkpoints(m_options.checkpointBytes)
{
    start(startEngine(m_experiment));
}

void Run::start(std::unique_ptr<Engine> engine)
{
    constexpr Seconds trailOfShot = 60;
    constexpr Seconds trailOfFlight = 3;
    m_head = {std::move(engine), {}};
    m_trails = Trails(m_experiment.scene->playsShots ? trailOfShot : trailOfFlight);
    m_goal = {};
    if (m_experiment.strike)
        carryOut(*m_experiment.strike);
    if (m_options.rewinds)
        m_checkpoints.offer(m_head);
}

Run::Outcome Run::advance(const Goal& goal, QDeadlineTimer deadline)
{
    return advance(goal, [deadline] { return deadline.hasExpired(); });
}

Run::Outcome Run::advance(const Goal& goal, const std::function<bool()>& isOutOfTime)
{
    m_goal = goal;
    m_hasReachedEvent = false;
    Progress& done = m_head.progress;
    const std::vector<Action>& actions = m_experiment.actions;
    do {
        if (goal.rest && isOver())
            return Outcome::AtRest;
        const Seconds actionDue = done.actions < actions.size() ? actions[done.actions].time : limits::duration * 2;
        const Seconds until = std::max(time(), std::min({goal.time, gridTime(done.gridSamples), actionDue}));
        const Engine::Outcome outcome = advanceEngine(until);
        if (m_hasReachedEvent)
            return Outcome::AtEvent;
        if (outcome != Engine::Outcome::Arrived)
            continue;

        if (actionDue <= until) {
            carryOutNextAction();
            if (m_hasReachedEvent)
                return Outcome::AtEvent;
        } else if (until >= goal.time) {
            return Outcome::Arrived;
        } else {
            // A grid sample is taken on leaving its instant, so it includes whatever the user did while paused there.
            if (m_options.rewinds)
                m_checkpoints.offer(m_head);
            record(engine().ledger(), true);
            extendTrails();
        }
    } while (!isOutOfTime());
    return Outcome::OutOfTime;
}

Engine::Outcome Run::advanceEngine(Seconds until)
{
    // With more balls the steps are too small to see, and a burst has to end somewhere.
    constexpr std::size_t fewBalls = 40;
    constexpr int mostJumpsPerSample = 500;
    m_recordsJumps =
        m_options.records && engine().ballCount() <= fewBalls && m_head.progress.jumpsSinceGrid < mostJumpsPerSample;
    const bool listens = m_recordsJumps || m_options.rewinds || m_options.onEvent || m_goal.rest || m_goal.collision;

    Stopwatch stopwatch(*m_options.clock);
    stopwatch.start();
    const Engine::Outcome outcome = m_head.engine->advance(until, workSlice, listens ? this : nullptr);
    if (outcome != Engine::Outcome::OutOfWork)
        recordJump();
    // Sampling, too, costs a replay something, even where nothing moves.
    const Seconds samplingEffort = 5e-6 + 5e-9 * static_cast<double>(engine().ballCount());
    m_head.progress.effort += stopwatch.elapsedSeconds() + samplingEffort;
    return outcome;
}

void Run::carryOutNextAction()
{
    const Action& action = m_experiment.actions[m_head.progress.actions++];
    try {
        carryOut(action.command);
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
    m_head.progress.rearranged = std::move(setup);
}

Experiment Run::restartedExperiment() const
{
    return restarted(m_experiment, progress().actions, progress().rearranged);
}

void Run::carryOut(const Command& command)
{
    m_recordsJumps = false;
    if (const MovePointer* move = std::get_if<MovePointer>(&command)) {
        m_head.engine->apply(command);
        m_head.progress.pointer = move->position;
        return;
    }

    const Ledger before = engine().ledger();
    m_head.engine->apply(command, this);
    record(before, false);
    record(engine().ledger(), false);

    const bool movesBalls = editsBalls(command) || std::holds_alternative<Respawn>(command);
    if (movesBalls)
        m_head.progress.latest = {};
    if (movesBalls || std::holds_alternative<Strike>(command))
        m_trails.clear();
    extendTrails();
}

void Run::act(const Command& command)
{
    // Whatever is still due at this instant happens first, as it will in every replay.
    advance({.time = time()});

    std::vector<Action>& actions = m_experiment.actions;
    if (progress().samples < m_recorder.nextSerial()) {
        engine().clone()->apply(command); // A refusal must leave the old future in place.
        actions.resize(progress().actions);
        forgetFuture();
    }
    carryOut(command);

    const auto place = actions.begin() + static_cast<std::ptrdiff_t>(m_head.progress.actions++);
    if (actions.insert(place, {time(), command})->rearrangesBalls()) {
        saveRearrangement();
        if (progress().actions < actions.size())
            dropImpossibleActions(m_experiment);
    }
}

void Run::rewindFor(const Goal& goal)
{
    const auto liesBefore = [&goal](const Playhead& playhead) {
        return playhead.engine->time() <= goal.time
               && (!goal.collision || playhead.progress.collisions < *goal.collision)
               && (!goal.event || playhead.progress.events < *goal.event);
    };
    const Playhead* checkpoint = m_checkpoints.latest(liesBefore);
    if (liesBefore(m_head) && (!checkpoint || checkpoint->engine->time() <= time()))
        return;
    if (checkpoint && checkpoint->engine->ballCount() <= Trails::mostBalls) {
        // Trails are not saved; they grow again on the way.
        const Seconds from = checkpoint->engine->time() - m_trails.span();
        if (const Playhead* earlier = m_checkpoints.latest(
                [from](const Playhead& saved) { return saved.engine->time() <= std::max(0.0, from); }))
            checkpoint = liesBefore(*earlier) ? earlier : checkpoint;
        if (liesBefore(m_head) && checkpoint->engine->time() <= time())
            return;
    }
    restore(checkpoint);
}

const Playhead& Run::oldest() const
{
    const Playhead* saved = m_checkpoints.earliest();
    return saved && saved->engine->time() <= time() ? *saved : m_head;
}

void Run::restore(const Playhead* checkpoint)
{
    if (checkpoint) {
        m_head = checkpoint->copy();
        m_trails.clear();
        watch(m_watched);
    } else {
        start(startEngine(m_experiment));
    }
}

void Run::revise(Experiment experiment)
{
    if (experiment.scene != m_experiment.scene || experiment.setup != m_experiment.setup
        || experiment.strike != m_experiment.strike) {
        const std::optional<BallKey> watched = m_watched;
        *this = Run(std::move(experiment), m_options);
        m_watched = watched;
        return;
    }

    const std::vector<Action>& next = experiment.actions;
    const auto parting = std::ranges::mismatch(next, m_experiment.actions).in1;
    const std::size_t shared = static_cast<std::size_t>(parting - next.begin());
    const Seconds partingTime = parting == next.end() ? limits::duration : parting->time;
    const bool isSame = shared == next.size() && shared == m_experiment.actions.size();
    m_experiment = std::move(experiment);
    if (isSame)
        return;

    const auto isShared = [=](const Playhead& playhead) {
        return playhead.progress.actions <= shared && playhead.engine->time() <= partingTime;
    };
    m_checkpoints.dropUnless(isShared);
    if (!isShared(m_head))
        restore(m_checkpoints.latest(isShared));
    forgetFuture();
}

void Run::forgetFuture()
{
    forgetBeyond({time(), progress().samples, progress().events});
    m_checkpoints.dropUnless([this](const Playhead& saved) { return saved.progress.actions <= progress().actions; });
}

Run::Frontier Run::frontier() const
{
    return {end(), m_recorder.nextSerial(), m_events.empty() ? 0 : m_events.back().number};
}

void Run::forgetBeyond(const Frontier& known)
{
    m_recorder.truncate(std::max(known.samples, progress().samples));
    m_checkpoints.dropUnless([&](const Playhead& saved) { return saved.engine->time() <= known.time; });
    while (!m_events.empty() && m_events.back().number > std::max(known.events, progress().events))
        m_events.pop_back();
}

} // namespace carom
