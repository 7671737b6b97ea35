#include "physics/disks/EulerMethod.h"

#include "physics/core/Assertion.h"
#include "physics/disks/Grid.h"
#include "physics/disks/Scratch.h"

namespace carom::disks {

namespace {

/// In steps. Three steps of 0.1 s are due at 0.3 s, whichever way the product rounds.
constexpr double stepRounding = 1e-6;
/// A long step makes a stiff spring unstable. The growth is there to be studied, but is capped so that it stays finite.
constexpr MetresPerSecond runawaySpeed = 1e9;
constexpr WorkBudget disksPerWorkUnit = 40;
constexpr WorkBudget searchesPerWorkUnit = 8;

void reflectOffWalls(World& world, Disk& disk, ImpactResolver& resolver)
{
    const Bounds bounds = world.boundsOf(disk);
    if (bounds.clears(disk.position))
        return;
    for (const Side side : allSides) {
        if (bounds.gap(disk.position, side) < 0) {
            const ContactPair pair = ContactPair::withWall(disk, side, world);
            disk.position = bounds.onto(disk.position, side);
            resolver.collide(pair);
        }
    }
}

/// The first disk after `previous` in the list that overlaps disk `index`, or the number of disks.
Index nextOverlapping(const World& world, Grid& grid, Index index, Index previous)
{
    const Disk& disk = world.disks[index];
    Index first = world.count();
    for (const Index other : grid.neighbours(index)) {
        const Vec2 offset = world.disks[other].position - disk.position;
        const Metres reach = disk.radius + world.disks[other].radius;
        if (dot(offset, offset) < reach * reach && other > previous)
            first = std::min(first, other);
    }
    return first;
}

/// Gives the same result as the loop over all pairs i < j; the grid only skips those that do not overlap.
WorkBudget separatePairs(World& world, ImpactResolver& resolver)
{
    Grid grid(world.circles(), world.settings);
    const auto push = [&](Index index, Vec2 shift) {
        Vec2& position = world.disks[index].position;
        position += shift;
        // A push may leave a ball in a wall until the next step, but never behind it.
        if (world.settings.walls)
            position = Bounds{{}, world.settings.box}.clamp(position);
        grid.moveTo(index, position);
    };

    WorkBudget searches = world.count();
    for (Index i = 0; i < world.count(); ++i) {
        for (Index j = nextOverlapping(world, grid, i, i); j < world.count(); j = nextOverlapping(world, grid, i, j)) {
            const ContactPair pair = ContactPair::between(world.disks[i], world.disks[j]);
            resolver.collide(pair);
            push(i, -0.5 * pair.overlap() * pair.normal);
            push(j, 0.5 * pair.overlap() * pair.normal);
            ++searches;
        }
    }
    return searches / searchesPerWorkUnit;
}

} // namespace

std::size_t EulerMethod::memoryBytes() const
{
    return sizeof(*this) + bytesOf(m_lastUpdates);
}

void EulerMethod::restart(World& world)
{
    CAROM_ASSERT(world.settings.timeStep > 0);
    const Seconds timeStep = world.settings.timeStep;
    if (m_stepsPerSecond != 1 / timeStep) {
        // The new steps are counted from the last step and not from now, or dragging the slider would put them off for
        // ever.
        const Seconds lastStep = m_stepsPerSecond > 0 ? timeOfStep(m_stepsDone) : world.time;
        m_origin = lastStep + timeStep > world.time ? lastStep : world.time;
        m_stepsDone = 0;
        m_stepsPerSecond = 1 / timeStep;
    }
    m_keptSpeed = std::exp(-world.settings.dampingRate * timeStep);
    m_lastUpdates.clear();
    for (Disk& disk : world.disks)
        disk.placeAt(disk.position);
    m_isAtRest = false;
}

void EulerMethod::followPointer(World&)
{
    m_isAtRest = false;
}

std::int64_t EulerMethod::stepsDueBy(Seconds time) const
{
    constexpr double maxSteps = 1e18;
    return static_cast<std::int64_t>(std::min((time - m_origin) * m_stepsPerSecond + stepRounding, maxSteps));
}

Engine::Outcome EulerMethod::advance(World& world, Seconds until, WorkBudget budget, EventListener* listener)
{
    CAROM_ASSERT(until >= world.time);
    CAROM_ASSERT(m_stepsPerSecond == 1 / world.settings.timeStep);
    ImpactResolver resolver(world, listener, {.bounce = world.settings.bounce, .reportsOverlap = true});
    const std::int64_t stepsDue = stepsDueBy(until);
    while (m_stepsDone < stepsDue && !m_isAtRest) {
        world.time = timeOfStep(++m_stepsDone);
        budget -= step(world, resolver);
        world.time = std::min(world.time, until);
        if (resolver.isStopRequested())
            return Engine::Outcome::Stopped;
        if (budget <= 0 && m_stepsDone < stepsDue)
            return Engine::Outcome::OutOfWork;
    }
    m_stepsDone = std::max(m_stepsDone, stepsDue);
    world.time = until;
    return Engine::Outcome::Arrived;
}

EulerMethod::Update EulerMethod::updateOf(const World& world, Disk& disk) const
{
    const Seconds timeStep = world.settings.timeStep;
    disk.pull = world.pullAt(disk.position);
    disk.acceleration = world.externalAcceleration(disk, disk.position);
    Vec2 velocity = m_keptSpeed * (disk.velocity + timeStep * disk.acceleration);
    if (world.isDampedOut(velocity, disk.acceleration))
        velocity = {};
    else if (dot(velocity, velocity) > runawaySpeed * runawaySpeed)
        velocity = runawaySpeed * unit(velocity);
    return {disk.position, disk.velocity, disk.position + timeStep * velocity, velocity};
}

WorkBudget EulerMethod::step(World& world, ImpactResolver& resolver)
{
    m_lastUpdates.resize(world.disks.size());
    for (Index index = 0; index < world.count(); ++index) {
        Disk& disk = world.disks[index];
        const Update& update = m_lastUpdates[index] = updateOf(world, disk);
        const Vec2 undamped = disk.velocity + world.settings.timeStep * disk.acceleration;
        world.totals.dissipated += 0.5 * disk.mass * (1 - m_keptSpeed * m_keptSpeed) * dot(undamped, undamped);
        world.totals.work += disk.mass * dot(disk.pull, update.newPosition - update.oldPosition);
        disk.velocity = update.newVelocity;
        disk.position = update.newPosition;
        if (world.settings.walls)
            reflectOffWalls(world, disk, resolver);
    }
    const WorkBudget pairWork = world.settings.scene.ballsCollide ? separatePairs(world, resolver) : 0;
    checkForRest(world);
    return 1 + world.count() / disksPerWorkUnit + pairWork;
}

/// The world is at rest once a step has changed nothing, because every later step would be the same.
void EulerMethod::checkForRest(const World& world)
{
    m_isAtRest = std::ranges::equal(m_lastUpdates, world.disks, [](const Update& update, const Disk& disk) {
        return update.oldVelocity == Vec2{} && update.newVelocity == Vec2{} && update.oldPosition == disk.position;
    });
}

void EulerMethod::advanceToNow(World& world) const
{
    for (Disk& disk : world.disks)
        disk.stateTime = world.time;
}

void EulerMethod::readBalls(const World& world, std::vector<BallState>& balls) const
{
    balls.resize(world.disks.size());
    std::ranges::transform(world.disks, balls.begin(), &Disk::state);
}

void EulerMethod::inspect(const World& world, Index index, CardValues& values) const
{
    // Until there has been a step, the card shows the one to come.
    Disk disk = world.disks[index];
    const Update update = m_lastUpdates.empty() ? updateOf(world, disk) : m_lastUpdates[index];
    values.setPlace("x_prev", update.oldPosition);
    values.setVector("v_prev", update.oldVelocity);
    values.setPlace("x_step", update.newPosition);
    values.setVector("v_step", update.newVelocity);
    values.setVector("a", disk.acceleration);
    values.setNumber("dt", world.settings.timeStep, everydaySize);
}

} // namespace carom::disks
