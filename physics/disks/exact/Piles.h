#pragma once

#include "physics/disks/Scratch.h"
#include "physics/disks/exact/Pile.h"

namespace carom::disks {

/// Keeps track of the balls that rest on each other, sorts them into piles at each tick, and lets quiet piles sleep.
class Piles {
public:
    /// Takes up a changed world, and wakes everything in it.
    void restart(World& world);
    /// Makes a free or sleeping ball part of the next tick.
    void include(World& world, Index ball);
    /// Like `include`, and the next tick stops whatever the ball closes on, however fast.
    void includeJammed(World& world, Index ball, Jam jam);

    bool anyAwake() const { return !m_awake.empty(); }
    bool areResting(Index ball, Partner partner) const { return m_contacts.find(ball, partner) != nullptr; }
    /// As of the last tick.
    bool isInLargePile(const World& world, Index ball) const
    {
        return world.disks[ball].phase != Phase::Free && m_members[ball].wasInLargePile;
    }

    struct Round {
        std::vector<Index> members; ///< They are at the present and need launching.
        std::vector<Index> bystanders; ///< The free balls near them.
    };

    /// Solves every pile that is awake.
    Round tick(World& world, const Scales& scales, Grid& grid);

    Effort effort() const { return m_effort; }
    std::size_t memoryBytes() const;

private:
    static constexpr Index unvisited = -1;

    struct Member {
        Index number = unvisited; ///< In its pile, during a tick.
        bool wasInLargePile = false;
        std::uint16_t quietTicks = 0;
        Jam jam = Jam::None;
        bool sleepsInLargePile = false;

        bool isJammed() const { return jam != Jam::None; }
    };

    void gather(World& world, const Scales& scales, Grid& grid, Index seed, Pile& pile, std::vector<Index>& bystanders);
    void linkToWalls(const World& world, const Scales& scales, Index ball, Pile& pile) const;
    void decideFate(World& world, const Scales& scales, Pile& pile, std::span<const Index> bystanders);

    ContactList m_contacts;
    std::vector<Member> m_members; ///< By ball.
    std::vector<Index> m_awake;
    Effort m_effort = 0;
    Scratch<Pile::Workspace> m_workspace;
    Scratch<std::vector<Contact>> m_newContacts;
};

} // namespace carom::disks
