#pragma once

#include "physics/billiards/Strike.h"
#include "physics/model/series/Trails.h"

#include "physics/core/Command.h"

#include <QObject>

namespace carom {

class Simulation;

/// Holds the next strike, which all the cue's controls show and change. While a strike is the start of the
/// experiment and no time has passed, every change goes straight into that start.
class CueController : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Aiming,
        UnderWay, ///< Balls are moving.
        BallInHand ///< There is no ball on the cloth to strike.
    };

    explicit CueController(Simulation& simulation);

    Phase phase() const;
    /// The ball that will be struck, in play or not. Null on an empty table.
    const BallState* ball() const;
    const Strike& strike() const { return m_strike; }
    const Trails& preview() const;
    /// Whether the strike was changed after the last shot had ended.
    bool isNewShot() const { return m_isNewShot; }

    void setStrike(const Strike& strike);
    void set(double Strike::*setting, double value);
    /// To any angle; it is rounded to a tenth of a degree and brought within one turn.
    void aim(Degrees angle);
    /// Does what comes next: strikes, skips to the end of the shot, or puts the cue ball back.
    void triggerPrimaryAction();
    void placeBall(Vec2 position);
    /// Puts the shot that is being aimed, or else the latest one, on the chart under each choice of a parameter.
    void compareModels(std::string_view parameter);

signals:
    /// The strike or the phase has changed.
    void changed();
    /// What the user asked for could not be done.
    void failed(const QString& message);

private:
    bool isAtOpeningStrike() const;
    void syncWithRun();
    void strikeBall();

    Simulation& m_simulation;
    Strike m_strike;
    std::optional<Strike> m_followed; ///< The run's current strike at the last call of `syncWithRun`.
    Phase m_phase = Phase::Aiming;
    bool m_isNewShot = false;
    bool m_hasChosenSpeed = false; ///< The user has set a speed, so a new rack no longer brings its own.
    mutable std::optional<Trails> m_preview;
};

} // namespace carom
