#pragma once

#include "physics/disks/exact/EventQueue.h"
#include "physics/disks/exact/Lookout.h"
#include "physics/disks/exact/Partner.h"

namespace carom::disks {

/// Knows each ball's next impact, and which of them comes first. A forecast names its partner's version, so one that
/// another impact has overtaken is noticed when it comes up, and need not be hunted down.
class Forecaster {
public:
    /// What a forecast depends on besides the balls.
    struct Outlook {
        const World& world;
        const Scales& scales;
        Seconds nextTick; ///< A ball whose acceleration will then be renewed need look no further.
    };

    /// Sorts the balls into a new grid. They all need a `renew` afterwards.
    void reset(const World& world);
    /// For balls whose paths have just changed.
    void renew(const Outlook& outlook, std::span<const Index> balls);
    /// The same, but quicker, for whole piles together with the free balls near them.
    void renewPiles(const Outlook& outlook, std::span<const Index> balls);
    void renewAll(const Outlook& outlook);
    /// The same under varying forces, when no other ball can meet anything before the next tick.
    void renewOnly(const Outlook& outlook, std::span<const Index> balls);

    EventQueue::Turn nextTurn() { return m_queue.earliest(); }
    /// For the ball of `nextTurn`, when that is the world's time. True if it has an impact, which is left to the
    /// caller.
    bool takeTurn(const Outlook& outlook, Index ball);
    Partner partnerOf(Index ball) const { return m_forecasts[ball].partner; }
    /// For the ball of `nextTurn`. False only if no other impact is due within `simultaneousDelay` of its own.
    bool mayBeSimultaneous(Index ball) const
    {
        const Forecast& own = m_forecasts[ball];
        const bool isMutual = !isWall(own.partner) && m_forecasts[own.partner].partner == ball;
        return own.isTied || (isMutual && m_forecasts[own.partner].isTied)
               || m_queue.hasOthersDueBy(own.impactTime + simultaneousDelay, ball, isMutual ? own.partner : ball);
    }

    Grid& grid() { return m_grid; }
    /// True when enough work has gone by to pay for a new grid, and the balls may have outgrown this one.
    bool wantsReset() const { return m_wantsReset; }
    Effort effort() const { return m_effort; }
    std::size_t memoryBytes() const;

private:
    struct alignas(32) Forecast {
        Seconds impactTime = never;
        Seconds crossingTime = never; ///< Into the next cell.
        Partner partner = 0;
        std::uint32_t partnerVersion = 0;
        Side crossingSide = Side::Left;
        bool isTied = false; ///< Two of the impacts that were compared came within `simultaneousDelay` of each other.

        bool crossesFirst() const { return crossingTime < impactTime; }
    };

    bool isAlike(const Disk& disk) const { return disk.phase == Phase::Free && disk.acceleration == m_fall; }
    void noteNewPaths(const Outlook& outlook, std::span<const Index> balls);
    Lookout lookoutFor(const Outlook& outlook, Index ball) const;
    void foresee(const Outlook& outlook, Index ball, bool mustSearch);
    void foreseeStraightImpacts(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others);
    void foreseeImpacts(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others);
    std::span<const Index> threatsInPile(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others);
    void foreseeWall(const World& world, const Lookout& lookout);
    void foreseeCrossing(const World& world, const Lookout& lookout, const Bounds& cell);
    void lookAround(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others);
    void reviewGrid();
    void prefetchBall(const World& world, Index ball) const;
    void prefetchUpcoming(const World& world) const;

    /// How the grid moves. Without walls it falls with the balls, or they would be crossing its cells for ever.
    Disk m_gridFrame;
    Grid m_grid;
    EventQueue m_queue;
    std::vector<Forecast> m_forecasts;
    std::vector<std::uint32_t> m_versions; ///< Of each ball's path.
    Scratch<std::vector<Index>> m_threats;
    Vec2 m_fall; ///< The acceleration of a ball in flight, unless forces vary.
    bool m_areAlike = false; ///< Every ball has been free, and has had that acceleration, since the last `renewAll`.
    bool m_forcesVary = false;
    bool m_wantsReset = false;
    Effort m_effort = 0;
    std::int64_t m_searches = 0; ///< Since the grid was last reviewed.
    std::int64_t m_ballsFound = 0; ///< By those searches.
};

} // namespace carom::disks
