#include "physics/disks/exact/CollisionPredictor.h"

namespace carom::disks {

namespace {

constexpr Effort wallEffort = 3;
constexpr Effort searchEffort = 15;

/// A new grid costs a few searches for each ball, so it is considered only after this many.
constexpr std::int64_t searchesPerReview = 64;
/// If the average search finds more balls than this, the grid is rebuilt.
constexpr std::int64_t crowdedSearch = 8;
/// With more balls than this, their data outgrows the processor's caches, and prefetching pays.
constexpr Index maxCachedBalls = 2'000;
/// With more balls than this, it also pays to prefetch a ball's neighbours, although they take more work to find.
constexpr Index maxNearlyCachedBalls = 16'000;

/// A calm ball of an island can have an impact only with a free or a faster ball. That ball's own search finds the
/// impact, so the calm ball skips its search.
bool isCalm(const Disk& disk, const Tolerances& tolerances)
{
    if (disk.sleepState == SleepState::Free)
        return false;
    const Vec2 last = disk.velocity + tolerances.tick * disk.acceleration;
    return std::max(dot(disk.velocity, disk.velocity), dot(last, last)) < tolerances.calmSpeed * tolerances.calmSpeed;
}

std::vector<Circle> circlesNow(const World& world)
{
    std::vector<Circle> circles;
    circles.reserve(world.disks.size());
    for (const Disk& disk : world.disks)
        circles.push_back({disk.positionAt(world.time), disk.radius});
    return circles;
}

/// False if either is `never`.
bool areTied(Seconds first, Seconds second)
{
    return std::abs(first - second) <= simultaneousDelay;
}

} // namespace

void CollisionPredictor::reset(const World& world)
{
    if (world.settings.scene.ballsCollide)
        m_grid = Grid(circlesNow(world), world.settings);
    m_gridFrame = {};
    if (!world.settings.walls && !world.hasVaryingForces()) {
        for (const Disk& disk : world.disks)
            m_gridFrame.velocity += disk.velocityAt(world.time) / world.count();
        m_gridFrame.acceleration = world.externalAcceleration({}, {});
        m_gridFrame.stateTime = world.time;
    }
    m_predictions.assign(world.disks.size(), {});
    m_versions.assign(world.disks.size(), 0);
    m_queue = EventQueue(world.count());
    m_wantsReset = false;
}

inline void CollisionPredictor::invalidatePredictions(const Context& context, std::span<const Index> balls)
{
    for (const Index ball : balls) {
        ++m_versions[ball];
        m_allInFreeFall = m_allInFreeFall && isInFreeFall(context.world.disks[ball]);
    }
}

void CollisionPredictor::repredict(const Context& context, std::span<const Index> balls)
{
    invalidatePredictions(context, balls);
    for (const Index ball : balls)
        predict(context, ball, true);
}

void CollisionPredictor::repredictIslands(const Context& context, std::span<const Index> balls)
{
    invalidatePredictions(context, balls);
    for (const Index ball : balls)
        predict(context, ball, !isCalm(context.world.disks[ball], context.tolerances));
}

void CollisionPredictor::repredictAll(const Context& context)
{
    // Every prediction is made anew, so none can be out of date, and the versions need not change.
    m_forcesVary = context.world.hasVaryingForces();
    m_freeFallAcceleration = context.world.externalAcceleration({}, {});
    m_allInFreeFall = !m_forcesVary && std::ranges::all_of(context.world.disks, [this](const Disk& disk) {
        return isInFreeFall(disk);
    });
    for (Index ball = 0; ball < context.world.count(); ++ball)
        predict(context, ball, !isCalm(context.world.disks[ball], context.tolerances));
}

void CollisionPredictor::repredictOnly(const Context& context, std::span<const Index> balls)
{
    m_forcesVary = true;
    while (m_queue.earliest().time != never)
        m_queue.set(m_queue.earliest().ball, never);
    for (const Index ball : balls)
        predict(context, ball, false);
    m_effort += context.world.count();
}

bool CollisionPredictor::processEvent(const Context& context, Index ball)
{
    // Balls that pass through each other have no grid to fetch from.
    if (context.nextTick == never && context.world.count() > maxCachedBalls
        && context.world.settings.scene.ballsCollide)
        prefetchUpcoming(context.world);
    const PredictedEvent& predicted = m_predictions[ball];
    if (predicted.crossesFirst()) {
        predictEvents(context, queryFor(context, ball), m_grid.cross(ball, predicted.crossingSide));
        return false;
    }
    if (!isWall(predicted.target) && m_versions[predicted.target] != predicted.targetVersion) {
        predict(context, ball, true);
        return false;
    }
    return true;
}

void CollisionPredictor::prefetchBall(const World& world, Index ball) const
{
    prefetch(&world.disks[ball].position);
    prefetch(&world.disks[ball].mass);
    prefetch(&m_predictions[ball]);
    prefetch(&m_versions[ball]);
    m_queue.prefetchBall(ball);
    m_grid.prefetchBall(ball);
}

/// A three-stage prefetch pipeline, in which each stage uses what the stage before it fetched two events ago: a ball's
/// own data six events ahead, its target and cells four ahead, and its neighbours two ahead.
void CollisionPredictor::prefetchUpcoming(const World& world) const
{
    const std::optional<Index> first = m_queue.upcoming(6);
    if (!first)
        return;
    const Index second = *m_queue.upcoming(4);
    const Index third = *m_queue.upcoming(2);
    prefetchBall(world, *first);

    // For a wall it prefetches ball 0, which is cheaper than a branch.
    const Index target = std::max(m_predictions[second].target, 0);
    prefetchBall(world, target);
    if (world.count() <= maxNearlyCachedBalls)
        return;

    m_grid.prefetchCells(second);

    const PredictedEvent& predicted = m_predictions[third];
    if (predicted.crossesFirst()) {
        m_grid.prefetchBeyond(third, predicted.crossingSide, world.disks);
    } else {
        m_grid.prefetchNear(third, world.disks);
        m_grid.prefetchNear(isWall(predicted.target) ? third : predicted.target, world.disks);
    }
}

inline PredictionQuery CollisionPredictor::queryFor(const Context& context, Index ball) const
{
    const Disk& disk = context.world.disks[ball];
    const Seconds now = context.world.time;
    // Without ticks no island is awake, so the sleep state, which is in another cache line, need not be read.
    const bool isInIsland = context.nextTick != never && disk.sleepState != SleepState::Free;
    const bool isRenewedAtTick = m_forcesVary || (isInIsland && disk.sleepState != SleepState::Asleep);
    return {ball, isInIsland, disk.positionAt(now), disk.velocityAt(now),
            isRenewedAtTick ? std::min(context.nextTick - now, farFuture) : farFuture};
}

inline void CollisionPredictor::predict(const Context& context, Index ball, bool mustSearch)
{
    const PredictionQuery query = queryFor(context, ball);
    m_predictions[ball].impactTime = never;
    m_predictions[ball].isTied = false;
    m_effort += wallEffort;
    if (context.world.settings.scene.ballsCollide) {
        std::span<const Index> others;
        if (mustSearch)
            others = query.isInIsland ? m_grid.cachedNeighbours(ball) : m_grid.neighbours(ball);
        predictEvents(context, query, others);
    } else {
        predictWallImpact(context.world, query);
        m_queue.set(ball, m_predictions[ball].impactTime);
    }
}

/// Replaces the ball's predicted impact by one with a wall, if that is earlier.
void CollisionPredictor::predictWallImpact(const World& world, const PredictionQuery& query)
{
    if (!world.settings.walls)
        return;
    const Disk& disk = world.disks[query.ball];
    const Exit wall = firstExit(world.boundsOf(disk), query.position, query.velocity, disk.acceleration, query.horizon);
    PredictedEvent& predicted = m_predictions[query.ball];
    if (areTied(world.time + wall.delay, predicted.impactTime) && !isWall(predicted.target))
        predicted.isTied = true;
    if (world.time + wall.delay < predicted.impactTime) {
        predicted.impactTime = world.time + wall.delay;
        predicted.target = wallAt(wall.side);
    }
}

/// Those of `others` that may have an impact before the next tick. It is a branch-free stream compaction: each ball is
/// written, and the count advances only if it is a candidate.
inline std::span<const Index> CollisionPredictor::islandCandidates(const Context& context, const PredictionQuery& query,
                                                                   std::span<const Index> others)
{
    std::vector<Index>& candidates = *m_candidates;
    if (candidates.size() < others.size() + simd::laneCount)
        candidates.resize(others.size() + simd::laneCount);
    std::size_t count = 0;
    for (std::size_t next = 0; next < others.size(); next += simd::laneCount) {
        const NeighbourBatch neighbours(context.world, query, others.subspan(next));
        const simd::Double2 margins = neighbours.separationMargin(context.tolerances);
        for (std::size_t lane = 0; lane < simd::laneCount; ++lane) {
            candidates[count] = neighbours.ballIn(lane);
            count += simd::at(margins, lane) <= 0;
        }
    }
    return {candidates.data(), count};
}

/// Replaces the ball's predicted impact by the earliest with one of `others`, if that is earlier.
void CollisionPredictor::predictImpacts(const Context& context, const PredictionQuery& query,
                                        std::span<const Index> others)
{
    const World& world = context.world;
    const Seconds now = world.time;
    const Disk& disk = world.disks[query.ball];
    const Vec2 acceleration = disk.acceleration;
    PredictedEvent& predicted = m_predictions[query.ball];
    Seconds soonest = std::min(query.horizon, predicted.impactTime - now);
    Index first = query.ball;
    for (const Index index : others) {
        const Disk& other = world.disks[index];
        const Approach approach = {other.positionAt(now) - query.position, other.velocityAt(now) - query.velocity,
                                   other.acceleration - acceleration, context.tolerances.reach(disk, other)};
        const Seconds delay = timeOfImpact(approach, soonest + simultaneousDelay);
        predicted.isTied |= areTied(delay, soonest);
        replaceIf(delay < soonest, first, index);
        soonest = std::min(soonest, delay);
    }
    if (first != query.ball) {
        predicted.impactTime = now + soonest;
        predicted.target = first;
        predicted.targetVersion = m_versions[first];
    }
}

/// The same when all balls have one acceleration, so that their relative paths are straight. No branch depends on a
/// square root, so the processor can start on the next event while one is computed.
inline void CollisionPredictor::predictStraightImpacts(const Context& context, const PredictionQuery& query,
                                                       std::span<const Index> others)
{
    PredictedEvent& predicted = m_predictions[query.ball];
    Seconds soonest = predicted.impactTime;
    Seconds runnerUp = never;
    Index first = query.ball;
    for (std::size_t next = 0; next < others.size(); next += simd::laneCount) {
        const NeighbourBatch neighbours(context.world, query, others.subspan(next));
        const simd::Double2 times = context.world.time + neighbours.straightDelays(context.tolerances);
        for (std::size_t lane = 0; lane < simd::laneCount; ++lane) {
            if (next + lane == others.size())
                break;
            runnerUp = std::min(runnerUp, std::max(soonest, simd::at(times, lane)));
            replaceIf(simd::at(times, lane) < soonest, first, neighbours.ballIn(lane));
            soonest = std::min(soonest, simd::at(times, lane));
        }
    }
    predicted.impactTime = soonest;
    predicted.isTied |= runnerUp - soonest <= simultaneousDelay;
    replaceIf(first != query.ball, predicted.target, first);
    replaceIf(first != query.ball, predicted.targetVersion, m_versions[first]);
}

inline void CollisionPredictor::predictCellCrossing(const World& world, const PredictionQuery& query,
                                                    const Bounds& cell)
{
    Vec2 position = query.position;
    Vec2 velocity = query.velocity;
    Vec2 acceleration = world.disks[query.ball].acceleration;
    if (!world.settings.walls) {
        position -= m_gridFrame.positionAt(world.time);
        velocity -= m_gridFrame.velocityAt(world.time);
        acceleration -= m_gridFrame.acceleration;
    }
    const bool isSlanted = m_allInFreeFall && acceleration == Vec2{}
                           && std::min(std::abs(velocity.x), std::abs(velocity.y)) > roundingSpeed;
    const Exit exit = isSlanted ? firstSlantedExit(cell, position, velocity)
                                : firstExit(cell, position, velocity, acceleration, query.horizon);
    PredictedEvent& predicted = m_predictions[query.ball];
    predicted.crossingTime = world.time + exit.delay;
    predicted.crossingSide = exit.side;
}

void CollisionPredictor::predictEvents(const Context& context, const PredictionQuery& query,
                                       std::span<const Index> others)
{
    const Bounds cell = m_grid.cellBounds(query.ball);
    predictCellCrossing(context.world, query, cell);
    // From most cells a wall can be reached only after a cell crossing, which makes a new prediction anyway.
    const Bounds wallBounds = context.world.boundsOf(context.world.disks[query.ball]);
    if (!wallBounds.holds(cell, touchingGap))
        predictWallImpact(context.world, query);
    if (m_allInFreeFall)
        predictStraightImpacts(context, query, others);
    else
        predictImpacts(context, query, query.isInIsland ? islandCandidates(context, query, others) : others);
    const PredictedEvent& predicted = m_predictions[query.ball];
    m_queue.set(query.ball, std::min(predicted.impactTime, predicted.crossingTime));

    m_effort += searchEffort + std::ssize(others);
    m_ballsFound += std::ssize(others);
    if (++m_searches + m_ballsFound / crowdedSearch > searchesPerReview * std::ssize(m_predictions))
        reviewGrid();
}

void CollisionPredictor::reviewGrid()
{
    m_wantsReset = m_grid.isAdaptive() || m_ballsFound > crowdedSearch * m_searches;
    m_searches = 0;
    m_ballsFound = 0;
}

std::size_t CollisionPredictor::memoryBytes() const
{
    return m_grid.memoryBytes() + m_queue.memoryBytes() + bytesOf(m_predictions, m_versions);
}

} // namespace carom::disks
