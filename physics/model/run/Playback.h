#pragma once

#include "physics/model/run/PlaybackClock.h"
#include "physics/model/run/Run.h"

namespace carom {

/// Moves a run through time, frame by frame: playing, stepping, rewinding and searching for collisions.
/// It never changes the experiment.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Clock& clock, Run& run);

    void setPlaying(bool playing);
    /// Plays, and pauses by itself at the goal.
    void playTo(const StopCondition& goal);
    void setSpeed(double speed);
    /// While suspended (the window is minimised), no time passes and nothing is computed.
    void setSuspended(bool suspended) { m_clock.setSuspended(suspended); }
    /// In a scene where nothing would ever move, signals `openingWanted`. Whatever runs the experiment calls this
    /// first.
    void askForOpening();
    void seek(Seconds target);
    void stepForward();
    void stepBack();
    void nextCollision();
    void previousCollision();
    void goToEvent(std::uint64_t number);
    /// One frame, `elapsed` seconds of the clock after the last. The timer calls this.
    void advanceFrame(Seconds elapsed);

    bool isPlaying() const { return m_isPlaying; }
    /// True while a rewind or a search for a collision is still being computed.
    bool isSeeking() const { return m_seek.has_value(); }
    /// Whether the run stands at its end, in a scene whose runs end by dying away or at their duration.
    bool hasEnded() const;
    /// Whether the run has ended, or the scene is only replaying a run that is on the chart to its end.
    bool showsWholeRun() const { return m_replaysWholeRun || hasEnded(); }
    double speed() const { return m_clock.speed(); }
    /// The share of the asked speed that the machine achieves, up to 1.
    double pace() const { return m_clock.pace(); }
    /// The event at which the run has stopped, after Next collision or a choice in the list of events.
    const std::optional<NumberedEvent>& frozen() const { return m_frozen; }
    /// The contact that is being played in slow motion, for as long as the run stands within it or just before it.
    std::optional<Event> replayedContact() const;

signals:
    /// The engine's state changes, so whatever was read from it is out of date.
    void stateInvalidated();
    /// The run has reached a state that should be shown.
    void advanced();
    void playingChanged(bool playing);
    void speedChanged(double speed);
    /// `playTo` has reached its goal, or a run that ends at rest has come to rest.
    void arrived();
    /// The scene's tool may give its opening command now.
    void openingWanted();
    void notice(const QString& message);

private:
    // The simulation edits the run, and so must tell the playback what has become of it.
    friend class Simulation;

    /// For when the run has been replaced by a new one: forgets all that referred to the old.
    void reset();
    /// For when the run has been given another future.
    void forgetWholeRun() { m_replaysWholeRun = false; }
    void cancelSeek();
    void setFrozen(const std::optional<NumberedEvent>& event) { m_frozen = event; }
    const std::optional<StopCondition>& playGoal() const { return m_playGoal; }
    void setPlayGoal(const std::optional<StopCondition>& goal) { m_playGoal = goal; }
    /// With `isFinal` the run ends there in every scene.
    void setDuration(std::optional<Seconds> duration, bool isFinal)
    {
        m_duration = duration;
        m_isDurationFinal = isFinal;
    }
    /// As `seek`, but also to a time before the oldest checkpoint, which is then replayed from the start.
    void replayTo(Seconds target)
    {
        m_replayed.reset();
        startSeek({{.time = target}});
    }
    /// Computes the run up to its end or this time, whichever comes first, and then goes back to the start.
    /// Unless `mayTakeFrames`, it goes back after one frame's work however far it has come, so that an edit which
    /// follows at once finds the balls at their start.
    void lookAhead(Seconds horizon, bool mayTakeFrames = true);
    /// Plays from the start, with whatever `lookAhead` has computed still on the chart.
    void playFromStart();

    /// A seek that may take several frames.
    struct PendingSeek {
        StopCondition goal;
        /// Set while searching for a collision: the time to go back to if none is found.
        std::optional<Seconds> returnTime = {};
        /// The history before that search. If no collision is found, the history is cut back to this.
        std::optional<RecordedExtent> extentBefore = {};
        bool isLookAhead = false;
        bool mayTakeFrames = true;
        bool replaysContact = false; ///< A collision that is found, and that took time, is then played in slow motion.
        bool thenPlays = false;
    };

    Seconds time() const { return m_run.time(); }
    /// Where playing stops by itself.
    StopCondition naturalEnd() const;
    void rewindToStart();
    void startSeek(const PendingSeek& pending);
    void continueSeek();
    void replayContact(const NumberedEvent& contact);
    /// Nothing if an action was refused on the way.
    std::optional<Run::Outcome> advanceRun(const StopCondition& goal);
    Seconds stepSize() const;
    void updateTimer() { m_clock.setFramesWanted(m_isPlaying || isSeeking()); }

    Run& m_run;
    PlaybackClock m_clock;
    std::optional<Seconds> m_duration;
    bool m_isDurationFinal = false;
    std::optional<PendingSeek> m_seek;
    std::optional<StopCondition> m_playGoal;
    std::optional<NumberedEvent> m_frozen;
    std::optional<NumberedEvent> m_replayed;
    bool m_isPlaying = false;
    bool m_replaysWholeRun = false;
};

} // namespace carom
