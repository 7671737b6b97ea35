#pragma once

#include "physics/billiards/BallSet.h"
#include "physics/billiards/EventSchedule.h"
#include "physics/billiards/JamDetector.h"
#include "physics/billiards/Resolver.h"
#include "physics/core/Random.h"

namespace carom::billiards {

/// Balls with spin on cloth, followed from event to event with no time step. A ball's motion segment changes only at an
/// event or a command, so the way in which calls to `advance` cut up time cannot change a run.
class BilliardsEngine final : public Engine {
public:
    /// The strategies in `replacements` act in place of the built-in ones, whatever the parameters say.
    explicit BilliardsEngine(const Setup& setup, Strategies replacements = {});

    std::unique_ptr<Engine> clone() const override { return std::make_unique<BilliardsEngine>(*this); }
    std::size_t memoryBytes() const override;

    Outcome advance(Seconds until, WorkBudget budget = unlimitedWork, EventListener* listener = nullptr) override;
    void apply(const Command& command, EventListener* listener = nullptr) override;

    Seconds time() const override { return m_balls.time(); }
    const Parameters& parameters() const override { return m_parameters; }
    Ledger ledger() const override { return m_balls.ledger(); }
    Vec2 extent() const override { return m_balls.table().size; }
    bool isAtRest() const override;

    std::size_t ballCount() const override { return m_balls.segments().size(); }
    void readBalls(std::vector<BallState>& balls) const override;
    std::string idOf(BallKey key) const override { return m_balls.idOf(key); }
    /// Describes only the balls in play. A set-up has no heights, so a ball in the air is put on the cloth if there is
    /// room.
    std::vector<BallSpec> describeBalls() const override;
    CardValues inspect(BallKey key) const override;
    Metres heightOf(const BallState& ball) const override { return ball.position.z - ball.radius; }
    Joules potentialEnergyOf(const BallState& ball) const override;

private:
    struct LastStrike {
        Strike strike;
        Stroke stroke;
        Kilograms cueMass = 0;
    };

    const Constants& constants() const { return m_resolver.constants(); }

    /// Carries out the event that is due, and any that act together with it.
    std::vector<Resolution> step(Prediction due);
    std::vector<Resolution> stepContacts(const Prediction& due);
    /// Carries out an event of one ball that is no contact, `elapsed` into its segment.
    Resolution stepAlone(std::size_t ball, Seconds elapsed, Resolution resolution);
    void setParameters(const SetParameters& command);
    void rack();
    Event strike(const Strike& strike);
    void rebuildSchedule();

    Parameters m_parameters;
    Strategies m_replacements;
    Resolver m_resolver;
    Random m_random;
    BallSet m_balls;
    JamDetector m_jams;
    EventSchedule m_schedule;
    std::optional<LastStrike> m_lastStrike;
};

} // namespace carom::billiards
