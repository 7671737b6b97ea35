#include "exact/Piles.h"

#include "Limits.h"
#include "Memory.h"
#include "exact/Pile.h"

#include <utility>

namespace carom::disks {

namespace {

/// How long a pile must be quiet before it sleeps.
constexpr Seconds dozingTime = 0.25;
/// A free ball that touches a pile and moves more slowly than this against it was put there to rest.
constexpr MetresPerSecond placedSpeed = 1e-3;
constexpr Effort gatheringEffort = 15;

} // namespace

void Piles::restart(World& world)
{
    m_awake.clear();
    if (!world.rules.ballsCollide)
        return;
    m_contacts.carryOver(world);
    m_members.assign(world.disks.size(), {});
    for (Index ball = 0; ball < world.count(); ++ball) {
        if (world.disks[ball].phase != Phase::Free) {
            world.disks[ball].phase = Phase::InPile;
            m_awake.push_back(ball);
        }
    }
}

void Piles::include(World& world, Index ball)
{
    if (world.disks[ball].phase != Phase::InPile)
        m_awake.push_back(ball);
    world.disks[ball].phase = Phase::InPile;
    m_members[ball].quietTicks = 0;
}

void Piles::includeJammed(World& world, Index ball)
{
    include(world, ball);
    m_members[ball].isJammed = true;
}

std::vector<Index> Piles::tick(World& world, const Scales& scales, Grid& grid)
{
    std::vector<Index> visited;
    if (m_awake.empty())
        return visited;

    std::vector<Contact> contacts;
    contacts.reserve(m_contacts.all().size() + m_awake.size());
    Pile pile(world, scales, m_contacts);
    for (const Index seed : std::exchange(m_awake, {})) {
        if (m_members[seed].number != unvisited)
            continue;
        gather(world, scales, grid, seed, pile);
        visited.insert(visited.end(), pile.balls().begin(), pile.balls().end());
        if (pile.balls().size() == 1) {
            world.disks[seed].placeAt(world.disks[seed].position);
            continue;
        }
        m_effort += pile.solve(contacts);
        decideFate(world, scales, pile);
    }

    // Sleeping piles keep their forces, so that they do not sag when they wake.
    for (const Contact& contact : m_contacts.all()) {
        if (world.disks[contact.ball].phase == Phase::Asleep && m_members[contact.ball].number == unvisited)
            contacts.push_back(contact);
    }
    m_contacts.replace(std::move(contacts));
    for (const Index ball : visited) {
        m_members[ball].number = unvisited;
        m_members[ball].isJammed = false;
    }
    m_effort += gatheringEffort * std::ssize(visited);
    return visited;
}

/// Spreads out from the seed through every resting contact. That is also what wakes a sleeping pile.
void Piles::gather(World& world, const Scales& scales, Grid& grid, Index seed, Pile& pile)
{
    pile.clear();
    m_members[seed].number = pile.addBall(seed);
    for (Index number = 0; number < std::ssize(pile.balls()); ++number) {
        const Index ball = pile.balls()[number];
        const Disk& disk = world.disks[ball];
        for (const Index neighbour : grid.near(ball)) {
            Member& member = m_members[neighbour];
            const Disk& other = world.disks[neighbour];
            const Vec2 offset = other.positionAt(world.time) - disk.position;
            const Metres smaller = std::min(disk.radius, other.radius);
            const Metres farthest = scales.reach(disk, other) + Scales::restingGap(smaller);
            const bool isDone = member.number != unvisited
                                && (member.number <= number || member.number >= std::ssize(pile.balls())
                                    || pile.balls()[member.number] != neighbour);
            if (dot(offset, offset) > farthest * farthest || isDone)
                continue;

            const Metres distance = length(offset);
            const Vec2 normal = distance > 0 ? offset / distance : Vec2{1, 0};
            const Metres gap = distance - scales.reach(disk, other);
            const MetresPerSecond closing = dot(disk.velocity - other.velocityAt(world.time), normal);
            const bool isFree = other.phase == Phase::Free && member.number == unvisited;
            if (isFree && (gap > limits::overlap || std::abs(closing) > placedSpeed))
                continue;
            if (member.number == unvisited)
                member.number = pile.addBall(neighbour);
            // A fast pair is about to have a true impact, which the solver must not swallow.
            if (closing <= scales.slowSpeed(smaller) || member.isJammed || m_members[ball].isJammed)
                pile.addContact(number, member.number, normal, gap);
        }
        if (world.rules.walls)
            linkToWalls(world, scales, ball, pile);
    }
}

void Piles::linkToWalls(const World& world, const Scales& scales, Index ball, Pile& pile) const
{
    const Disk& disk = world.disks[ball];
    const Bounds bounds = world.boundsOf(disk);
    if (bounds.smallestGap(disk.position) > Scales::restingGap(disk.radius))
        return;
    for (const Side side : allSides) {
        const Metres gap = bounds.gap(disk.position, side);
        const bool isSlow = dot(disk.velocity, outwardNormal(side)) <= scales.slowSpeed(disk.radius);
        if (gap <= Scales::restingGap(disk.radius) && (isSlow || m_members[ball].isJammed))
            pile.addWallContact(m_members[ball].number, side, gap);
    }
}

void Piles::decideFate(World& world, const Scales& scales, Pile& pile)
{
    std::uint16_t quietTicks = 0;
    if (pile.isQuiet()) {
        const auto ticksOf = [this](Index ball) { return m_members[ball].quietTicks; };
        quietTicks = ticksOf(std::ranges::min(pile.balls(), {}, ticksOf)) + 1;
    }
    const bool fallsAsleep = quietTicks * scales.tick >= dozingTime;
    for (const Index ball : pile.balls()) {
        m_members[ball].quietTicks = fallsAsleep ? 0 : quietTicks;
        world.disks[ball].phase = Phase::InPile;
    }
    if (fallsAsleep)
        pile.putToSleep();
    else
        m_awake.insert(m_awake.end(), pile.balls().begin(), pile.balls().end());
}

std::size_t Piles::memoryBytes() const
{
    return m_contacts.memoryBytes() + bytesOf(m_members, m_awake);
}

} // namespace carom::disks
