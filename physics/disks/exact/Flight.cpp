#include "physics/disks/exact/Flight.h"

#include "physics/disks/exact/Timing.h"

namespace carom::disks {

namespace {

/// So many disks stay in the nearest cache from one stage to the next.
constexpr Index swarmBatch = 32;

} // namespace

// One disk's stages wait on each other. Taken stage by stage, the processor can work on several disks at once.
bool launchSwarm(World& world, Seconds heldFor, std::vector<Index>& nearWalls)
{
    for (Index first = 0; first < world.count(); first += swarmBatch) {
        const std::span<Disk> batch =
            std::span(world.disks).subspan(first, std::min(swarmBatch, world.count() - first));
        world.carry(batch);
        for (Disk& disk : batch)
            disk.pull = world.pullAt(midwayOf(disk, heldFor));
        for (Disk& disk : batch)
            disk.acceleration = unsupportedAcceleration(world, disk, heldFor);
        Index ball = first;
        for (Disk& disk : batch) {
            restrain(world, disk);
            if (!staysInside(world.boundsOf(disk), disk.position, disk.velocity, disk.acceleration, heldFor))
                nearWalls.push_back(ball);
            ++ball;
        }
    }
    return !std::ranges::all_of(world.disks, isStill);
}

} // namespace carom::disks
