#pragma once

#include "physics/disks/Scratch.h"
#include "physics/disks/exact/Island.h"

namespace carom::disks {

/// Keeps track of the balls that rest on each other, sorts them into islands at each tick, and lets quiet islands
/// sleep.
class IslandManager {
public:
    /// Starts again from a changed world, and wakes every island in it.
    void restart(World& world);
    /// Makes a free or sleeping ball part of the next tick.
    void include(World& world, Index ball);
    /// Like `include`, and the next tick stops whatever the ball closes on, however fast.
    void includeJammed(World& world, Index ball, Jam jam);

    bool anyAwake() const { return !m_awake.empty(); }
    bool areResting(Index ball, ContactTarget target) const { return m_contacts.find(ball, target) != nullptr; }
    /// Whether the ball's island was large at the last tick.
    bool isInLargeIsland(const World& world, Index ball) const
    {
        return world.disks[ball].sleepState != SleepState::Free && m_members[ball].wasInLargeIsland;
    }

    struct TickResult {
        std::vector<Index> members; ///< They are at the present and need new trajectories.
        std::vector<Index> freeNeighbours; ///< The free balls near them.
    };

    /// Solves every island that is awake.
    TickResult tick(World& world, const Tolerances& tolerances, const Integrator& integrator, Grid& grid);

    Effort effort() const { return m_effort; }
    std::size_t memoryBytes() const;

private:
    static constexpr Index unvisited = -1;

    struct Member {
        Index number = unvisited; ///< In its island, during a tick.
        bool wasInLargeIsland = false;
        std::uint16_t quietTicks = 0;
        Jam jam = Jam::None;
        bool sleepsInLargeIsland = false;

        bool isJammed() const { return jam != Jam::None; }
    };

    void gather(World& world, const Tolerances& tolerances, Grid& grid, Index seed, Island& island,
                std::vector<Index>& freeNeighbours);
    void linkToWalls(const World& world, const Tolerances& tolerances, Index ball, Island& island) const;
    void updateSleep(World& world, const Tolerances& tolerances, Island& island, std::span<const Index> freeNeighbours);

    ContactList m_contacts;
    std::vector<Member> m_members; ///< By ball.
    std::vector<Index> m_awake;
    Effort m_effort = 0;
    Scratch<Island::Workspace> m_workspace;
    Scratch<std::vector<Contact>> m_newContacts;
};

} // namespace carom::disks
