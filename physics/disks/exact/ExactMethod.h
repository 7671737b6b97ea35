#pragma once

#include "physics/disks/Impact.h"
#include "physics/disks/Method.h"
#include "physics/disks/exact/Forecaster.h"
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

    bool isAtRest(const World& world) const override;
    void inspect(const World& world, Index index, Readings& readings) const override;

private:
    /// A ball's impacts with others that followed each other with next to no flight between them.
    struct Streak {
        Seconds lastImpact = 0;
        std::int32_t length = 0;
    };

    Forecaster::Outlook outlook(const World& world) const { return {world, m_scales, m_nextTick}; }
    Effort effort() const { return m_forecaster.effort() + m_piles.effort() + m_cluster.effort(); }

    void takeUpForces(World& world, const Scales& scales);
    void tick(World& world, bool forAllBalls);
    void tickSwarm(World& world);
    void scheduleTick(World& world, bool isNeeded);
    void relaunch(World& world, Disk& disk) const;
    void meet(World& world, Index ball, Collider& collider);
    bool mayInvolveOthers(const World& world, Index ball, Partner partner) const;
    void stepCluster(World& world, Collider& collider);
    void finishCluster(World& world);
    bool staysOnWall(const World& world, const Meeting& meeting) const;
    void stopOnWall(World& world, Disk& disk, Side side) const;
    bool loosenElasticJam(const World& world);
    void meetWall(World& world, Index ball, Side side, Collider& collider);
    void meetBall(World& world, Index first, Index second, Collider& collider);
    std::int32_t extendStreak(const World& world, Index ball, MetresPerSecond closingSpeed);
    bool comeToRest(const World& world, const Meeting& meeting, MetresPerSecond closingSpeed,
                    std::int32_t streak) const;
    void includeInPile(World& world, Index ball);
    void breakJam(World& world);
    void includeJam(World& world);

    Scales m_scales;
    Forecaster m_forecaster;
    Piles m_piles;
    ImpactCluster m_cluster;
    ImpactHistory m_history;
    std::vector<Streak> m_streaks;
    Streak m_jams; ///< Those that followed each other with next to no time between them.
    Seconds m_nextTick = never;
};

} // namespace carom::disks
