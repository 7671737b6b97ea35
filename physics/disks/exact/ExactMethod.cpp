#include "physics/disks/exact/ExactMethod.h"

#include "physics/core/Assertion.h"
#include "physics/core/SceneLimits.h"

namespace carom::disks {

namespace {

/// As a share of the sum of the radii. It gives each pair in an elastic jam a gap that is long enough to end a burst.
constexpr double loosenedReach = 1 - 2 * BurstTracker::shortFlight;

} // namespace

std::size_t ExactMethod::memoryBytes() const
{
    return sizeof(*this) + m_predictor.memoryBytes() + m_islands.memoryBytes() + m_cluster.memoryBytes()
           + m_history.memoryBytes() + m_bursts.memoryBytes();
}

void ExactMethod::restart(World& world)
{
    m_bursts.restart(world);
    m_history.restart(world);
    m_predictor.reset(world);
    updateForces(world, Tolerances(world));
}

void ExactMethod::followPointer(World& world)
{
    Tolerances tolerances = m_tolerances;
    tolerances.fitToForces(world);
    // The loss to damping is computed from the tick's length, so the flights so far must be booked before that changes.
    if (tolerances.tick != m_tolerances.tick)
        advanceToNow(world);
    updateForces(world, tolerances);
}

void ExactMethod::updateForces(World& world, const Tolerances& tolerances)
{
    CAROM_ASSERT(tolerances.tick > 0);
    m_tolerances = tolerances;
    m_integrator.setTick(world, m_tolerances.tick);
    m_islands.restart(world);
    tick(world, true);
}

Engine::Outcome ExactMethod::advance(World& world, Seconds until, WorkBudget budget, EventListener* listener)
{
    ImpactResolver resolver(world, listener);
    const Effort effortBefore = effort();
    for (bool isFirst = true;; isFirst = false) {
        const auto [eventTime, ball] = m_predictor.nextEvent();
        const Seconds due = m_cluster.isActive() ? world.time : std::min(m_nextTick, eventTime);
        if (due > until || due == never)
            break;
        if (!isFirst && (effort() - effortBefore) / effortPerWorkUnit >= budget)
            return Engine::Outcome::OutOfWork;

        CAROM_ASSERT(due >= world.time);
        world.time = due;
        if (m_cluster.isActive())
            stepCluster(world, resolver);
        else if (due == m_nextTick)
            tick(world, world.hasVaryingForces());
        else if (m_predictor.processEvent(context(world), ball))
            processImpact(world, ball, resolver);
        if (m_predictor.wantsReset() && !m_cluster.isActive()) {
            m_predictor.reset(world);
            m_predictor.repredictAll(context(world));
        }
        if (resolver.isStopRequested())
            return Engine::Outcome::Stopped;
    }
    world.time = until;
    return Engine::Outcome::Arrived;
}

void ExactMethod::tick(World& world, bool forAllBalls)
{
    if (!world.settings.scene.ballsCollide && world.hasVaryingForces()) {
        tickNonColliding(world);
        return;
    }
    IslandManager::TickResult result = m_islands.tick(world, m_tolerances, m_integrator, m_predictor.grid());
    bool anyMoves = false;
    const auto repredict = [&](Disk& disk) {
        if (disk.sleepState == SleepState::Asleep)
            return;
        m_integrator.advanceToNow(world, disk);
        m_integrator.startTrajectory(world, disk, m_tolerances.tick);
        anyMoves = anyMoves || !isStill(disk);
    };
    if (forAllBalls) {
        std::ranges::for_each(world.disks, repredict);
    } else {
        for (const Index ball : result.members)
            repredict(world.disks[ball]);
    }

    scheduleTick(world, m_islands.anyAwake() || (anyMoves && world.hasVaryingForces()));
    if (forAllBalls) {
        m_predictor.repredictAll(context(world));
    } else {
        result.members.insert(result.members.end(), result.freeNeighbours.begin(), result.freeNeighbours.end());
        m_predictor.repredictIslands(context(world), result.members);
    }
}

void ExactMethod::tickNonColliding(World& world)
{
    std::vector<Index> nearWalls;
    scheduleTick(world, m_integrator.stepNonColliding(world, m_tolerances.tick, nearWalls));
    m_predictor.repredictOnly(context(world), nearWalls);
}

void ExactMethod::scheduleTick(World& world, bool isNeeded)
{
    const Seconds end = world.time + m_tolerances.tick;
    m_integrator.holdForcesUntil(end);
    m_nextTick = isNeeded ? end : never;
}

void ExactMethod::restartTrajectory(World& world, Disk& disk) const
{
    CAROM_ASSERT(disk.stateTime == world.time);
    m_integrator.startTrajectory(world, disk, std::min(m_nextTick - world.time, m_tolerances.tick));
}

void ExactMethod::processImpact(World& world, Index ball, ImpactResolver& resolver)
{
    CAROM_ASSERT(!m_cluster.isActive());
    const ContactTarget target = m_predictor.targetOf(ball);
    if (mayInvolveOthers(world, ball, target)
        && m_cluster.gather(world, m_tolerances, m_predictor.grid(), m_islands, ball, target))
        m_cluster.start(world, m_integrator);
    else if (isWall(target))
        resolveWallImpact(world, ball, sideOf(target), resolver);
    else
        resolveBallImpact(world, std::min(ball, target), std::max(ball, target), resolver);
}

/// A quick test that spares nearly every impact in a gas the search for a cluster. An impact can involve other balls
/// only if another is due at the same instant, or one of its balls has just had one.
bool ExactMethod::mayInvolveOthers(const World& world, Index ball, ContactTarget target) const
{
    if (!world.settings.scene.ballsCollide)
        return false;
    const Index other = isWall(target) ? ball : target;
    if (m_islands.isInLargeIsland(world, ball) || m_islands.isInLargeIsland(world, other))
        return false;
    const Seconds lastImpact = std::max(m_bursts.lastImpact(ball), m_bursts.lastImpact(other));
    return world.time - lastImpact <= simultaneousDelay || m_predictor.mayBeSimultaneous(ball);
}

void ExactMethod::stepCluster(World& world, ImpactResolver& resolver)
{
    const ImpactCluster::Context context = {world, m_tolerances, resolver, m_history};
    const ImpactCluster::Status status = m_cluster.step(context);
    if (status == ImpactCluster::Status::Running)
        return;
    if (status == ImpactCluster::Status::Jammed && !loosenElasticJam(world))
        m_cluster.collapse(context);
    finishCluster(world);
}

/// Does for every pair that has acted what follows a lone impact. Whether a pair comes to rest is decided before any
/// ball joins an island, so that it does not depend on the order of the pairs.
void ExactMethod::finishCluster(World& world)
{
    std::vector<Index> awake;
    std::vector<Index> joiningIsland;
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        for (const ContactTarget ball : {link.ball, link.target}) {
            if (link.hasActed && !isWall(ball) && world.disks[ball].sleepState != SleepState::Free)
                includeInIsland(world, ball);
        }
    }
    for (const Index ball : m_cluster.balls()) {
        if (world.disks[ball].sleepState != SleepState::Asleep) {
            restartTrajectory(world, world.disks[ball]);
            awake.push_back(ball);
        }
    }
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        Disk& disk = world.disks[link.ball];
        if (link.hasActed && isWall(link.target)
            && staysOnWall(world, ContactPair::withWall(disk, sideOf(link.target), world))) {
            stopOnWall(world, disk, sideOf(link.target));
            restartTrajectory(world, disk);
        }
    }
    std::int32_t burstLength = 0;
    for (const Index ball : awake)
        burstLength = std::max(burstLength, m_bursts.extend(world, m_tolerances, ball, 0));
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        if (link.hasActed && !isWall(link.target)
            && comesToRest(world, ContactPair::between(world.disks[link.ball], world.disks[link.target]),
                           link.firstClosingSpeed, burstLength))
            joiningIsland.insert(joiningIsland.end(), {link.ball, link.target});
    }
    for (const Index ball : joiningIsland)
        includeInIsland(world, ball);
    m_predictor.repredict(context(world), awake);
    m_cluster.clear();
    if (burstLength > BurstTracker::collapseLength && burstLength >= m_tolerances.jamLength(world.settings.restitution))
        breakJam(world);
}

void ExactMethod::resolveWallImpact(World& world, Index ball, Side side, ImpactResolver& resolver)
{
    Disk& disk = world.disks[ball];
    m_integrator.advanceToNow(world, disk);
    ContactPair pair = ContactPair::withWall(disk, side, world);
    pair.isResting = disk.sleepState != SleepState::Free && m_islands.areResting(ball, wallAt(side));
    const MetresPerSecond closingSpeed = pair.closingSpeed();
    const bool isSlowInIsland = pair.isResting && closingSpeed <= m_tolerances.slowSpeed(disk.radius);
    pair.isRepeat = !pair.isResting && closingSpeed > minCollisionSpeed
                    && m_history.recordImpact(world, ball, wallAt(side), closingSpeed);
    if (!isSlowInIsland)
        resolver.collide(pair);
    if (isSlowInIsland || staysOnWall(world, pair))
        stopOnWall(world, disk, side);
    restartTrajectory(world, disk);
    m_predictor.repredict(context(world), std::array{ball});
}

/// Whether a ball that has just hit a wall has no room to leave it, or would hop too briefly to be worth following.
bool ExactMethod::staysOnWall(const World& world, const ContactPair& pair) const
{
    const Bounds bounds = world.boundsOf(*pair.a);
    const bool isWedged = std::abs(dot(bounds.high - bounds.low, pair.normal)) <= limits::overlap;
    const bool isLossless = world.settings.wallRestitution == 1 && world.settings.dampingRate == 0;
    const double pressing = dot(pair.a->acceleration, pair.normal);
    return isWedged || m_tolerances.isTooBriefHop(-pair.closingSpeed(), pressing, isLossless);
}

void ExactMethod::stopOnWall(World& world, Disk& disk, Side side) const
{
    const Vec2 normal = outwardNormal(side);
    world.setVelocityInelastically(disk, disk.velocity - dot(disk.velocity, normal) * normal);
    disk.position = world.boundsOf(disk).onto(disk.position, side);
}

void ExactMethod::resolveBallImpact(World& world, Index first, Index second, ImpactResolver& resolver)
{
    CAROM_ASSERT(world.settings.scene.ballsCollide);
    CAROM_ASSERT(0 <= first && first < second && second < world.count());
    m_bursts.prefetchBall(first);
    m_bursts.prefetchBall(second);
    Disk& a = world.disks[first];
    Disk& b = world.disks[second];
    m_integrator.advanceToNow(world, a);
    m_integrator.advanceToNow(world, b);
    ContactPair pair = ContactPair::between(a, b);
    pair.isResting =
        a.sleepState != SleepState::Free && b.sleepState != SleepState::Free && m_islands.areResting(first, second);
    const MetresPerSecond closingSpeed = pair.closingSpeed();
    pair.isRepeat = !pair.isResting && closingSpeed > minCollisionSpeed
                    && m_history.recordImpact(world, first, second, closingSpeed);
    resolver.collide(pair);
    restartTrajectory(world, a);
    restartTrajectory(world, b);

    const std::int32_t burstLength = std::max(m_bursts.extend(world, m_tolerances, first, closingSpeed),
                                              m_bursts.extend(world, m_tolerances, second, closingSpeed));
    const bool rest = comesToRest(world, pair, closingSpeed, burstLength);
    for (const Index ball : {first, second}) {
        if (rest || world.disks[ball].sleepState != SleepState::Free)
            includeInIsland(world, ball);
    }
    m_predictor.repredict(context(world), std::array{first, second});
    if (burstLength > BurstTracker::collapseLength && burstLength >= m_tolerances.jamLength(world.settings.restitution))
        breakJam(world);
}

/// Whether two balls that have just met would go on meeting without end, and are better taken as resting.
bool ExactMethod::comesToRest(const World& world, const ContactPair& pair, MetresPerSecond closingSpeed,
                              std::int32_t burstLength) const
{
    const Disk& a = *pair.a;
    const Disk& b = *pair.b;
    const MetresPerSecond partingSpeed = -pair.closingSpeed();
    if (partingSpeed > m_tolerances.slowSpeed(std::min(a.radius, b.radius)))
        return false;

    const bool isElastic = world.settings.restitution == 1;
    if (!isElastic && (a.sleepState != SleepState::Free || b.sleepState != SleepState::Free))
        return true;
    if (burstLength >= BurstTracker::collapseLength && (!isElastic || closingSpeed <= minCollisionSpeed))
        return true;
    // Sliding round the other ball at speed v needs the centripetal acceleration v²/d, which takes that much off the
    // pressure.
    const MetresPerSecond sliding = cross(a.velocity - b.velocity, pair.normal);
    const double pressing = dot(a.acceleration - b.acceleration, pair.normal) - sliding * sliding / pair.distance;
    return m_tolerances.isTooBriefHop(partingSpeed, pressing, isElastic && world.settings.dampingRate == 0);
}

void ExactMethod::includeInIsland(World& world, Index ball)
{
    m_islands.include(world, ball);
    // The other impacts of this instant come first, so that islands which form together are ticked together.
    if (m_nextTick == never)
        m_nextTick = world.time + simultaneousDelay;
}

/// Impacts are coming so fast that time has all but stopped. Elastic balls get a little room to rattle in, which keeps
/// their energy. Inelastic balls would lose that energy at once anyway, so the contact solver stops them.
void ExactMethod::breakJam(World& world)
{
    if (!loosenElasticJam(world)) {
        const BurstTracker::JammedBalls jammed = m_bursts.declareJam(world, m_tolerances);
        for (const Index ball : jammed.balls)
            m_islands.includeJammed(world, ball, jammed.jam);
        m_nextTick = world.time;
    }
    m_bursts.restart(world);
}

/// False if the balls are not elastic, or have been given room before.
bool ExactMethod::loosenElasticJam(const World& world)
{
    if (world.settings.restitution < 1 || m_tolerances.reachShare < 1)
        return false;
    m_tolerances.reachShare = loosenedReach;
    m_predictor.repredictAll(context(world));
    return true;
}

void ExactMethod::readBalls(const World& world, std::vector<BallState>& balls) const
{
    balls.resize(world.disks.size());
    std::ranges::transform(world.disks, balls.begin(),
                           [&world](const Disk& disk) { return disk.at(world.time).state(); });
}

bool ExactMethod::isAtRest(const World& world) const
{
    return !m_islands.anyAwake() && std::ranges::all_of(world.disks, isStill);
}

void ExactMethod::inspect(const World& world, Index index, CardValues& values) const
{
    const Disk& disk = world.disks[index];
    values.setPlace("x0", disk.position);
    values.setVector("v0", disk.velocity);
    values.setVector("a", disk.acceleration);
    values.setNumber("t", world.time - disk.stateTime, everydaySize);
}

} // namespace carom::disks
