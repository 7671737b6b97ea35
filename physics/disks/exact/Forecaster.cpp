#include "exact/Forecaster.h"

#include "exact/Timing.h"

#include <utility>

namespace carom::disks {

namespace {

/// Longer than any run, but finite, so that it can be multiplied by zero.
constexpr Seconds farFuture = 1e7;

constexpr Effort wallEffort = 3;
constexpr Effort searchEffort = 15;

/// A new grid costs a few searches for each ball, so it is considered only after this many.
constexpr std::int64_t searchesPerReview = 64;
/// In balls found by the average search.
constexpr std::int64_t crowdedSearch = 12;

/// A calm ball can meet only a free or a faster one, so when those search, it need not.
bool isCalm(const Disk& disk, const Scales& scales)
{
    if (disk.phase == Phase::Free)
        return false;
    const Vec2 last = disk.velocity + scales.tick * disk.acceleration;
    return std::max(dot(disk.velocity, disk.velocity), dot(last, last)) < scales.calmSpeed * scales.calmSpeed;
}

/// True for two balls of a pile whose meeting is left to the next tick.
bool isSlow(const Approach& approach, Metres smallerRadius, const Scales& scales)
{
    // Only pairs that nearly touch matter, and for them no root is needed.
    const double perReach = 1 / approach.reach;
    const Metres overlap = (approach.reach - dot(approach.offset, approach.offset) * perReach) / 2;
    return overlap > -Scales::restingGap(smallerRadius)
           && -dot(approach.offset, approach.velocity) * perReach < scales.slowSpeed(smallerRadius, overlap);
}

} // namespace

void Forecaster::reset(const World& world)
{
    if (world.rules.ballsCollide)
        m_grid = Grid(world.circles(), world.rules);
    m_gridFrame = {};
    if (!world.rules.walls && !world.hasVaryingForces()) {
        for (const Disk& disk : world.disks)
            m_gridFrame.velocity += world.present(disk).velocity / world.count();
        m_gridFrame.acceleration = world.driveAt({}, {});
        m_gridFrame.since = world.time;
    }
    if (m_forecasts.size() != world.disks.size()) {
        m_forecasts.assign(world.disks.size(), {});
        m_queue = EventQueue(world.disks.size());
    }
    m_wantsReset = false;
}

void Forecaster::renew(const Outlook& outlook, std::span<const Index> balls)
{
    for (const Index ball : balls)
        ++m_forecasts[ball].version;
    for (const Index ball : balls)
        foresee(outlook, ball, true);
}

void Forecaster::renewPiles(const Outlook& outlook, std::span<const Index> balls)
{
    for (const Index ball : balls)
        ++m_forecasts[ball].version;
    for (const Index ball : balls)
        foresee(outlook, ball, !isCalm(outlook.world.disks[ball], outlook.scales));
}

void Forecaster::renewAll(const Outlook& outlook)
{
    // Every forecast is made anew, so none can be out of date, and the versions can stay.
    m_forcesVary = outlook.world.hasVaryingForces();
    for (Index ball = 0; ball < outlook.world.count(); ++ball)
        foresee(outlook, ball, !isCalm(outlook.world.disks[ball], outlook.scales));
}

void Forecaster::renewOnly(const Outlook& outlook, std::span<const Index> balls)
{
    m_forcesVary = true;
    while (nextTime() != never) {
        m_forecasts[m_queue.earliestBall()].impactTime = never;
        m_queue.set(m_queue.earliestBall(), never);
    }
    for (const Index ball : balls)
        foresee(outlook, ball, false);
    m_effort += outlook.world.count();
}

std::optional<Forecaster::Encounter> Forecaster::takeNext(const Outlook& outlook)
{
    const Index ball = m_queue.earliestBall();
    const Forecast& forecast = m_forecasts[ball];
    prefetchBall(outlook.world, ball);
    if (forecast.crossingTime < forecast.impactTime) {
        lookAround(outlook, lookoutFor(outlook, ball), m_grid.cross(ball, forecast.crossingSide));
        return std::nullopt;
    }
    if (!isWall(forecast.partner)) {
        prefetchBall(outlook.world, forecast.partner);
        if (m_forecasts[forecast.partner].version != forecast.partnerVersion) {
            foresee(outlook, ball, true);
            return std::nullopt;
        }
    }
    return Encounter{ball, forecast.partner};
}

void Forecaster::prefetchBall(const World& world, Index ball) const
{
    prefetch(&world.disks[ball].position);
    prefetch(&world.disks[ball].mass);
    m_queue.prefetchPath(ball);
    if (world.rules.ballsCollide)
        m_grid.prefetchBall(ball);
}

inline Forecaster::Lookout Forecaster::lookoutFor(const Outlook& outlook, Index ball) const
{
    const Disk& disk = outlook.world.disks[ball];
    const Seconds now = outlook.world.time;
    // Without ticks no pile is awake, and the phase, which is in another cache line, need not be fetched.
    const bool isInPile = outlook.nextTick != never && disk.phase != Phase::Free;
    const bool isRenewedAtTick = m_forcesVary || (isInPile && disk.phase != Phase::Asleep);
    return {ball, isInPile, disk.positionAt(now), disk.velocityAt(now),
            isRenewedAtTick ? std::min(outlook.nextTick - now, farFuture) : farFuture};
}

inline void Forecaster::foresee(const Outlook& outlook, Index ball, bool mustSearch)
{
    const World& world = outlook.world;
    const Disk& disk = world.disks[ball];
    const Lookout lookout = lookoutFor(outlook, ball);
    const Exit wall = world.rules.walls ? firstExit(world.boundsOf(disk), lookout.position, lookout.velocity,
                                                    disk.acceleration, lookout.horizon)
                                        : Exit{};
    Forecast& forecast = m_forecasts[ball];
    const Seconds oldTime = std::exchange(forecast.impactTime, world.time + wall.delay);
    forecast.partner = wallAt(wall.side);
    m_effort += wallEffort;
    if (world.rules.ballsCollide)
        lookAround(outlook, lookout, mustSearch ? m_grid.near(ball) : std::span<const Index>());
    else if (forecast.impactTime != oldTime)
        m_queue.set(ball, forecast.impactTime);
}

/// Keeps the earliest of the forecast impact and those with `others`.
inline void Forecaster::foreseeImpacts(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others)
{
    const World& world = outlook.world;
    const Seconds now = world.time;
    const Disk& disk = world.disks[lookout.ball];
    const Vec2 acceleration = disk.acceleration;
    Forecast& forecast = m_forecasts[lookout.ball];
    Seconds soonest = std::min(lookout.horizon, forecast.impactTime - now);
    Index first = lookout.ball;
    for (const Index index : others) {
        const Disk& other = world.disks[index];
        const Approach approach = {other.positionAt(now) - lookout.position, other.velocityAt(now) - lookout.velocity,
                                   other.acceleration - acceleration, outlook.scales.reach(disk, other)};
        if (lookout.isInPile && other.phase != Phase::Free
            && isSlow(approach, std::min(disk.radius, other.radius), outlook.scales))
            continue;
        const Seconds delay = timeOfImpact(approach, soonest);
        first = delay < soonest ? index : first;
        soonest = std::min(soonest, delay);
    }
    if (first != lookout.ball) {
        forecast.impactTime = now + soonest;
        forecast.partner = first;
        forecast.partnerVersion = m_forecasts[first].version;
    }
}

inline void Forecaster::foreseeCrossing(const World& world, const Lookout& lookout)
{
    const Bounds cell = m_grid.cellOf(lookout.ball);
    const Vec2 position = lookout.position - m_gridFrame.positionAt(world.time);
    const Vec2 velocity = lookout.velocity - m_gridFrame.velocityAt(world.time);
    const Vec2 acceleration = world.disks[lookout.ball].acceleration - m_gridFrame.acceleration;
    const Exit exit = firstExit(cell, position, velocity, acceleration, lookout.horizon);
    Forecast& forecast = m_forecasts[lookout.ball];
    forecast.crossingTime = world.time + exit.delay;
    forecast.crossingSide = exit.side;
}

void Forecaster::lookAround(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others)
{
    for (const Index other : others)
        prefetch(&outlook.world.disks[other]);
    foreseeCrossing(outlook.world, lookout);
    foreseeImpacts(outlook, lookout, others);
    const Forecast& forecast = m_forecasts[lookout.ball];
    m_queue.set(lookout.ball, std::min(forecast.impactTime, forecast.crossingTime));

    m_effort += searchEffort + std::ssize(others);
    m_ballsFound += std::ssize(others);
    if (++m_searches + m_ballsFound / crowdedSearch > searchesPerReview * std::ssize(m_forecasts))
        reviewGrid();
}

void Forecaster::reviewGrid()
{
    m_wantsReset = m_grid.isTailored() || m_ballsFound > crowdedSearch * m_searches;
    m_searches = 0;
    m_ballsFound = 0;
}

std::size_t Forecaster::memoryBytes() const
{
    return m_grid.memoryBytes() + m_queue.memoryBytes() + bytesOf(m_forecasts);
}

} // namespace carom::disks
