#pragma once

#include "physics/model/run/PlaybackClock.h"
#include "physics/model/run/Run.h"

namespace carom {

/// Moves a run through time, frame by frame: playing, stepping, rewinding and searching for collisions.
/// It never changes the experiment. `Simulation` documents the calls that it passes on to here.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Clock& clock, Run& run);

    /// For when the run has been replaced by a new one: forgets all that referred to the old.
    void reset();
    void cancelSeek();
    void setFrozen(const std::optional<NumberedEvent>& event) { m_frozen = event; }
    void setPlayGoal(const std::optional<StopCondition>& goal) { m_playGoal = goal; }

    void setPlaying(bool playing);
    void setSpeed(double speed);
    void setSuspended(bool suspended) { m_clock.setSuspended(suspended); }
    void askForOpening();
    void seek(Seconds target);
    /// As `seek`, but also to a time before the oldest checkpoint, which is then replayed from the start.
    void replayTo(Seconds target)
    {
        m_replayed.reset();
        startSeek({{.time = target}});
    }
    void stepForward();
    void stepBack();
    void nextCollision();
    void previousCollision();
    void goToEvent(std::uint64_t number);
    /// Computes the run up to its end or this time, whichever comes first, and then goes back to the start.
    /// Unless `mayTakeFrames`, it goes back after one frame's work however far it has come, so that an edit which
    /// follows
    /// at once finds the balls at their start.
    void lookAhead(Seconds horizon, bool mayTakeFrames = true);
    /// Plays from the start, with whatever `lookAhead` has computed still on the chart.
    void playFromStart();
    /// With `isFinal` the run ends there in every scene.
    void setDuration(std::optional<Seconds> duration, bool isFinal)
    {
        m_duration = duration;
        m_isDurationFinal = isFinal;
    }
    /// For when the run has been given another future.
    void forgetWholeRun() { m_replaysWholeRun = false; }
    void advanceFrame(Seconds elapsed);

    bool isPlaying() const { return m_isPlaying; }
    bool isSeeking() const { return m_seek.has_value(); }
    /// Whether the run stands at its end, in a scene whose runs end by dying away or at their duration.
    bool hasEnded() const;
    /// Whether the run has ended, or the scene is only replaying a run that is on the chart to its end.
    bool showsWholeRun() const { return m_replaysWholeRun || hasEnded(); }
    const PlaybackClock& clock() const { return m_clock; }
    const std::optional<StopCondition>& playGoal() const { return m_playGoal; }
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
    void arrived();
    void openingWanted();
    void notice(const QString& message);

private:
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
