#include "physics/disks/exact/Forecaster.h"

namespace carom::disks {

namespace {

constexpr Effort wallEffort = 3;
constexpr Effort searchEffort = 15;

/// A new grid costs a few searches for each ball, so it is considered only after this many.
constexpr std::int64_t searchesPerReview = 64;
/// In balls found by the average search.
constexpr std::int64_t crowdedSearch = 8;
/// More balls than this outgrow the processor's caches so far that fetching ahead pays.
constexpr Index mostCachedBalls = 2'000;
/// With more than this, it also pays for a ball's neighbours, which take more work to find.
constexpr Index mostNearlyCachedBalls = 16'000;

/// A calm ball can meet only a free or a faster one, so when those search, it need not.
bool isCalm(const Disk& disk, const Scales& scales)
{
    if (disk.phase == Phase::Free)
        return false;
    const Vec2 last = disk.velocity + scales.tick * disk.acceleration;
    return std::max(dot(disk.velocity, disk.velocity), dot(last, last)) < scales.calmSpeed * scales.calmSpeed;
}

/// False if either is `never`.
bool areTied(Seconds first, Seconds second)
{
    return std::abs(first - second) <= simultaneousDelay;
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
    m_forecasts.assign(world.disks.size(), {});
    m_versions.assign(world.disks.size(), 0);
    m_queue = EventQueue(world.count());
    m_wantsReset = false;
}

inline void Forecaster::noteNewPaths(const Outlook& outlook, std::span<const Index> balls)
{
    for (const Index ball : balls) {
        ++m_versions[ball];
        m_areAlike = m_areAlike && isAlike(outlook.world.disks[ball]);
    }
}

void Forecaster::renew(const Outlook& outlook, std::span<const Index> balls)
{
    noteNewPaths(outlook, balls);
    for (const Index ball : balls)
        foresee(outlook, ball, true);
}

void Forecaster::renewPiles(const Outlook& outlook, std::span<const Index> balls)
{
    noteNewPaths(outlook, balls);
    for (const Index ball : balls)
        foresee(outlook, ball, !isCalm(outlook.world.disks[ball], outlook.scales));
}

void Forecaster::renewAll(const Outlook& outlook)
{
    // Every forecast is made anew, so none can be out of date, and the versions can stay.
    m_forcesVary = outlook.world.hasVaryingForces();
    m_fall = outlook.world.driveAt({}, {});
    m_areAlike =
        !m_forcesVary && std::ranges::all_of(outlook.world.disks, [this](const Disk& disk) { return isAlike(disk); });
    for (Index ball = 0; ball < outlook.world.count(); ++ball)
        foresee(outlook, ball, !isCalm(outlook.world.disks[ball], outlook.scales));
}

void Forecaster::renewOnly(const Outlook& outlook, std::span<const Index> balls)
{
    m_forcesVary = true;
    while (m_queue.earliest().time != never)
        m_queue.set(m_queue.earliest().ball, never);
    for (const Index ball : balls)
        foresee(outlook, ball, false);
    m_effort += outlook.world.count();
}

bool Forecaster::takeTurn(const Outlook& outlook, Index ball)
{
    // Balls that pass through each other have no grid to fetch from.
    if (outlook.nextTick == never && outlook.world.count() > mostCachedBalls && outlook.world.rules.ballsCollide)
        prefetchUpcoming(outlook.world);
    const Forecast& forecast = m_forecasts[ball];
    if (forecast.crossesFirst()) {
        lookAround(outlook, lookoutFor(outlook, ball), m_grid.cross(ball, forecast.crossingSide));
        return false;
    }
    if (!isWall(forecast.partner) && m_versions[forecast.partner] != forecast.partnerVersion) {
        foresee(outlook, ball, true);
        return false;
    }
    return true;
}

void Forecaster::prefetchBall(const World& world, Index ball) const
{
    prefetch(&world.disks[ball].position);
    prefetch(&world.disks[ball].mass);
    prefetch(&m_forecasts[ball]);
    prefetch(&m_versions[ball]);
    m_queue.prefetchBall(ball);
    m_grid.prefetchBall(ball);
}

/// What a ball's turn will read is found in three steps, each from what the last one fetched. Each call takes three
/// balls one step on, so nothing is waited for.
void Forecaster::prefetchUpcoming(const World& world) const
{
    const std::optional<Index> first = m_queue.upcoming(6);
    if (!first)
        return;
    const Index second = *m_queue.upcoming(4);
    const Index third = *m_queue.upcoming(2);
    prefetchBall(world, *first);

    // For a wall it asks for ball 0, which is cheaper than a branch.
    const Index partner = std::max(m_forecasts[second].partner, 0);
    prefetchBall(world, partner);
    if (world.count() <= mostNearlyCachedBalls)
        return;

    m_grid.prefetchCells(second);

    const Forecast& forecast = m_forecasts[third];
    if (forecast.crossesFirst()) {
        m_grid.prefetchBeyond(third, forecast.crossingSide, world.disks);
    } else {
        m_grid.prefetchNear(third, world.disks);
        m_grid.prefetchNear(isWall(forecast.partner) ? third : forecast.partner, world.disks);
    }
}

inline Lookout Forecaster::lookoutFor(const Outlook& outlook, Index ball) const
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
    const Lookout lookout = lookoutFor(outlook, ball);
    m_forecasts[ball].impactTime = never;
    m_forecasts[ball].isTied = false;
    m_effort += wallEffort;
    if (outlook.world.rules.ballsCollide) {
        std::span<const Index> others;
        if (mustSearch)
            others = lookout.isInPile ? m_grid.cachedNeighbours(ball) : m_grid.neighbours(ball);
        lookAround(outlook, lookout, others);
    } else {
        foreseeWall(outlook.world, lookout);
        m_queue.set(ball, m_forecasts[ball].impactTime);
    }
}

/// Keeps the earlier of the forecast impact and that with a wall.
void Forecaster::foreseeWall(const World& world, const Lookout& lookout)
{
    if (!world.rules.walls)
        return;
    const Disk& disk = world.disks[lookout.ball];
    const Exit wall =
        firstExit(world.boundsOf(disk), lookout.position, lookout.velocity, disk.acceleration, lookout.horizon);
    Forecast& forecast = m_forecasts[lookout.ball];
    if (areTied(world.time + wall.delay, forecast.impactTime) && !isWall(forecast.partner))
        forecast.isTied = true;
    if (world.time + wall.delay < forecast.impactTime) {
        forecast.impactTime = world.time + wall.delay;
        forecast.partner = wallAt(wall.side);
    }
}

/// The few of `others` that are worth a closer look. Each is written, and then counted or not.
inline std::span<const Index> Forecaster::threatsInPile(const Outlook& outlook, const Lookout& lookout,
                                                        std::span<const Index> others)
{
    std::vector<Index>& threats = *m_threats;
    if (threats.size() < others.size() + lanes::count)
        threats.resize(others.size() + lanes::count);
    std::size_t count = 0;
    for (std::size_t next = 0; next < others.size(); next += lanes::count) {
        const Neighbours neighbours(outlook.world, lookout, others.subspan(next));
        const lanes::Numbers safety = neighbours.safetyInPile(outlook.scales);
        for (std::size_t lane = 0; lane < lanes::count; ++lane) {
            threats[count] = neighbours.ballIn(lane);
            count += lanes::at(safety, lane) <= 0;
        }
    }
    return {threats.data(), count};
}

/// Keeps the earliest of the forecast impact and those with `others`.
void Forecaster::foreseeImpacts(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others)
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
        const Seconds delay = timeOfImpact(approach, soonest + simultaneousDelay);
        forecast.isTied |= areTied(delay, soonest);
        replaceIf(delay < soonest, first, index);
        soonest = std::min(soonest, delay);
    }
    if (first != lookout.ball) {
        forecast.impactTime = now + soonest;
        forecast.partner = first;
        forecast.partnerVersion = m_versions[first];
    }
}

/// The same when all balls have one acceleration. No branch waits for a root, so the next event can start meanwhile.
inline void Forecaster::foreseeStraightImpacts(const Outlook& outlook, const Lookout& lookout,
                                               std::span<const Index> others)
{
    Forecast& forecast = m_forecasts[lookout.ball];
    Seconds soonest = forecast.impactTime;
    Seconds runnerUp = never;
    Index first = lookout.ball;
    for (std::size_t next = 0; next < others.size(); next += lanes::count) {
        const Neighbours neighbours(outlook.world, lookout, others.subspan(next));
        const lanes::Numbers times = outlook.world.time + neighbours.straightDelays(outlook.scales);
        for (std::size_t lane = 0; lane < lanes::count; ++lane) {
            if (next + lane == others.size())
                break;
            runnerUp = std::min(runnerUp, std::max(soonest, lanes::at(times, lane)));
            replaceIf(lanes::at(times, lane) < soonest, first, neighbours.ballIn(lane));
            soonest = std::min(soonest, lanes::at(times, lane));
        }
    }
    forecast.impactTime = soonest;
    forecast.isTied |= runnerUp - soonest <= simultaneousDelay;
    replaceIf(first != lookout.ball, forecast.partner, first);
    replaceIf(first != lookout.ball, forecast.partnerVersion, m_versions[first]);
}

inline void Forecaster::foreseeCrossing(const World& world, const Lookout& lookout, const Bounds& cell)
{
    Vec2 position = lookout.position;
    Vec2 velocity = lookout.velocity;
    Vec2 acceleration = world.disks[lookout.ball].acceleration;
    if (!world.rules.walls) {
        position -= m_gridFrame.positionAt(world.time);
        velocity -= m_gridFrame.velocityAt(world.time);
        acceleration -= m_gridFrame.acceleration;
    }
    const bool isSlanted =
        m_areAlike && acceleration == Vec2{} && std::min(std::abs(velocity.x), std::abs(velocity.y)) > roundingSpeed;
    const Exit exit = isSlanted ? firstSlantedExit(cell, position, velocity)
                                : firstExit(cell, position, velocity, acceleration, lookout.horizon);
    Forecast& forecast = m_forecasts[lookout.ball];
    forecast.crossingTime = world.time + exit.delay;
    forecast.crossingSide = exit.side;
}

void Forecaster::lookAround(const Outlook& outlook, const Lookout& lookout, std::span<const Index> others)
{
    const Bounds cell = m_grid.cellOf(lookout.ball);
    foreseeCrossing(outlook.world, lookout, cell);
    // From most cells no wall can be reached without a crossing, which brings another look.
    const Bounds room = outlook.world.boundsOf(outlook.world.disks[lookout.ball]);
    if (!room.holds(cell, touchingGap))
        foreseeWall(outlook.world, lookout);
    if (m_areAlike)
        foreseeStraightImpacts(outlook, lookout, others);
    else
        foreseeImpacts(outlook, lookout, lookout.isInPile ? threatsInPile(outlook, lookout, others) : others);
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
    return m_grid.memoryBytes() + m_queue.memoryBytes() + bytesOf(m_forecasts, m_versions);
}

} // namespace carom::disks
