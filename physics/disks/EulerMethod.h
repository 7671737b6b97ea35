#pragma once

#include "physics/disks/ImpactResolver.h"
#include "physics/disks/Method.h"

namespace carom::disks {

/// The textbook loop: step, clamp to the walls and reflect, push overlapping pairs apart, apply the impulse.
class EulerMethod final : public Method {
public:
    std::unique_ptr<Method> clone() const override { return std::make_unique<EulerMethod>(*this); }
    std::size_t memoryBytes() const override;

    void restart(World& world) override;
    void followPointer(World& world) override;
    Engine::Outcome advance(World& world, Seconds until, WorkBudget budget, EventListener* listener) override;

    // Between steps nothing moves, so the stored state is the present one.
    void advanceToNow(World& world) const override;
    Disk stateNow(const World& world, Index index) const override { return world.disks[index]; }
    void readBalls(const World& world, std::vector<BallState>& balls) const override;
    Ledger ledger(const World& world) const override { return world.ledger(); }

    bool isAtRest(const World&) const override { return m_isAtRest; }
    void inspect(const World& world, Index index, CardValues& values) const override;

private:
    /// One disk's state before and after a step, which the formula card shows.
    struct Update {
        Vec2 oldPosition;
        Vec2 oldVelocity;
        Vec2 newPosition;
        Vec2 newVelocity;
    };

    Seconds timeOfStep(std::int64_t step) const { return m_origin + static_cast<double>(step) / m_stepsPerSecond; }
    std::int64_t stepsDueBy(Seconds time) const;
    Update updateOf(const World& world, Disk& disk) const;
    WorkBudget step(World& world, ImpactResolver& resolver);
    void checkForRest(const World& world);

    Seconds m_origin = 0;
    double m_stepsPerSecond = 0;
    std::int64_t m_stepsDone = 0; ///< Since the origin.
    double m_keptSpeed = 1; ///< The share that damping leaves in one step.
    std::vector<Update> m_lastUpdates; ///< Empty until a step has followed the last change.
    bool m_isAtRest = false;
};

} // namespace carom::disks
