#include "physics/disks/EulerMethod.h"

#include "physics/disks/Grid.h"
#include "physics/disks/Scratch.h"

namespace carom::disks {

namespace {

/// In steps. Three steps of 0.1 s are due at 0.3 s, whichever way the product rounds.
constexpr double stepRounding = 1e-6;
/// A long step makes a stiff spring blow up. The error is there to be seen, but it must stay a number.
constexpr MetresPerSecond runawaySpeed = 1e9;
constexpr WorkBudget disksPerWorkUnit = 40;
constexpr WorkBudget searchesPerWorkUnit = 8;

void reflectOffWalls(World& world, Disk& disk, Collider& collider)
{
    const Bounds bounds = world.boundsOf(disk);
    if (bounds.clears(disk.position))
        return;
    for (const Side side : allSides) {
        if (bounds.gap(disk.position, side) < 0) {
            const Meeting meeting = Meeting::withWall(disk, side, world);
            disk.position = bounds.onto(disk.position, side);
            collider.collide(meeting);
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
WorkBudget separatePairs(World& world, Collider& collider)
{
    Grid grid(world.circles(), world.rules);
    const auto push = [&](Index index, Vec2 shift) {
        Vec2& position = world.disks[index].position;
        position += shift;
        // A push may leave a ball in a wall until the next step, but never behind it.
        if (world.rules.walls)
            position = Bounds{{}, world.rules.box}.clamp(position);
        grid.moveTo(index, position);
    };

    WorkBudget searches = world.count();
    for (Index i = 0; i < world.count(); ++i) {
        for (Index j = nextOverlapping(world, grid, i, i); j < world.count(); j = nextOverlapping(world, grid, i, j)) {
            const Meeting meeting = Meeting::between(world.disks[i], world.disks[j]);
            collider.collide(meeting);
            push(i, -0.5 * meeting.overlap() * meeting.normal);
            push(j, 0.5 * meeting.overlap() * meeting.normal);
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
    const Seconds timeStep = world.rules.timeStep;
    if (m_stepsPerSecond != 1 / timeStep) {
        // Counting on from the last step keeps the steps coming while the slider is dragged.
        const Seconds lastStep = m_stepsPerSecond > 0 ? timeOfStep(m_stepsDone) : world.time;
        m_origin = lastStep + timeStep > world.time ? lastStep : world.time;
        m_stepsDone = 0;
        m_stepsPerSecond = 1 / timeStep;
    }
    m_keptSpeed = std::exp(-world.rules.dampingRate * timeStep);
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
    constexpr double mostSteps = 1e18;
    return static_cast<std::int64_t>(std::min((time - m_origin) * m_stepsPerSecond + stepRounding, mostSteps));
}

Engine::Outcome EulerMethod::advance(World& world, Seconds until, WorkBudget budget, EventListener* listener)
{
    Collider collider(world, listener);
    const std::int64_t stepsDue = stepsDueBy(until);
    while (m_stepsDone < stepsDue && !m_isAtRest) {
        world.time = timeOfStep(++m_stepsDone);
        budget -= step(world, collider);
        world.time = std::min(world.time, until);
        if (collider.wasToldToStop())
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
    const Seconds timeStep = world.rules.timeStep;
    disk.pull = world.pullAt(disk.position);
    disk.acceleration = world.driveAt(disk, disk.position);
    Vec2 velocity = m_keptSpeed * (disk.velocity + timeStep * disk.acceleration);
    if (world.isDampedOut(velocity, disk.acceleration))
        velocity = {};
    else if (dot(velocity, velocity) > runawaySpeed * runawaySpeed)
        velocity = runawaySpeed * unit(velocity);
    return {disk.position, disk.velocity, disk.position + timeStep * velocity, velocity};
}

WorkBudget EulerMethod::step(World& world, Collider& collider)
{
    m_lastUpdates.resize(world.disks.size());
    for (Index index = 0; index < world.count(); ++index) {
        Disk& disk = world.disks[index];
        const Update& update = m_lastUpdates[index] = updateOf(world, disk);
        const Vec2 undamped = disk.velocity + world.rules.timeStep * disk.acceleration;
        world.accounts.dissipated += 0.5 * disk.mass * (1 - m_keptSpeed * m_keptSpeed) * dot(undamped, undamped);
        world.accounts.work += disk.mass * dot(disk.pull, update.newPosition - update.oldPosition);
        disk.velocity = update.newVelocity;
        disk.position = update.newPosition;
        if (world.rules.walls)
            reflectOffWalls(world, disk, collider);
    }
    const WorkBudget pairWork = world.rules.ballsCollide ? separatePairs(world, collider) : 0;
    checkForRest(world);
    return 1 + world.count() / disksPerWorkUnit + pairWork;
}

/// A step that moved nothing will be followed by others just like it.
void EulerMethod::checkForRest(const World& world)
{
    m_isAtRest = std::ranges::equal(m_lastUpdates, world.disks, [](const Update& update, const Disk& disk) {
        return update.oldVelocity == Vec2{} && update.newVelocity == Vec2{} && update.oldPosition == disk.position;
    });
}

void EulerMethod::inspect(const World& world, Index index, Readings& readings) const
{
    // Until there has been a step, the card shows the one to come.
    Disk disk = world.disks[index];
    const Update update = m_lastUpdates.empty() ? updateOf(world, disk) : m_lastUpdates[index];
    addReading(readings, "x_prev", update.oldPosition);
    addReading(readings, "v_prev", update.oldVelocity);
    addReading(readings, "x_step", update.newPosition);
    addReading(readings, "v_step", update.newVelocity);
    addReading(readings, "a", disk.acceleration);
    readings["dt"] = world.rules.timeStep;
}

} // namespace carom::disks
