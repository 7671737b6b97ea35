#pragma once

#include "physics/model/Comparison.h"
#include "physics/model/run/ClockTimer.h"

namespace carom {

/// The open scenario, running against the clock. Controls send it commands; views read it when it signals.
class Simulation : public QObject {
    Q_OBJECT

public:
    /// All that undo has to put back.
    struct State {
        Scenario scenario;
        Seconds time = 0;
    };

    /// What sort of change the user made, for undo and for the prompt to save.
    enum class Change { Parameter, Push, Balls, Restart, Curves, Answer };

    /// An open scenario with all that has been computed for it, set aside while another is in use.
    struct Session {
        Scenario scenario; ///< Apart from its experiment, which the run holds.
        Run run;
        std::vector<Comparison::Curve> curves = {};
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
    /// The same as a change that can be undone.
    void replace(const State& state);

    /// Gives a command now. If it is refused, says why and returns false; a parameter goes as far as it can.
    bool apply(const Command& command);
    void setParameter(const QString& key, double value);
    /// Adds and selects a ball at rest, at a given place or at a free one near the middle.
    void addBall(std::optional<Vec2> position = {});
    void removeSelected();
    void restart();
    /// Freezes the run as a curve on the chart and goes back to the start.
    void keepCurve();
    /// Puts these runs on the chart in place of the kept ones, and goes back to the start, or to a new one.
    void compare(std::vector<Variant> runs, std::optional<Experiment> start = {});
    /// On a table where nothing would ever move, signals `shotWanted`. Whatever runs the experiment calls this first.
    void askForShot();
    /// Takes the kept curves and the prediction off the chart.
    void clearCurves();
    /// Gives up the runs that are still being computed.
    void cancelRuns();
    void setPrediction(std::vector<Vec2> points);
    /// Records what the class predicts at a step of the scenario's lesson: a number, or the index of a choice.
    void setPredictedAnswer(std::size_t step, double answer);
    /// Tells the user something about the run.
    void notify(const QString& message) { emit notice(message); }

    void setPlaying(bool playing);
    /// Plays, and pauses by itself at the goal.
    void playTo(const Goal& goal);
    void setSpeed(double speed);
    /// While suspended (the window is minimised), no time passes and nothing is computed.
    void setSuspended(bool suspended);
    void seek(Seconds time);
    void stepForward();
    void stepBack();
    void nextCollision();
    void previousCollision();
    void goToEvent(std::uint64_t number);
    void select(std::optional<BallKey> ball);
    /// One frame, `elapsed` seconds of the clock after the last. The timer calls this.
    void advanceFrame(Seconds elapsed);

    /// The open scenario; its experiment is the run's.
    Scenario scenario() const;
    const SceneDescription& scene() const { return *m_run.experiment().scene; }
    const QString& title() const { return m_scenario.title; }
    std::optional<Seconds> duration() const { return m_scenario.duration; }
    const std::vector<Variant>& runs() const { return m_scenario.runs; }
    const std::vector<Vec2>& prediction() const { return m_scenario.prediction; }
    const Run& run() const { return m_run; }
    const Parameters& parameters() const { return m_run.engine().parameters(); }
    const Comparison& comparison() const { return m_comparison; }
    Seconds time() const { return m_run.time(); }
    /// The balls now; read once however many views ask.
    const std::vector<BallState>& balls() const;
    const BallState* findBall(BallKey key) const;
    std::optional<BallKey> selected() const { return m_selected; }
    /// The event at whose instant the run is stopped.
    const std::optional<NumberedEvent>& frozen() const { return m_frozen; }

    bool isPlaying() const { return m_isPlaying; }
    /// True while a rewind or a search for a collision is still on its way.
    bool isSeeking() const { return m_errand.has_value(); }
    double speed() const { return m_speed; }
    /// The share of the asked speed that the machine achieves, up to 1.
    double pace() const { return m_pace; }

signals:
    void opened();
    /// Time has moved or something was done: the balls and the ledger are new.
    void advanced();
    void parametersChanged();
    void playingChanged(bool playing);
    /// `playTo` has reached its goal, or a shot has come to rest.
    void arrived();
    /// Whoever holds a cue may strike now.
    void shotWanted();
    void speedChanged(double speed);
    void selectionChanged();
    /// The user changed the scenario. Changes with the same `subject` in a row belong to one gesture.
    void edited(const carom::Simulation::State& before, carom::Simulation::Change change, const QString& subject);
    /// Something to tell the user, such as why a command was refused.
    void notice(const QString& message);

private:
    /// A way to go that may take more than one frame.
    struct Errand {
        Goal goal;
        std::optional<Seconds> returnTime = {}; ///< Where to go back to if no collision is found.
        std::optional<Run::Frontier> known = {}; ///< What a fruitless search adds to this should not stay on the chart.
    };

    void showRuns(const State& before, std::vector<Variant> runs);
    void carryOut(const Command& command);
    void startOver(Experiment experiment);
    void travel(const Errand& errand);
    void continueErrand();
    std::optional<Run::Outcome> advanceRun(const Goal& goal);
    Seconds stepSize() const;
    void onTimer();
    void updateTimer();
    void publish();

    Clock& m_clock;
    Scenario m_scenario; ///< Apart from its experiment, which the run holds.
    Run m_run;
    Comparison m_comparison;
    Parameters m_published;
    std::optional<Errand> m_errand;
    std::optional<Goal> m_playGoal;
    std::optional<NumberedEvent> m_frozen;
    std::optional<BallKey> m_selected;
    bool m_isPlaying = false;
    bool m_isSuspended = false;
    double m_speed = 1;
    double m_pace = 1;
    ClockTimer m_timer;
    Stopwatch m_sinceFrame;
    mutable std::vector<BallState> m_balls;
    mutable bool m_areBallsRead = false;
};

} // namespace carom
