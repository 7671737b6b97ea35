#include "physics/disks/exact/ExactMethod.h"

#include "physics/core/SceneLimits.h"
#include "physics/disks/exact/Flight.h"

namespace carom::disks {

namespace {

/// In radii. A flight shorter than this does not end a streak.
constexpr double shortFlight = 1e-3;
/// So many slow impacts in a streak are a collapse, which would go on for ever. A blow that runs down a row takes
/// fewer.
constexpr std::int32_t collapseLength = 32;
/// Gives each pair in an elastic jam a gap of a few short flights.
constexpr double loosenedReach = 1 - 2 * shortFlight;
/// In ticks. A jam that comes so soon after another is taken for the same one.
constexpr double jamMoment = 0.02;
/// A jam that is called so many times is stubborn.
constexpr std::int32_t stubbornLength = 3;

} // namespace

std::size_t ExactMethod::memoryBytes() const
{
    return sizeof(*this) + m_forecaster.memoryBytes() + m_piles.memoryBytes() + m_cluster.memoryBytes()
           + m_history.memoryBytes() + bytesOf(m_streaks);
}

void ExactMethod::restart(World& world)
{
    m_streaks.assign(world.rules.ballsCollide ? world.disks.size() : 0, {});
    m_history.restart(world);
    m_forecaster.reset(world);
    takeUpForces(world, Scales(world));
}

void ExactMethod::followPointer(World& world)
{
    Scales scales = m_scales;
    scales.fitToForces(world);
    // Damping is booked by the tick's length, so flights must be booked before that changes.
    if (scales.tick != m_scales.tick)
        world.carryAll();
    takeUpForces(world, scales);
}

void ExactMethod::takeUpForces(World& world, const Scales& scales)
{
    m_scales = scales;
    const double decay = world.rules.dampingRate * m_scales.tick;
    world.dampedShare = decay > 0 ? -std::expm1(-decay) / decay : 1;
    world.dampingPerAcceleration = 1 - 1 / world.dampedShare;
    m_piles.restart(world);
    tick(world, true);
}

Engine::Outcome ExactMethod::advance(World& world, Seconds until, WorkBudget budget, EventListener* listener)
{
    Collider collider(world, listener);
    const Effort effortBefore = effort();
    for (bool isFirst = true;; isFirst = false) {
        const auto [turnTime, ball] = m_forecaster.nextTurn();
        const Seconds due = m_cluster.isActive() ? world.time : std::min(m_nextTick, turnTime);
        if (due > until || due == never)
            break;
        if (!isFirst && (effort() - effortBefore) / effortPerWorkUnit >= budget)
            return Engine::Outcome::OutOfWork;

        world.time = due;
        if (m_cluster.isActive())
            stepCluster(world, collider);
        else if (due == m_nextTick)
            tick(world, world.hasVaryingForces());
        else if (m_forecaster.takeTurn(outlook(world), ball))
            meet(world, ball, collider);
        if (m_forecaster.wantsReset() && !m_cluster.isActive()) {
            m_forecaster.reset(world);
            m_forecaster.renewAll(outlook(world));
        }
        if (collider.wasToldToStop())
            return Engine::Outcome::Stopped;
    }
    world.time = until;
    return Engine::Outcome::Arrived;
}

void ExactMethod::tick(World& world, bool forAllBalls)
{
    if (!world.rules.ballsCollide && world.hasVaryingForces()) {
        tickSwarm(world);
        return;
    }
    Piles::Round round = m_piles.tick(world, m_scales, m_forecaster.grid());
    bool anyMoves = false;
    const auto renew = [&](Disk& disk) {
        if (disk.phase == Phase::Asleep)
            return;
        world.carry(disk);
        launch(world, disk, m_scales.tick);
        anyMoves = anyMoves || !isStill(disk);
    };
    if (forAllBalls) {
        std::ranges::for_each(world.disks, renew);
    } else {
        for (const Index ball : round.members)
            renew(world.disks[ball]);
    }

    scheduleTick(world, m_piles.anyAwake() || (anyMoves && world.hasVaryingForces()));
    if (forAllBalls) {
        m_forecaster.renewAll(outlook(world));
    } else {
        round.members.insert(round.members.end(), round.bystanders.begin(), round.bystanders.end());
        m_forecaster.renewPiles(outlook(world), round.members);
    }
}

void ExactMethod::tickSwarm(World& world)
{
    std::vector<Index> nearWalls;
    scheduleTick(world, launchSwarm(world, m_scales.tick, nearWalls));
    m_forecaster.renewOnly(outlook(world), nearWalls);
}

void ExactMethod::scheduleTick(World& world, bool isNeeded)
{
    world.forcesHeldUntil = world.time + m_scales.tick;
    m_nextTick = isNeeded ? world.forcesHeldUntil : never;
}

void ExactMethod::relaunch(World& world, Disk& disk) const
{
    launch(world, disk, std::min(m_nextTick - world.time, m_scales.tick));
}

void ExactMethod::meet(World& world, Index ball, Collider& collider)
{
    const Partner partner = m_forecaster.partnerOf(ball);
    if (mayInvolveOthers(world, ball, partner)
        && m_cluster.gather(world, m_scales, m_forecaster.grid(), m_piles, ball, partner))
        return;
    if (isWall(partner))
        meetWall(world, ball, sideOf(partner), collider);
    else
        meetBall(world, std::min(ball, partner), std::max(ball, partner), collider);
}

/// Spares nearly every impact in a gas the search for a cluster: it is alone if no other is due now or has just been.
bool ExactMethod::mayInvolveOthers(const World& world, Index ball, Partner partner) const
{
    if (!world.rules.ballsCollide)
        return false;
    const Index other = isWall(partner) ? ball : partner;
    if (m_piles.isInLargePile(world, ball) || m_piles.isInLargePile(world, other))
        return false;
    const Seconds lastImpact = std::max(m_streaks[ball].lastImpact, m_streaks[other].lastImpact);
    return world.time - lastImpact <= simultaneousDelay || m_forecaster.mayBeSimultaneous(ball);
}

void ExactMethod::stepCluster(World& world, Collider& collider)
{
    const ImpactCluster::Context context = {world, m_scales, collider, m_history};
    const ImpactCluster::Status status = m_cluster.step(context);
    if (status == ImpactCluster::Status::Running)
        return;
    if (status == ImpactCluster::Status::Jammed && !loosenElasticJam(world))
        m_cluster.collapse(context);
    finishCluster(world);
}

/// Does for every pair that has acted what follows a lone impact. Whether a pair comes to rest is decided before any
/// ball joins a pile, so that it does not depend on the order of the pairs.
void ExactMethod::finishCluster(World& world)
{
    std::vector<Index> awake;
    std::vector<Index> joiningPile;
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        for (const Partner ball : {link.ball, link.partner}) {
            if (link.hasActed && !isWall(ball) && world.disks[ball].phase != Phase::Free)
                includeInPile(world, ball);
        }
    }
    for (const Index ball : m_cluster.balls()) {
        if (world.disks[ball].phase != Phase::Asleep) {
            relaunch(world, world.disks[ball]);
            awake.push_back(ball);
        }
    }
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        Disk& disk = world.disks[link.ball];
        if (link.hasActed && isWall(link.partner)
            && staysOnWall(world, Meeting::withWall(disk, sideOf(link.partner), world))) {
            stopOnWall(world, disk, sideOf(link.partner));
            relaunch(world, disk);
        }
    }
    std::int32_t streak = 0;
    for (const Index ball : awake)
        streak = std::max(streak, extendStreak(world, ball, 0));
    for (const ImpactCluster::Link& link : m_cluster.links()) {
        if (link.hasActed && !isWall(link.partner)
            && comeToRest(world, Meeting::between(world.disks[link.ball], world.disks[link.partner]),
                          link.firstClosingSpeed, streak))
            joiningPile.insert(joiningPile.end(), {link.ball, link.partner});
    }
    for (const Index ball : joiningPile)
        includeInPile(world, ball);
    m_forecaster.renew(outlook(world), awake);
    m_cluster.clear();
    if (streak > collapseLength && streak >= m_scales.jamLength(world.rules.restitution))
        breakJam(world);
}

void ExactMethod::meetWall(World& world, Index ball, Side side, Collider& collider)
{
    Disk& disk = world.disks[ball];
    world.carry(disk);
    Meeting meeting = Meeting::withWall(disk, side, world);
    meeting.isResting = disk.phase != Phase::Free && m_piles.areResting(ball, wallAt(side));
    const MetresPerSecond closingSpeed = meeting.closingSpeed();
    const bool isSlowInPile = meeting.isResting && closingSpeed <= m_scales.slowSpeed(disk.radius);
    meeting.isRepeat = !meeting.isResting && closingSpeed > slowestCollision
                       && m_history.recordImpact(world, ball, wallAt(side), closingSpeed);
    if (!isSlowInPile)
        collider.collide(meeting);
    if (isSlowInPile || staysOnWall(world, meeting))
        stopOnWall(world, disk, side);
    relaunch(world, disk);
    m_forecaster.renew(outlook(world), std::array{ball});
}

/// Whether a ball that has just hit a wall has no room to leave it, or would hop too briefly to be worth following.
bool ExactMethod::staysOnWall(const World& world, const Meeting& meeting) const
{
    const Bounds bounds = world.boundsOf(*meeting.a);
    const bool isWedged = std::abs(dot(bounds.high - bounds.low, meeting.normal)) <= limits::overlap;
    const bool isLossless = world.rules.wallRestitution == 1 && world.rules.dampingRate == 0;
    const double pressing = dot(meeting.a->acceleration, meeting.normal);
    return isWedged || m_scales.isTooBriefHop(-meeting.closingSpeed(), pressing, isLossless);
}

void ExactMethod::stopOnWall(World& world, Disk& disk, Side side) const
{
    const Vec2 normal = outwardNormal(side);
    world.absorb(disk, disk.velocity - dot(disk.velocity, normal) * normal);
    disk.position = world.boundsOf(disk).onto(disk.position, side);
}

void ExactMethod::meetBall(World& world, Index first, Index second, Collider& collider)
{
    prefetch(&m_streaks[first]);
    prefetch(&m_streaks[second]);
    Disk& a = world.disks[first];
    Disk& b = world.disks[second];
    world.carry(a);
    world.carry(b);
    Meeting meeting = Meeting::between(a, b);
    meeting.isResting = a.phase != Phase::Free && b.phase != Phase::Free && m_piles.areResting(first, second);
    const MetresPerSecond closingSpeed = meeting.closingSpeed();
    meeting.isRepeat = !meeting.isResting && closingSpeed > slowestCollision
                       && m_history.recordImpact(world, first, second, closingSpeed);
    collider.collide(meeting);
    relaunch(world, a);
    relaunch(world, b);

    const std::int32_t streak =
        std::max(extendStreak(world, first, closingSpeed), extendStreak(world, second, closingSpeed));
    const bool rest = comeToRest(world, meeting, closingSpeed, streak);
    for (const Index ball : {first, second}) {
        if (rest || world.disks[ball].phase != Phase::Free)
            includeInPile(world, ball);
    }
    m_forecaster.renew(outlook(world), std::array{first, second});
    if (streak > collapseLength && streak >= m_scales.jamLength(world.rules.restitution))
        breakJam(world);
}

std::int32_t ExactMethod::extendStreak(const World& world, Index ball, MetresPerSecond closingSpeed)
{
    Streak& streak = m_streaks[ball];
    const Metres radius = world.disks[ball].radius;
    const Seconds pause = world.time - streak.lastImpact;
    const bool goesOn =
        pause < m_scales.tick && pause * std::max(closingSpeed, m_scales.slowSpeed(radius)) < shortFlight * radius;
    streak = {world.time, goesOn ? streak.length + 1 : 1};
    return streak.length;
}

/// Whether two balls that have just met would go on meeting without end, and are better taken as resting.
bool ExactMethod::comeToRest(const World& world, const Meeting& meeting, MetresPerSecond closingSpeed,
                             std::int32_t streak) const
{
    const Disk& a = *meeting.a;
    const Disk& b = *meeting.b;
    const MetresPerSecond partingSpeed = -meeting.closingSpeed();
    if (partingSpeed > m_scales.slowSpeed(std::min(a.radius, b.radius)))
        return false;

    const bool isElastic = world.rules.restitution == 1;
    if (!isElastic && (a.phase != Phase::Free || b.phase != Phase::Free))
        return true;
    if (streak >= collapseLength && (!isElastic || closingSpeed <= slowestCollision))
        return true;
    // Sliding over a ball carries the other away from it.
    const MetresPerSecond sliding = cross(a.velocity - b.velocity, meeting.normal);
    const double pressing = dot(a.acceleration - b.acceleration, meeting.normal) - sliding * sliding / meeting.distance;
    return m_scales.isTooBriefHop(partingSpeed, pressing, isElastic && world.rules.dampingRate == 0);
}

void ExactMethod::includeInPile(World& world, Index ball)
{
    m_piles.include(world, ball);
    // The other impacts of this instant come first, so that piles which form together are ticked together.
    if (m_nextTick == never)
        m_nextTick = world.time + simultaneousDelay;
}

/// Impacts are coming so fast that time has all but stopped. Elastic balls get a little room to rattle in, which
/// keeps their energy. Others would lose it at once anyway, so the solver stops them.
void ExactMethod::breakJam(World& world)
{
    if (!loosenElasticJam(world)) {
        includeJam(world);
        m_nextTick = world.time;
    }
    std::ranges::fill(m_streaks, Streak{});
}

/// False if the balls are not elastic, or have been given room before.
bool ExactMethod::loosenElasticJam(const World& world)
{
    if (world.rules.restitution < 1 || m_scales.reachShare < 1)
        return false;
    m_scales.reachShare = loosenedReach;
    m_forecaster.renewAll(outlook(world));
    return true;
}

void ExactMethod::includeJam(World& world)
{
    const Seconds moment = jamMoment * m_scales.tick;
    m_jams = {world.time, world.time - m_jams.lastImpact < moment ? m_jams.length + 1 : 1};
    const Jam jam = m_jams.length < stubbornLength ? Jam::Fresh : Jam::Stubborn;
    for (Index ball = 0; ball < world.count(); ++ball) {
        const Streak& streak = m_streaks[ball];
        const Seconds pause = world.time - streak.lastImpact;
        const bool rattles = streak.length >= collapseLength && pause < m_scales.tick;
        // The heavy ball that drives a stubborn jam may be hit only a few times.
        const bool drives = jam == Jam::Stubborn && streak.length > 0 && pause < moment;
        if (rattles || drives)
            m_piles.includeJammed(world, ball, jam);
    }
}

bool ExactMethod::isAtRest(const World& world) const
{
    return !m_piles.anyAwake() && std::ranges::all_of(world.disks, isStill);
}

void ExactMethod::inspect(const World& world, Index index, Readings& readings) const
{
    const Disk& disk = world.disks[index];
    addReading(readings, "x0", disk.position);
    addReading(readings, "v0", disk.velocity);
    addReading(readings, "a", disk.acceleration);
    readings["t"] = world.flightTime(disk);
}

} // namespace carom::disks
