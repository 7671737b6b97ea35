#include "physics/disks/exact/Integrator.h"

#include "physics/disks/exact/TimeOfImpact.h"

namespace carom::disks {

namespace {

/// So many disks stay in the nearest cache from one stage to the next.
constexpr Index disksPerBatch = 32;

} // namespace

void Integrator::setTick(const World& world, Seconds tick)
{
    const double decay = world.settings.dampingRate * tick;
    m_dampedShare = decay > 0 ? -std::expm1(-decay) / decay : 1;
    m_dampingPerAcceleration = 1 - 1 / m_dampedShare;
}

void Integrator::advanceToNow(World& world, std::span<Disk> disks) const
{
    // Local sums can stay in registers, whereas the world's might alias the disks.
    Ledger sums = world.totals;
    for (Disk& disk : disks)
        advanceToNow(world, disk, sums);
    world.totals = sums;
}

Ledger Integrator::ledger(const World& world) const
{
    Ledger sums = world.totals;
    for (Disk disk : world.disks) {
        integrate(world, disk, sums);
        world.addToLedger(disk, sums);
    }
    return sums;
}

// One disk's stages wait on each other. Taken stage by stage, the processor can work on several disks at once.
bool Integrator::stepNonColliding(World& world, Seconds heldFor, std::vector<Index>& nearWalls) const
{
    for (Index first = 0; first < world.count(); first += disksPerBatch) {
        const std::span<Disk> batch =
            std::span(world.disks).subspan(first, std::min(disksPerBatch, world.count() - first));
        advanceToNow(world, batch);
        for (Disk& disk : batch)
            disk.pull = world.pullAt(midpointOf(disk, heldFor));
        for (Disk& disk : batch)
            disk.acceleration = unsupportedAcceleration(world, disk, heldFor);
        Index ball = first;
        for (Disk& disk : batch) {
            applyRestConstraints(world, disk);
            if (!staysInside(world.boundsOf(disk), disk.position, disk.velocity, disk.acceleration, heldFor))
                nearWalls.push_back(ball);
            ++ball;
        }
    }
    return !std::ranges::all_of(world.disks, isStill);
}

} // namespace carom::disks
