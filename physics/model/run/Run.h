#pragma once

#include "physics/core/SceneLimits.h"
#include "physics/model/run/Clock.h"
#include "physics/model/run/RunHistory.h"
#include "physics/model/scenario/Scenario.h"
#include "physics/model/series/Trails.h"

#include <QDeadlineTimer>

namespace carom {

/// When a run should stop: at whichever of these comes first.
struct StopCondition {
    Seconds time = limits::duration;
    std::optional<std::uint64_t> collision = {}; ///< Right after the collision that brings the count to this.
    std::optional<std::uint64_t> event = {}; ///< Right after the event with this number.
    bool rest = false; ///< When nothing moves and no action is left.
    bool stillness = false; ///< When the motion has died away; see `Run::hasDiedAway`.
};

/// What a run records and reports as it goes. No option changes the motion.
struct RunOptions {
    bool records = true; ///< The ledger's history and the trails.
    bool rewinds = false; ///< Checkpoints, the latest impacts and the list of events.
    std::size_t checkpointBytes = Checkpoints::defaultBudget;
    /// Where contacts take time: called at the instants that draw their forces, and on both sides of each action.
    std::function<void(const Engine&)> onSamplePoint = {};
    std::function<void(const Event&, const Engine&)> onEvent = {};
    const Clock* clock = &Clock::system(); ///< Measures the computing time, by which checkpoints are spaced.
    CurveRequest curves = {}; ///< What is recorded besides the ledger. It needs `records`.
};

/// One experiment being carried out: an engine, its timed actions and its history.
/// The window and the command line both drive this, so they give the same bits.
class Run : private EventListener {
public:
    enum class Outcome { Arrived, AtEvent, AtRest, OutOfTime };

    /// Throws a Refusal if the experiment cannot start.
    explicit Run(Experiment experiment, RunOptions options = {});

    /// Goes forward. Throws an InputError for an action that cannot be carried out; another call goes on without it.
    Outcome advance(const StopCondition& goal, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// The same, giving up with `OutOfTime` as soon as the predicate is true after a slice of work.
    Outcome advance(const StopCondition& goal, const std::function<bool()>& isOutOfTime);
    /// If the goal lies behind, or far ahead in known history, jumps to a saved state from which `advance` reaches it.
    void rewindFor(const StopCondition& goal);

    /// Gives a command now. In the past, that starts a new future. Throws a Refusal and changes nothing if it fails.
    void act(const Command& command);
    /// Changes over to another experiment, keeping as much of the history as they share, and goes back to where they
    /// part. Throws a Refusal and changes nothing if it cannot start.
    void revise(Experiment experiment);
    RecordedExtent recordedExtent() const { return m_history.extent(time()); }
    /// Drops what was recorded beyond that extent.
    void truncateHistory(const RecordedExtent& extent) { m_history.truncate(extent, progress()); }
    /// From now on, the latest impacts are those of this ball, or of any ball.
    void watch(std::optional<BallKey> ball);
    /// Records these curves from now on. A `CurveBackfill` supplies their past.
    void recordCurves(const CurveRequest& request);
    void mergePastCurves(CurveRecorder replayed) { m_history.curves().mergePast(std::move(replayed)); }

    const Experiment& experiment() const { return m_experiment; }
    /// The experiment that Restart would run from here.
    Experiment restartedExperiment() const;
    const Engine& engine() const { return *m_present.engine; }
    const Progress& progress() const { return m_present.progress; }
    Seconds time() const { return engine().time(); }
    /// The simulated seconds that are shown in one second; see `timeScaleOf`.
    double timeScale() const { return m_timeScale; }
    /// The latest time that this run has reached.
    Seconds end() const { return recordedExtent().time; }
    /// How far back a rewind reaches.
    Seconds earliest() const { return oldest().engine->time(); }
    /// The number of collisions at the time `earliest()`.
    std::uint64_t earliestCollision() const { return oldest().progress.collisions; }
    bool isOver() const { return engine().isAtRest() && progress().actions == m_experiment.actions.size(); }

    /// Whether nearly all the energy is dissipated, every ball has been slow for a while, and no action is left. Smooth
    /// disks slide along a floor for ever, so they may never be at rest.
    bool hasDiedAway() const;

    const Recorder& recorder() const { return m_history.recorder(); }
    const CurveRecorder& curves() const { return m_history.curves(); }
    const Trails& trails() const { return m_trails; }
    /// The recent events of a scene that keeps them, up to `end()`.
    const std::deque<NumberedEvent>& events() const { return m_history.events(); }
    /// The event at which `advance` last stopped.
    const NumberedEvent& eventReached() const { return m_reached; }
    /// The history so far, closed by a sample of the present.
    Recorder finishedRecording() const;

private:
    Reply onEvent(const Event& event) override;
    Reply onSamplePoint() override;
    Seconds gridTime(std::uint64_t sample) const;
    const Snapshot& oldest() const;
    void start(std::unique_ptr<Engine> engine);
    void restore(const Snapshot* checkpoint);
    Engine::Outcome advanceEngine(Seconds until);
    void applyToEngine(const Command& command);
    void applyNextAction();
    void saveRearrangement();
    void recordImpacts();
    void reportSamplePoint() const;
    void record(const Ledger& ledger, bool onGrid);
    void extendTrails();
    void updateStillness(const Ledger& ledger);
    void findCurveBalls();
    /// The curves' values, with this ledger and with these states in place of the present ones.
    CurveRecorder::Row readCurves(const Ledger& ledger, std::span<const BallState> replaced = {});
    void recordSample(bool onGrid);

    Experiment m_experiment;
    double m_timeScale;
    RunOptions m_options;
    Snapshot m_present;
    RunHistory m_history;
    Trails m_trails;
    std::optional<BallKey> m_watched;
    StopCondition m_goal;
    bool m_hasReachedEvent = false;
    bool m_recordsImpacts = false;
    bool m_isSampleDue = false;
    int m_curveStepsSinceGrid = 0;
    /// The states of the balls before the impacts that are not yet in the curves.
    std::vector<BallState> m_statesBefore;
    NumberedEvent m_reached;
    std::vector<BallState> m_scratchBalls;
};

} // namespace carom
