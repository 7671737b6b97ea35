#pragma once

#include "physics/disks/exact/ContactTarget.h"
#include "physics/disks/exact/EventQueue.h"
#include "physics/disks/exact/NeighbourBatch.h"

namespace carom::disks {

/// Predicts each ball's next impact or cell crossing, and knows which comes first. Predictions are invalidated lazily:
/// each stores the version of its target's path, and one whose target has since changed course is redone when it is
/// due.
class CollisionPredictor {
public:
    /// What a prediction depends on besides the ball.
    struct Context {
        const World& world;
        const Tolerances& tolerances;
        Seconds nextTick; ///< Predictions for a ball whose acceleration changes then need reach no further.
    };

    /// Sorts the balls into a new grid. They all need a `repredict` afterwards.
    void reset(const World& world);
    /// For balls whose paths have just changed.
    void repredict(const Context& context, std::span<const Index> balls);
    /// The same for whole islands together with the free balls near them, which lets the calm balls skip their
    /// searches.
    void repredictIslands(const Context& context, std::span<const Index> balls);
    void repredictAll(const Context& context);
    /// Drops every prediction and makes new ones for these balls, when no other can hit anything before the next tick.
    void repredictOnly(const Context& context, std::span<const Index> balls);

    EventQueue::Entry nextEvent() { return m_queue.earliest(); }
    /// Handles the cell crossing or outdated prediction of the ball of `nextEvent`, once the world is at its time. True
    /// if the event is an impact instead, which is left to the caller.
    bool processEvent(const Context& context, Index ball);
    ContactTarget targetOf(Index ball) const { return m_predictions[ball].target; }
    /// For the ball of `nextEvent`. False only if no other impact is due within `simultaneousDelay` of its own.
    bool mayBeSimultaneous(Index ball) const
    {
        const PredictedEvent& own = m_predictions[ball];
        const bool isMutual = !isWall(own.target) && m_predictions[own.target].target == ball;
        return own.isTied || (isMutual && m_predictions[own.target].isTied)
               || m_queue.hasOthersDueBy(own.impactTime + simultaneousDelay, ball, isMutual ? own.target : ball);
    }

    Grid& grid() { return m_grid; }
    /// True when enough work has gone by to pay for a new grid, and the balls may have outgrown this one.
    bool wantsReset() const { return m_wantsReset; }
    Effort effort() const { return m_effort; }
    std::size_t memoryBytes() const;

private:
    struct alignas(32) PredictedEvent {
        Seconds impactTime = never;
        Seconds crossingTime = never; ///< Into the next cell.
        ContactTarget target = 0;
        std::uint32_t targetVersion = 0;
        Side crossingSide = Side::Left;
        bool isTied = false; ///< Two of the impacts that were compared came within `simultaneousDelay` of each other.

        bool crossesFirst() const { return crossingTime < impactTime; }
    };

    bool isInFreeFall(const Disk& disk) const
    {
        return disk.sleepState == SleepState::Free && disk.acceleration == m_freeFallAcceleration;
    }
    void invalidatePredictions(const Context& context, std::span<const Index> balls);
    PredictionQuery queryFor(const Context& context, Index ball) const;
    void predict(const Context& context, Index ball, bool mustSearch);
    void predictStraightImpacts(const Context& context, const PredictionQuery& query, std::span<const Index> others);
    void predictImpacts(const Context& context, const PredictionQuery& query, std::span<const Index> others);
    std::span<const Index> islandCandidates(const Context& context, const PredictionQuery& query,
                                            std::span<const Index> others);
    void predictWallImpact(const World& world, const PredictionQuery& query);
    void predictCellCrossing(const World& world, const PredictionQuery& query, const Bounds& cell);
    void predictEvents(const Context& context, const PredictionQuery& query, std::span<const Index> others);
    void reviewGrid();
    void prefetchBall(const World& world, Index ball) const;
    void prefetchUpcoming(const World& world) const;

    /// The grid's frame of reference. Without walls it falls with the balls, or they would be crossing its cells for
    /// ever.
    Disk m_gridFrame;
    Grid m_grid;
    EventQueue m_queue;
    std::vector<PredictedEvent> m_predictions;
    std::vector<std::uint32_t> m_versions; ///< By ball; raised whenever its path changes.
    Scratch<std::vector<Index>> m_candidates;
    Vec2 m_freeFallAcceleration; ///< The acceleration of a ball in flight, unless forces vary.
    /// Every ball has been free, and has had that acceleration, since the last `repredictAll`.
    bool m_allInFreeFall = false;
    bool m_forcesVary = false;
    bool m_wantsReset = false;
    Effort m_effort = 0;
    std::int64_t m_searches = 0; ///< Since the grid was last reviewed.
    std::int64_t m_ballsFound = 0; ///< The number of balls that those searches found.
};

} // namespace carom::disks
