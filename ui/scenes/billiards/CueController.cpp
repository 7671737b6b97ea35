#include "ui/scenes/billiards/CueController.h"

#include "physics/billiards/Strike.h"
#include "physics/model/Simulation.h"
#include "physics/model/text/Errors.h"
#include "ui/scenes/billiards/Preview.h"
#include "ui/scenes/billiards/Shots.h"

namespace carom {

CueController::CueController(Simulation& simulation)
    : m_simulation(simulation)
    , m_strike(defaultStrike())
{
    connect(&simulation, &Simulation::advanced, this, &CueController::syncWithRun);
    connect(&simulation.playback(), &Playback::openingWanted, this, [this] {
        if (phase() == Phase::Aiming)
            strikeBall();
    });
    syncWithRun();
}

bool CueController::isAtOpeningStrike() const
{
    const Run& run = m_simulation.run();
    return run.experiment().opening && run.time() == 0 && run.progress().actions == 0;
}

CueController::Phase CueController::phase() const
{
    if (!m_simulation.run().engine().isAtRest() && !isAtOpeningStrike())
        return Phase::UnderWay;
    return ball() && ball()->isInPlay() ? Phase::Aiming : Phase::BallInHand;
}

const BallState* CueController::ball() const
{
    const std::vector<BallState>& balls = m_simulation.balls();
    for (const std::string& id : {m_followed.value_or(Strike()).ball, Strike().ball}) {
        for (const BallState& one : balls) {
            if (m_simulation.run().engine().idOf(one.key) == id)
                return &one;
        }
    }
    return balls.empty() ? nullptr : &balls.front();
}

const Trails& CueController::preview() const
{
    if (!m_preview)
        m_preview = previewShot(m_simulation.run().engine(), m_strike);
    return *m_preview;
}

void CueController::syncWithRun()
{
    const Strike before = m_strike;
    const std::optional<Strike> current = currentStrike(m_simulation.run());
    if ((std::exchange(m_followed, current) != current || isAtOpeningStrike()) && current)
        m_strike = *current;
    if (!current && !m_hasChosenSpeed)
        m_strike.speed = openingSpeed(m_simulation.run().experiment().setup, m_simulation.balls().size());
    if (const BallState* struck = ball())
        m_strike.ball = m_simulation.run().engine().idOf(struck->key);
    m_preview.reset();
    const Phase phaseBefore = std::exchange(m_phase, phase());
    m_isNewShot &= !isAtOpeningStrike() && m_phase != Phase::UnderWay;
    if (m_phase != phaseBefore || m_strike != before)
        emit changed();
}

void CueController::setStrike(const Strike& strike)
{
    m_hasChosenSpeed |= strike.speed != m_strike.speed;
    if (std::exchange(m_strike, strike) == strike)
        return;
    m_preview.reset();
    m_isNewShot = phase() == Phase::Aiming;
    if (isAtOpeningStrike()) {
        strikeBall();
    } else if (m_simulation.playback().frozen() && phase() == Phase::Aiming) {
        m_simulation.playback().seek(m_simulation.time()); // The diagram of the event would hide the cue.
    }
    emit changed();
}

void CueController::set(double Strike::*setting, double value)
{
    Strike strike = m_strike;
    strike.*setting = value;
    setStrike(strike);
}

void CueController::aim(Degrees angle)
{
    constexpr double tenthsInTurn = 3600;
    const double tenths = std::round(10 * angle);
    set(&Strike::aim, (tenths - tenthsInTurn * std::floor(tenths / tenthsInTurn)) / 10);
}

void CueController::strikeBall()
{
    if (isAtOpeningStrike() && openingStrike(m_simulation.run().experiment()) == m_strike)
        return;
    if (!m_simulation.apply(m_strike))
        syncWithRun();
}

void CueController::triggerPrimaryAction()
{
    const Engine& engine = m_simulation.run().engine();
    switch (phase()) {
    case Phase::Aiming:
        // If the strike shown is a later action of the scenario, playing reaches it, so it must not be applied twice.
        if (m_simulation.run().isOver() || m_followed != m_strike)
            strikeBall();
        m_simulation.playback().setPlaying(true);
        break;
    case Phase::UnderWay:
        if (const std::optional<Seconds> end = timeOfRest(engine))
            m_simulation.playback().seek(*end);
        else
            emit failed(tr("This shot goes on for too long. Add friction, or press Restart."));
        break;
    case Phase::BallInHand:
        placeBall(placeForCueBall(engine));
    }
}

void CueController::placeBall(Vec2 position)
{
    if (ball())
        m_simulation.apply(EditBall{{.id = m_strike.ball, .position = position}});
    else
        m_simulation.apply(AddBall{{.id = Strike().ball, .position = position}});
}

void CueController::compareModels(std::string_view parameter)
{
    try {
        const Run& run = m_simulation.run();
        std::optional<Experiment> shot = m_isNewShot && run.time() > 0 ? std::nullopt : latestShot(run);
        if (!shot)
            shot = shotFromHere(run, m_strike);
        m_simulation.compare(underEachModel(*shot, parameter), shot);
    } catch (const UserError& error) {
        emit failed(translated(error.reason()));
    }
}

} // namespace carom
