#pragma once

#include "physics/disks/ImpactResolver.h"
#include "physics/disks/Method.h"
#include "physics/disks/exact/BurstTracker.h"
#include "physics/disks/exact/CollisionPredictor.h"
#include "physics/disks/exact/ImpactCluster.h"

namespace carom::disks {

/// Every ball flies on a parabola from one impact to the next. Ticks come in only for what that cannot do: forces that
/// vary, and balls that rest on each other.
class ExactMethod final : public Method {
public:
    std::unique_ptr<Method> clone() const override { return std::make_unique<ExactMethod>(*this); }
    std::size_t memoryBytes() const override;

    void restart(World& world) override;
    void followPointer(World& world) override;
    Engine::Outcome advance(World& world, Seconds until, WorkBudget budget, EventListener* listener) override;

    void advanceToNow(World& world) const override { m_integrator.advanceToNow(world, world.disks); }
    Disk stateNow(const World& world, Index index) const override { return world.disks[index].at(world.time); }
    void readBalls(const World& world, std::vector<BallState>& balls) const override;
    Ledger ledger(const World& world) const override { return m_integrator.ledger(world); }

    bool isAtRest(const World& world) const override;
    void inspect(const World& world, Index index, CardValues& values) const override;

private:
    CollisionPredictor::Context context(const World& world) const { return {world, m_tolerances, m_nextTick}; }
    Effort effort() const { return m_predictor.effort() + m_islands.effort() + m_cluster.effort(); }

    void updateForces(World& world, const Tolerances& tolerances);
    void tick(World& world, bool forAllBalls);
    void tickNonColliding(World& world);
    void scheduleTick(World& world, bool isNeeded);
    void restartTrajectory(World& world, Disk& disk) const;
    void processImpact(World& world, Index ball, ImpactResolver& resolver);
    bool mayInvolveOthers(const World& world, Index ball, ContactTarget target) const;
    void stepCluster(World& world, ImpactResolver& resolver);
    void finishCluster(World& world);
    bool staysOnWall(const World& world, const ContactPair& pair) const;
    void stopOnWall(World& world, Disk& disk, Side side) const;
    bool loosenElasticJam(const World& world);
    void resolveWallImpact(World& world, Index ball, Side side, ImpactResolver& resolver);
    void resolveBallImpact(World& world, Index first, Index second, ImpactResolver& resolver);
    bool comesToRest(const World& world, const ContactPair& pair, MetresPerSecond closingSpeed,
                     std::int32_t burstLength) const;
    void includeInIsland(World& world, Index ball);
    void breakJam(World& world);

    Tolerances m_tolerances;
    Integrator m_integrator;
    CollisionPredictor m_predictor;
    IslandManager m_islands;
    ImpactCluster m_cluster;
    ImpactHistory m_history;
    BurstTracker m_bursts;
    Seconds m_nextTick = never;
};

} // namespace carom::disks
