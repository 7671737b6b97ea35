#include "physics/disks/exact/IslandManager.h"

#include "physics/core/SceneLimits.h"

#include <utility>

namespace carom::disks {

namespace {

/// How long an island must be quiet before it sleeps.
constexpr Seconds timeToSleep = 0.25;
/// The same for a large island. It can be shorter, because only a few balls can all be slow by chance, at the end of a
/// swing.
constexpr Seconds largeTimeToSleep = 0.1;
/// A free ball that touches an island and moves more slowly than this against it was put there to rest.
constexpr MetresPerSecond placedSpeed = 1e-3;
constexpr Effort gatheringEffort = 15;

} // namespace

void IslandManager::restart(World& world)
{
    m_awake.clear();
    if (!world.settings.scene.ballsCollide)
        return;
    m_contacts.carryOver(world);
    m_members.assign(world.disks.size(), {});
    for (Index ball = 0; ball < world.count(); ++ball) {
        if (world.disks[ball].sleepState != SleepState::Free) {
            world.disks[ball].sleepState = SleepState::InIsland;
            m_awake.push_back(ball);
        }
    }
}

void IslandManager::include(World& world, Index ball)
{
    if (world.disks[ball].sleepState != SleepState::InIsland)
        m_awake.push_back(ball);
    world.disks[ball].sleepState = SleepState::InIsland;
    m_members[ball].quietTicks = 0;
    m_members[ball].sleepsInLargeIsland = false;
}

void IslandManager::includeJammed(World& world, Index ball, Jam jam)
{
    include(world, ball);
    m_members[ball].jam = jam;
}

IslandManager::TickResult IslandManager::tick(World& world, const Tolerances& tolerances, const Integrator& integrator,
                                              Grid& grid)
{
    TickResult result;
    std::vector<Index>& visited = result.members;
    if (m_awake.empty())
        return result;

    std::vector<Contact>& contacts = *m_newContacts;
    contacts.clear();
    Island island(world, tolerances, integrator, m_contacts, *m_workspace);
    for (const Index seed : std::exchange(m_awake, {})) {
        if (m_members[seed].number != unvisited)
            continue;
        const std::size_t earlierNeighbours = result.freeNeighbours.size();
        gather(world, tolerances, grid, seed, island, result.freeNeighbours);
        visited.insert(visited.end(), island.balls().begin(), island.balls().end());
        m_effort += island.solve(contacts);
        for (const Index ball : island.balls())
            m_members[ball].wasInLargeIsland = island.isLarge();
        if (island.balls().size() == 1)
            world.disks[seed].placeAt(world.disks[seed].position);
        else
            updateSleep(world, tolerances, island, std::span(result.freeNeighbours).subspan(earlierNeighbours));
    }

    // Sleeping islands keep their forces, so that they do not sag when they wake.
    for (const Contact& contact : m_contacts.all()) {
        if (world.disks[contact.ball].sleepState == SleepState::Asleep && m_members[contact.ball].number == unvisited)
            contacts.push_back(contact);
    }
    m_contacts.replace(contacts);
    std::erase_if(result.freeNeighbours,
                  [this](Index ball) { return std::exchange(m_members[ball].number, 0) != unvisited; });
    for (const Index ball : result.freeNeighbours)
        m_members[ball].number = unvisited;
    for (const Index ball : visited) {
        m_members[ball].number = unvisited;
        m_members[ball].jam = Jam::None;
    }
    m_effort += gatheringEffort * std::ssize(visited);
    return result;
}

/// Builds the seed's island by a breadth-first search through resting contacts, which also wakes any sleeping ball in
/// it.
void IslandManager::gather(World& world, const Tolerances& tolerances, Grid& grid, Index seed, Island& island,
                           std::vector<Index>& freeNeighbours)
{
    island.clear();
    m_members[seed].number = island.addBall(seed);
    for (Index number = 0; number < std::ssize(island.balls()); ++number) {
        const Index ball = island.balls()[number];
        const Disk& disk = world.disks[ball];
        island.markJammed(number, m_members[ball].jam);
        for (const Index neighbour : grid.cachedNeighbours(ball)) {
            Member& member = m_members[neighbour];
            const Disk& other = world.disks[neighbour];
            const Vec2 offset = other.positionAt(world.time) - disk.position;
            const Metres smaller = std::min(disk.radius, other.radius);
            const Metres farthest = tolerances.reach(disk, other) + Tolerances::restingGap(smaller);
            const bool isDone = member.number != unvisited
                                && (member.number <= number || member.number >= std::ssize(island.balls())
                                    || island.balls()[member.number] != neighbour);
            const bool isFree = other.sleepState == SleepState::Free && member.number == unvisited;
            if (isFree)
                freeNeighbours.push_back(neighbour);
            if (member.sleepsInLargeIsland)
                island.markBesideLargeSleeper();
            if (isDone || dot(offset, offset) > farthest * farthest)
                continue;

            const Metres distance = length(offset);
            const Vec2 normal = distance > 0 ? offset / distance : Vec2{1, 0};
            const Metres gap = distance - tolerances.reach(disk, other);
            const MetresPerSecond closing = dot(disk.velocity - other.velocityAt(world.time), normal);
            if (isFree && (gap > limits::overlap || std::abs(closing) > placedSpeed))
                continue;
            if (member.number == unvisited)
                member.number = island.addBall(neighbour);
            // A fast pair gets no contact: it is about to have an impact with the true e, and the solver would stop it
            // with e = 0.
            const double pressing = dot(disk.acceleration - other.acceleration, normal);
            if (tolerances.wasSlow(closing, pressing, smaller) || member.isJammed() || m_members[ball].isJammed())
                island.addContact(number, member.number, normal, gap);
        }
        if (world.settings.walls)
            linkToWalls(world, tolerances, ball, island);
    }
}

void IslandManager::linkToWalls(const World& world, const Tolerances& tolerances, Index ball, Island& island) const
{
    const Disk& disk = world.disks[ball];
    const Bounds bounds = world.boundsOf(disk);
    if (bounds.clears(disk.position, Tolerances::restingGap(disk.radius)))
        return;
    for (const Side side : allSides) {
        const Metres gap = bounds.gap(disk.position, side);
        const Vec2 normal = outwardNormal(side);
        const bool isSlow = tolerances.wasSlow(dot(disk.velocity, normal), dot(disk.acceleration, normal), disk.radius);
        if (gap <= Tolerances::restingGap(disk.radius) && (isSlow || m_members[ball].isJammed()))
            island.addWallContact(m_members[ball].number, side, gap);
    }
}

void IslandManager::updateSleep(World& world, const Tolerances& tolerances, Island& island,
                                std::span<const Index> freeNeighbours)
{
    std::uint16_t quietTicks = 0;
    if (island.isQuiet()) {
        const auto ticksOf = [this](Index ball) { return m_members[ball].quietTicks; };
        quietTicks = ticksOf(std::ranges::min(island.balls(), {}, ticksOf)) + 1;
    }
    const bool fallsAsleep = quietTicks * tolerances.tick >= (island.isLarge() ? largeTimeToSleep : timeToSleep);
    for (const Index ball : island.balls()) {
        m_members[ball].quietTicks = fallsAsleep ? 0 : quietTicks;
        m_members[ball].sleepsInLargeIsland = fallsAsleep && island.isLarge();
        world.disks[ball].sleepState = SleepState::InIsland;
    }
    if (fallsAsleep)
        island.putToSleep(freeNeighbours);
    else
        m_awake.insert(m_awake.end(), island.balls().begin(), island.balls().end());
}

std::size_t IslandManager::memoryBytes() const
{
    return m_contacts.memoryBytes() + bytesOf(m_members, m_awake);
}

} // namespace carom::disks
