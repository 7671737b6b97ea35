#pragma once

#include "physics/core/Units.h"
#include "physics/model/run/ClockTimer.h"

namespace carom {

/// Signals the frames of playback, and converts between wall time and simulated time.
class PlaybackClock : public QObject {
    Q_OBJECT

public:
    explicit PlaybackClock(Clock& clock);

    /// Frames come only while they are wanted and the clock is not suspended.
    void setFramesWanted(bool wanted);
    void setSuspended(bool suspended);

    /// Simulated seconds for each second of wall time.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }
    /// The time to simulate in a frame that comes `elapsed` after the last.
    Seconds simulatedTimeFor(Seconds elapsed) const;
    /// Turns true when a frame that begins now has used up its time for computing.
    std::function<bool()> frameDeadline() const;

    /// The share of the asked speed that the machine has lately achieved, up to 1.
    double pace() const { return m_pace; }
    void updatePace(Seconds simulated, Seconds elapsed);
    void resetPace() { m_pace = 1; }

signals:
    void frameDue(double elapsedSeconds);

private:
    void updateTimer();
    void onTimeout();

    const Clock& m_clock;
    ClockTimer m_timer;
    Stopwatch m_sinceFrame;
    bool m_areFramesWanted = false;
    bool m_isSuspended = false;
    double m_speed = 1;
    double m_pace = 1;
};

} // namespace carom
