#pragma once

#include "physics/bench/Forces.h"
#include "physics/bench/Planner.h"

#include <deque>

namespace carom::bench {

/// Disks whose collisions take time, with friction, strings, springs and barriers. See
/// docs/developers/bench-methods.md. The world stands at the start of a step that is planned ahead, and the present is
/// read off that step's polynomials.
class BenchEngine final : public Engine {
public:
    /// Throws a Refusal for a set-up that cannot be.
    explicit BenchEngine(const Setup& setup);

    std::unique_ptr<Engine> clone() const override { return std::make_unique<BenchEngine>(*this); }
    std::size_t memoryBytes() const override;

    Outcome advance(Seconds until, WorkBudget budget = unlimitedWork, EventListener* listener = nullptr) override;
    void apply(const Command& command, EventListener* listener = nullptr) override;

    Seconds time() const override { return m_time; }
    const Parameters& parameters() const override { return m_parameters; }
    Ledger ledger() const override;
    Vec2 extent() const override { return m_world.settings.box; }
    bool isAtRest() const override { return m_step.isStill && m_events.empty(); }

    std::size_t ballCount() const override { return m_world.bodies.size(); }
    void readBalls(std::vector<BallState>& balls) const override;
    std::string idOf(BallKey key) const override { return m_world.roster.idOf(key); }
    std::vector<BallSpec> describeBalls() const override;
    CardValues inspect(BallKey key) const override;
    Record describeFixtures() const override;
    Joules potentialEnergyOf(const BallState& ball) const override;

    Apparatus apparatus() const;
    /// From all the forces on the body, its weight and its string included.
    Vec2 accelerationOf(BallKey key) const;
    /// See `forcesAt`.
    std::vector<BodyForce> forces() const;
    /// See `frictionAt`.
    Vec2 frictionOn(BallKey key) const;
    /// See `tensionAt`.
    Newtons tensionOn(BallKey key) const;

private:
    /// Plans from the world as it now is, which may be any world.
    void replan();
    WorkBudget finishStep();
    bool isSampleDueAtEnd() const;
    /// Tells the listener of the next event or sample point, of which there must be one.
    EventListener::Reply report(EventListener* listener);
    double theta() const { return m_step.thetaAt(m_time); }
    StepPoint present() const { return {m_world, m_groups, m_step, theta(), m_forces}; }
    bool isAsSetUp() const { return m_asSetUp && m_time == m_asSetUp->time; }
    const World& shownWorld() const { return isAsSetUp() ? *m_asSetUp : m_world; }
    /// Without its force.
    BallState stateOf(Index body) const;

    Parameters m_parameters;
    World m_world;
    /// The world before its bodies settled. It is shown until time moves on, so that a set-up reads as it was typed.
    std::shared_ptr<const World> m_asSetUp;
    Groups m_groups;
    Planner m_planner;
    Step m_step;
    mutable ForceCache m_forces;
    Seconds m_time = 0;
    std::deque<Event> m_events; ///< Those of this instant that have not been counted and reported yet.
    bool m_isSampleDue = false;
    bool m_hasReachedEnd = false; ///< The present is the end of the step, before what happens there.
    Seconds m_lastSample = 0;
};

} // namespace carom::bench
