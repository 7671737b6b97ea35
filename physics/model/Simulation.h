#pragma once

#include "physics/model/run/ComparedRuns.h"
#include "physics/model/run/CurveBackfill.h"
#include "physics/model/run/Playback.h"

namespace carom {

/// The open scenario, running against the clock. Controls send it commands; views read it when it signals.
/// It makes the edits itself, and leaves the passing of time to its `Playback`.
class Simulation : public QObject {
    Q_OBJECT

public:
    /// Everything that an undo step restores.
    struct State {
        Scenario scenario;
        Seconds time = 0;
    };

    /// What sort of change the user made, for undo and for the prompt to save.
    enum class Change { Parameter, Push, Balls, Restart, Curves, Lesson };

    /// An open scenario with all that has been computed for it, set aside while another is in use.
    struct Session {
        Scenario scenario; ///< Apart from its experiment, which the run holds.
        Run run;
        std::vector<ComparedRuns::Curve> curves = {};
        std::optional<NumberedEvent> frozen = {};
        std::optional<BallKey> selected = {};
        bool isPlaying = false;
    };

    explicit Simulation(QObject* parent = nullptr);
    explicit Simulation(Clock& clock, QObject* parent = nullptr);

    /// Opens a scenario, paused at its start. Throws an InputError and changes nothing if it cannot start.
    void open(Scenario scenario);
    /// A scenario at its start, paused, for `exchange`. Throws an InputError if it cannot start.
    Session startSession(Scenario scenario) const;
    /// Goes on with another session exactly where it was left, and hands back the present one.
    Session exchange(Session session);

    State state() const;
    /// Goes back to a state of the open scenario, paused.
    void restore(const State& state);
    /// As `restore`, but recorded as an edit that can be undone.
    void replace(const State& state);

    /// Gives a command now. If it is refused, says why and returns false; a parameter goes as far as it can.
    bool apply(const Command& command);
    void setParameter(const QString& key, double value);
    /// Starts again with another value of a ball's property, as its slider does. If that is refused, says why.
    void vary(const Variable& variable, double value, ReferenceFrame frame);
    /// Brackets the use of a slider or a field. If the chart shows a whole run, each change in between computes the
    /// whole run again from its start, and at the end the scene plays it. Otherwise a change acts at once.
    void beginAdjusting() { m_isAdjusting = true; }
    void endAdjusting();
    /// Adds and selects a ball at rest, at a given place or at a free one near the middle.
    void addBall(std::optional<Vec2> position = {});
    void removeSelected();
    void restart();
    /// Freezes the run as a curve on the chart and goes back to the start.
    void keepCurve();
    /// Puts these runs on the chart in place of the kept ones, and goes back to the start, or to a new one.
    void compare(std::vector<ComparedRun> runs, std::optional<Experiment> start = {});
    /// Plays one of the compared runs in the scene.
    void openRun(std::size_t index);
    /// Has the live run and the compared ones record what the chart is to show, for their past too.
    void record(const RecordingRequest& request);
    /// Takes the kept curves and the prediction off the chart.
    void clearCurves();
    /// Gives up the runs that are still being computed.
    void cancelRuns();
    void setPrediction(std::vector<Vec2> points);
    void setMeasurements(Measurements measurements);
    /// Computes the run to its end for the chart, and leaves the scene at its start.
    void showWholeRun();
    /// Gives the scenario this lesson and its title, and leaves the run alone. `subject` is as for `edited`.
    void setLesson(Lesson lesson, const QString& subject);
    /// Tells the user something about the run.
    void notify(const QString& message) { emit notice(message); }

    /// Plays, pauses, steps and rewinds the run.
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    void select(std::optional<BallKey> ball);

    /// The open scenario; its experiment is the run's.
    Scenario scenario() const;
    const SceneDescription& scene() const { return *m_run.experiment().scene; }
    const QString& title() const { return m_scenario.title; }
    std::optional<Seconds> duration() const { return m_scenario.duration; }
    /// How far the run is meant to go: to the goal of `Playback::playTo`, or else for the scenario's duration.
    std::optional<Seconds> plannedEnd() const;
    const std::vector<ComparedRun>& runs() const { return m_scenario.runs; }
    const std::vector<Vec2>& prediction() const { return m_scenario.prediction; }
    const Measurements& measurements() const { return m_scenario.measurements; }
    const Run& run() const { return m_run; }
    const Parameters& parameters() const { return m_run.engine().parameters(); }
    const ComparedRuns& comparison() const { return m_comparedRuns; }
    const CurveBackfill& backfill() const { return m_backfill; }
    /// The run as it was before a slider had it computed again.
    const std::optional<ComparedRuns::Curve>& earlierRun() const { return m_earlierRun; }
    Seconds time() const { return m_run.time(); }
    /// The balls now; read once however many views ask.
    const std::vector<BallState>& balls() const;
    const BallState* findBall(BallKey key) const;
    std::optional<BallKey> selected() const { return m_selected; }

    /// True from the first change that computes the whole run again until `endAdjusting`.
    bool isPreviewing() const { return m_isPreviewing; }

signals:
    void opened();
    /// Time has moved or something was done: the balls and the ledger are new.
    void advanced();
    void parametersChanged();
    /// A change has been followed by the whole new run, or by its beginning if it is heavy.
    void previewed();
    void selectionChanged();
    /// The user changed the scenario. Changes with the same `subject` in a row belong to one gesture.
    void edited(const carom::Simulation::State& before, carom::Simulation::Change change, const QString& subject);
    /// Something to tell the user, such as why a command was refused.
    void notice(const QString& message);

private:
    void showRuns(const State& before, std::vector<ComparedRun> runs);
    void dispatch(const Command& command);
    void startOver(Experiment experiment);
    RunOptions runOptions() const;
    bool wantsPreview(const Command& command) const;
    bool hidesOutcome() const;
    void preview(Experiment experiment, Change change, const QString& subject);
    void syncCurves();
    void applyNearestAllowed(const Command& command, const Refusal& refusal);
    void publish();

    Clock& m_clock;
    Scenario m_scenario; ///< Apart from its experiment, which the run holds.
    RecordingRequest m_request;
    Run m_run;
    CurveBackfill m_backfill;
    ComparedRuns m_comparedRuns;
    std::optional<ComparedRuns::Curve> m_earlierRun;
    Parameters m_published;
    Playback m_playback;
    std::optional<BallKey> m_selected;
    bool m_isAdjusting = false;
    bool m_isPreviewing = false;
    mutable std::vector<BallState> m_balls;
    mutable bool m_areBallsRead = false;
};

} // namespace carom
