#include "physics/disks/exact/Piles.h"

#include "physics/core/SceneLimits.h"

#include <utility>

namespace carom::disks {

namespace {

/// How long a pile must be quiet before it sleeps.
constexpr Seconds dozingTime = 0.25;
/// A large pile is never quiet by chance, as a few balls are at the end of a swing.
constexpr Seconds largeDozingTime = 0.1;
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
    m_members[ball].sleepsInLargePile = false;
}

void Piles::includeJammed(World& world, Index ball, Jam jam)
{
    include(world, ball);
    m_members[ball].jam = jam;
}

Piles::Round Piles::tick(World& world, const Scales& scales, Grid& grid)
{
    Round round;
    std::vector<Index>& visited = round.members;
    if (m_awake.empty())
        return round;

    std::vector<Contact>& contacts = *m_newContacts;
    contacts.clear();
    Pile pile(world, scales, m_contacts, *m_workspace);
    for (const Index seed : std::exchange(m_awake, {})) {
        if (m_members[seed].number != unvisited)
            continue;
        const std::size_t earlierBystanders = round.bystanders.size();
        gather(world, scales, grid, seed, pile, round.bystanders);
        visited.insert(visited.end(), pile.balls().begin(), pile.balls().end());
        m_effort += pile.solve(contacts);
        for (const Index ball : pile.balls())
            m_members[ball].wasInLargePile = pile.isLarge();
        if (pile.balls().size() == 1)
            world.disks[seed].placeAt(world.disks[seed].position);
        else
            decideFate(world, scales, pile, std::span(round.bystanders).subspan(earlierBystanders));
    }

    // Sleeping piles keep their forces, so that they do not sag when they wake.
    for (const Contact& contact : m_contacts.all()) {
        if (world.disks[contact.ball].phase == Phase::Asleep && m_members[contact.ball].number == unvisited)
            contacts.push_back(contact);
    }
    m_contacts.replace(contacts);
    std::erase_if(round.bystanders,
                  [this](Index ball) { return std::exchange(m_members[ball].number, 0) != unvisited; });
    for (const Index ball : round.bystanders)
        m_members[ball].number = unvisited;
    for (const Index ball : visited) {
        m_members[ball].number = unvisited;
        m_members[ball].jam = Jam::None;
    }
    m_effort += gatheringEffort * std::ssize(visited);
    return round;
}

/// Spreads out from the seed through every resting contact. That is also what wakes a sleeping pile.
void Piles::gather(World& world, const Scales& scales, Grid& grid, Index seed, Pile& pile,
                   std::vector<Index>& bystanders)
{
    pile.clear();
    m_members[seed].number = pile.addBall(seed);
    for (Index number = 0; number < std::ssize(pile.balls()); ++number) {
        const Index ball = pile.balls()[number];
        const Disk& disk = world.disks[ball];
        pile.noteJam(number, m_members[ball].jam);
        for (const Index neighbour : grid.cachedNeighbours(ball)) {
            Member& member = m_members[neighbour];
            const Disk& other = world.disks[neighbour];
            const Vec2 offset = other.positionAt(world.time) - disk.position;
            const Metres smaller = std::min(disk.radius, other.radius);
            const Metres farthest = scales.reach(disk, other) + Scales::restingGap(smaller);
            const bool isDone = member.number != unvisited
                                && (member.number <= number || member.number >= std::ssize(pile.balls())
                                    || pile.balls()[member.number] != neighbour);
            const bool isFree = other.phase == Phase::Free && member.number == unvisited;
            if (isFree)
                bystanders.push_back(neighbour);
            if (member.sleepsInLargePile)
                pile.noteLargeSleeper();
            if (isDone || dot(offset, offset) > farthest * farthest)
                continue;

            const Metres distance = length(offset);
            const Vec2 normal = distance > 0 ? offset / distance : Vec2{1, 0};
            const Metres gap = distance - scales.reach(disk, other);
            const MetresPerSecond closing = dot(disk.velocity - other.velocityAt(world.time), normal);
            if (isFree && (gap > limits::overlap || std::abs(closing) > placedSpeed))
                continue;
            if (member.number == unvisited)
                member.number = pile.addBall(neighbour);
            // A fast pair is about to have a true impact, which the solver must not swallow.
            const double pressing = dot(disk.acceleration - other.acceleration, normal);
            if (scales.wasSlow(closing, pressing, smaller) || member.isJammed() || m_members[ball].isJammed())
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
    if (bounds.clears(disk.position, Scales::restingGap(disk.radius)))
        return;
    for (const Side side : allSides) {
        const Metres gap = bounds.gap(disk.position, side);
        const Vec2 normal = outwardNormal(side);
        const bool isSlow = scales.wasSlow(dot(disk.velocity, normal), dot(disk.acceleration, normal), disk.radius);
        if (gap <= Scales::restingGap(disk.radius) && (isSlow || m_members[ball].isJammed()))
            pile.addWallContact(m_members[ball].number, side, gap);
    }
}

void Piles::decideFate(World& world, const Scales& scales, Pile& pile, std::span<const Index> bystanders)
{
    std::uint16_t quietTicks = 0;
    if (pile.isQuiet()) {
        const auto ticksOf = [this](Index ball) { return m_members[ball].quietTicks; };
        quietTicks = ticksOf(std::ranges::min(pile.balls(), {}, ticksOf)) + 1;
    }
    const bool fallsAsleep = quietTicks * scales.tick >= (pile.isLarge() ? largeDozingTime : dozingTime);
    for (const Index ball : pile.balls()) {
        m_members[ball].quietTicks = fallsAsleep ? 0 : quietTicks;
        m_members[ball].sleepsInLargePile = fallsAsleep && pile.isLarge();
        world.disks[ball].phase = Phase::InPile;
    }
    if (fallsAsleep)
        pile.putToSleep(bystanders);
    else
        m_awake.insert(m_awake.end(), pile.balls().begin(), pile.balls().end());
}

std::size_t Piles::memoryBytes() const
{
    return m_contacts.memoryBytes() + bytesOf(m_members, m_awake);
}

} // namespace carom::disks
