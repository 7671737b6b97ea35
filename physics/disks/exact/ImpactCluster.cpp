#include "physics/disks/exact/ImpactCluster.h"

#include "physics/core/Assertion.h"
#include "physics/core/SceneLimits.h"
#include "physics/disks/exact/DirectSolver.h"
#include "physics/disks/exact/PairwiseOrder.h"
#include "physics/disks/exact/TimeOfImpact.h"

#include <numeric>
#include <utility>

namespace carom::disks {

namespace {

/// The direct solver's cost grows with the cube of the size, so more balls than this are taken pair by pair.
constexpr std::size_t maxClusterBalls = 256;
/// About a second of computing. A cluster whose groups have taken more is treated as jammed.
constexpr Effort maxSolvingEffort = 100'000'000;
constexpr Effort linkEffort = 3;

} // namespace

bool ImpactCluster::gather(const World& world, const Tolerances& tolerances, Grid& grid, const IslandManager& islands,
                           Index ball, ContactTarget target)
{
    CAROM_ASSERT(m_links.empty() && m_pendingGroups.empty());
    if (world.time <= m_lastRefusal + simultaneousDelay)
        return false;
    m_balls = {ball};
    bool isSuitable = true;
    for (std::size_t member = 0; isSuitable && member < m_balls.size(); ++member)
        isSuitable = linkNeighbours(world, tolerances, grid, islands, member)
                     && linkWalls(world, tolerances, islands, m_balls[member]);
    if (m_balls.size() > maxClusterBalls)
        m_lastRefusal = world.time;

    // Unless the impact that is due is one of the cluster's own, it would still be due afterwards.
    const auto isDueImpact = [&](const Link& link) {
        if (std::minmax(link.ball, link.target) != std::minmax(ball, target))
            return false;
        Disk a = world.disks[ball].at(world.time);
        Disk b = isWall(target) ? Disk{} : world.disks[target].at(world.time);
        const ContactPair pair =
            isWall(target) ? ContactPair::withWall(a, sideOf(target), world) : ContactPair::between(a, b);
        return pair.closingSpeed() > 2 * link.minClosingSpeed;
    };
    if (!isSuitable || m_balls.size() < 2 || m_links.size() < 2 || std::ranges::none_of(m_links, isDueImpact)) {
        clear();
        return false;
    }
    return true;
}

void ImpactCluster::start(World& world, const Integrator& integrator)
{
    CAROM_ASSERT(m_balls.size() >= 2 && m_balls.size() <= maxClusterBalls);
    for (const Index member : m_balls)
        integrator.advanceToNow(world, world.disks[member]);
    startRound(world);
}

/// False if the cluster has grown too large, or has reached a large island.
bool ImpactCluster::linkNeighbours(const World& world, const Tolerances& tolerances, Grid& grid,
                                   const IslandManager& islands, std::size_t member)
{
    const Index ball = m_balls[member];
    const Disk& disk = world.disks[ball];
    const Vec2 position = disk.positionAt(world.time);
    for (const Index neighbour : grid.neighbours(ball)) {
        m_effort += linkEffort;
        const Disk& other = world.disks[neighbour];
        const Vec2 offset = other.positionAt(world.time) - position;
        const Metres reach = tolerances.reach(disk, other) + simultaneousGap;
        if (dot(offset, offset) > reach * reach)
            continue;
        if (islands.isInLargeIsland(world, neighbour))
            return false;
        const std::size_t memberNumber = std::ranges::find(m_balls, neighbour) - m_balls.begin();
        if (memberNumber < member)
            continue;
        if (memberNumber == m_balls.size())
            m_balls.push_back(neighbour);
        const bool areInIslands = disk.sleepState != SleepState::Free && other.sleepState != SleepState::Free;
        m_links.push_back({.ball = std::min(ball, neighbour),
                           .target = std::max(ball, neighbour),
                           .minClosingSpeed = areInIslands ? tolerances.slowSpeed(std::min(disk.radius, other.radius))
                                                           : minCollisionSpeed,
                           .isResting = areInIslands && islands.areResting(ball, neighbour)});
    }
    return m_balls.size() <= maxClusterBalls;
}

/// False for a ball as wide as the box, which has a rule of its own.
bool ImpactCluster::linkWalls(const World& world, const Tolerances& tolerances, const IslandManager& islands,
                              Index ball)
{
    if (!world.settings.walls)
        return true;
    const Disk& disk = world.disks[ball];
    const Bounds bounds = world.boundsOf(disk);
    for (const Side side : allSides) {
        if (bounds.gap(disk.positionAt(world.time), side) > simultaneousGap)
            continue;
        if (std::abs(dot(bounds.high - bounds.low, outwardNormal(side))) <= limits::overlap)
            return false;
        const bool isResting = disk.sleepState != SleepState::Free && islands.areResting(ball, wallAt(side));
        m_links.push_back({.ball = ball,
                           .target = wallAt(side),
                           .minClosingSpeed = isResting ? tolerances.slowSpeed(disk.radius) : minCollisionSpeed,
                           .isResting = isResting});
    }
    return true;
}

void ImpactCluster::clear()
{
    m_balls.clear();
    m_links.clear();
    m_pendingGroups.clear();
    m_rounds = 0;
    m_solvingEffort = 0;
}

ContactPair ImpactCluster::pairOf(World& world, const Link& link) const
{
    Disk& disk = world.disks[link.ball];
    ContactPair pair = isWall(link.target) ? ContactPair::withWall(disk, sideOf(link.target), world)
                                           : ContactPair::between(disk, world.disks[link.target]);
    pair.isResting = link.isResting;
    return pair;
}

bool ImpactCluster::isClosing(World& world, const Link& link) const
{
    return pairOf(world, link).closingSpeed() > link.minClosingSpeed;
}

ImpactCluster::Group ImpactCluster::allLinks() const
{
    Group all(m_links.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Sorts the closing links into groups that are connected through their balls.
void ImpactCluster::startRound(World& world)
{
    ++m_rounds;
    m_effort += linkEffort * std::ssize(m_links);
    Group closing = allLinks();
    std::erase_if(closing, [&](std::size_t link) { return !isClosing(world, m_links[link]); });
    while (!closing.empty()) {
        Group& group = m_pendingGroups.emplace_back(1, closing.back());
        closing.pop_back();
        for (std::size_t next = 0; next < group.size(); ++next) {
            const Link& known = m_links[group[next]];
            const auto involves = [&known](ContactTarget ball) {
                return !isWall(ball) && (ball == known.ball || ball == known.target);
            };
            std::erase_if(closing, [&](std::size_t link) {
                const bool sharesBall = involves(m_links[link].ball) || involves(m_links[link].target);
                if (sharesBall)
                    group.push_back(link);
                return sharesBall;
            });
        }
    }
}

ImpactCluster::Status ImpactCluster::step(const Context& context)
{
    if (!m_pendingGroups.empty()) {
        resolveGroup(context, m_pendingGroups.back());
        m_pendingGroups.pop_back();
        return Status::Running;
    }
    startRound(context.world);
    if (m_pendingGroups.empty()) {
        removeRoundingResidue(context.world);
        return Status::Finished;
    }
    // A blow needs a round for each ball that it passes, on top of those that a rattle is allowed.
    const bool hasRunTooLong =
        m_rounds > context.tolerances.jamLength(context.world.settings.restitution) + std::ssize(m_balls);
    return hasRunTooLong || m_solvingEffort > maxSolvingEffort ? Status::Jammed : Status::Running;
}

void ImpactCluster::collapse(const Context& context)
{
    resolveTogether(context, allLinks(), std::vector<double>(m_links.size(), 0));
}

ImpactCluster::Problem ImpactCluster::problemOf(World& world, const Group& group) const
{
    Problem problem;
    const auto bodyOf = [&](ContactTarget ball) {
        if (isWall(ball))
            return ball;
        const Index body = static_cast<Index>(std::ranges::find(problem.balls, ball) - problem.balls.begin());
        if (body == std::ssize(problem.balls)) {
            problem.balls.push_back(ball);
            problem.bodies.push_back({world.disks[ball].velocity, 1 / world.disks[ball].mass});
        }
        return body;
    };
    for (const std::size_t position : group) {
        const Link& link = m_links[position];
        problem.rows.push_back(
            {.a = bodyOf(link.ball), .b = bodyOf(link.target), .normal = pairOf(world, link).normal});
    }
    return problem;
}

void ImpactCluster::resolveGroup(const Context& context, const Group& group)
{
    if (group.size() == 1) {
        resolvePair(context, m_links[group.front()]);
        return;
    }
    const DiskSettings& settings = context.world.settings;
    std::vector<double> restitutions;
    restitutions.reserve(group.size());
    for (const std::size_t link : group)
        restitutions.push_back(isWall(m_links[link].target) ? settings.wallRestitution : settings.restitution);

    // With e = 0, the one answer that every order can share is the joint one, which is found sooner.
    const Problem problem = problemOf(context.world, group);
    if (std::ranges::max(restitutions) > 0
        && isOrderIndependent(problem.bodies, problem.rows, restitutions,
                              context.tolerances.jamLength(settings.restitution)))
        resolvePairByPair(context, group);
    else
        resolveTogether(context, group, restitutions);
    m_solvingEffort += DirectSolver::effortFor(std::ssize(group));
    m_effort += DirectSolver::effortFor(std::ssize(group));
}

void ImpactCluster::resolvePair(const Context& context, Link& link)
{
    ContactPair pair = pairOf(context.world, link);
    const MetresPerSecond closingSpeed = pair.closingSpeed();
    pair.isRepeat =
        !link.isResting && context.history.recordImpact(context.world, link.ball, link.target, closingSpeed);
    context.resolver.collide(pair);
    if (!std::exchange(link.hasActed, true))
        link.firstClosingSpeed = closingSpeed;
    m_effort += linkEffort;
}

/// The same steps as a trial of `isOrderIndependent`.
void ImpactCluster::resolvePairByPair(const Context& context, const Group& group)
{
    const std::int32_t maxSweeps = context.tolerances.jamLength(context.world.settings.restitution);
    for (std::int32_t sweep = 0; sweep < maxSweeps; ++sweep) {
        bool hasCollided = false;
        for (const std::size_t link : group) {
            if (isClosing(context.world, m_links[link])) {
                resolvePair(context, m_links[link]);
                hasCollided = true;
            }
        }
        if (!hasCollided)
            return;
    }
    resolveTogether(context, group, std::vector<double>(group.size(), 0));
}

void ImpactCluster::resolveTogether(const Context& context, const Group& group, std::span<const double> restitutions)
{
    World& world = context.world;
    Problem problem = problemOf(world, group);
    std::vector<JointImpact> impacts;
    impacts.reserve(group.size());
    for (std::size_t row = 0; row < group.size(); ++row) {
        const JointImpact& impact = impacts.emplace_back(pairOf(world, m_links[group[row]]), restitutions[row]);
        problem.rows[row].allowedClosing = -impact.restitution * impact.closingSpeed;
    }
    DirectSolver::solve(problem.bodies, problem.rows);
    for (std::size_t body = 0; body < problem.balls.size(); ++body)
        world.disks[problem.balls[body]].velocity = problem.bodies[body].velocity;

    for (std::size_t row = 0; row < group.size(); ++row) {
        Link& link = m_links[group[row]];
        JointImpact& impact = impacts[row];
        impact.impulse = problem.rows[row].impulse;
        if (impact.isCollision() && !link.isResting)
            impact.pair.isRepeat = context.history.recordImpact(world, link.ball, link.target, impact.closingSpeed);
        if ((impact.isCollision() || impact.impulse > 0) && !std::exchange(link.hasActed, true))
            link.firstClosingSpeed = impact.closingSpeed;
    }
    context.resolver.reportTogether(impacts);
}

/// Rounds leave closing speeds of up to `minCollisionSpeed`. Without them, a row of clay moves on at one speed and
/// needs no island to hold it. In an island they are left to the next tick.
void ImpactCluster::removeRoundingResidue(World& world)
{
    const auto isFree = [&](Index ball) { return world.disks[ball].sleepState == SleepState::Free; };
    const auto stillCloses = [&](const Link& link) { return pairOf(world, link).closingSpeed() > roundingSpeed; };
    if (!std::ranges::all_of(m_balls, isFree) || std::ranges::none_of(m_links, stillCloses))
        return;
    Problem problem = problemOf(world, allLinks());
    DirectSolver::solve(problem.bodies, problem.rows);
    for (std::size_t body = 0; body < problem.balls.size(); ++body)
        world.setVelocityInelastically(world.disks[problem.balls[body]], problem.bodies[body].velocity);
    m_effort += DirectSolver::effortFor(std::ssize(m_links));
}

std::size_t ImpactCluster::memoryBytes() const
{
    return bytesOf(m_balls, m_links, m_pendingGroups);
}

} // namespace carom::disks
