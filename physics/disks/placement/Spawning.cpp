#include "physics/disks/placement/Spawning.h"

#include "physics/disks/placement/Depenetration.h"
#include "physics/disks/placement/Lattice.h"
#include "physics/disks/placement/PackingEstimate.h"

#include <numeric>

namespace carom::disks {

namespace {

constexpr MetresPerSecond maxSpawnSpeed = 3;
/// The share of the box's width and height that evenly spaced balls take up.
constexpr double evenLayoutShare = 0.9;

/// A random choice of sites, in random order, so that removing the newest balls thins the crowd evenly.
void scatterOnLattice(World& world)
{
    const Lattice lattice = Lattice::widestFor(world.settings.box, world.disks.size());
    std::vector<Vec2> sites = lattice.sites();
    for (std::size_t index = 0; index < world.disks.size(); ++index) {
        Disk& disk = world.disks[index];
        std::swap(sites[index], sites[index + world.random.below(sites.size() - index)]);
        const Metres slack = lattice.spacing() / 2 - (world.settings.scene.ballsCollide ? disk.radius : 0);
        disk.placeAt(sites[index] + randomWithin(std::max(0.0, slack), world.random));
    }
}

void scatterOnTrack(World& world)
{
    const double count = world.count();
    const bool isEven = world.settings.scene.spawnsEvenly;
    const Metres slack = (world.settings.box.x - PackingEstimate(world).width()) / count;
    Metres edge = 0;
    for (Disk& disk : world.disks) {
        disk.placeAt({edge + disk.radius + slack * (isEven ? 0.5 : world.random.uniform()), world.settings.box.y / 2});
        edge += 2 * disk.radius + slack;
    }
}

/// Rows of a square lattice; a last row that is not full is centred.
void placeOnSquareLattice(World& world)
{
    const Vec2 box = world.settings.box;
    const Index count = world.count();
    const Index columns = std::clamp(static_cast<Index>(std::lround(std::sqrt(count * box.x / box.y))), 1, count);
    const Index rows = (count + columns - 1) / columns;
    for (Index index = 0; index < count; ++index) {
        const Index row = index / columns;
        const Index inRow = std::min(columns, count - row * columns);
        const Vec2 fromMiddle = {(index % columns - (inRow - 1) / 2.0) / columns, (row - (rows - 1) / 2.0) / rows};
        world.disks[index].placeAt(box / 2 + evenLayoutShare * Vec2{box.x * fromMiddle.x, box.y * fromMiddle.y});
    }
}

/// Roberts's R2 low-discrepancy sequence, which keeps the balls evenly spread however many are added.
Vec2 evenPlace(Vec2 box, Index index)
{
    constexpr double plasticNumber = 1.324717957244746;
    const auto along = [index](Metres side, double stride) {
        const double turns = 0.5 + index * stride;
        return side * (0.5 + evenLayoutShare * (turns - std::floor(turns) - 0.5));
    };
    return {along(box.x, 1 / plasticNumber), along(box.y, 1 / (plasticNumber * plasticNumber))};
}

void assignHomes(World& world, Index first)
{
    for (Disk& disk : std::span(world.disks).subspan(first)) {
        if (!disk.hasOwnHome)
            disk.home = disk.position;
    }
}

} // namespace

Disk& addStandardDisk(World& world, const std::string& id)
{
    Disk disk;
    disk.key = world.roster.enrol(id);
    disk.stateTime = world.time;
    fitToSettings(disk, world);
    world.nextKey = disk.key + 1;
    world.disks.push_back(disk);
    return world.disks.back();
}

std::size_t countThatMayFit(const World& world, std::size_t wanted)
{
    PackingEstimate packing(world);
    std::size_t count = world.disks.size();
    for (BallKey key = world.nextKey; count < wanted; ++key, ++count) {
        packing.add(standardRadius(world.settings, world.seed, key));
        if (!packing.mayFit(world.settings))
            break;
    }
    return std::min(count, wanted);
}

bool scatter(World& world)
{
    if (world.disks.empty())
        return true;
    if (world.settings.track)
        scatterOnTrack(world);
    else if (world.settings.scene.spawnsEvenly)
        placeOnSquareLattice(world);
    else
        scatterOnLattice(world);
    const DiskSettings& settings = world.settings;
    const bool isWellPlaced =
        settings.scene.ballsCollide && !settings.track && PackingEstimate(world).fitsLattice(settings.box);
    const bool fits = isWellPlaced || resolveOverlaps(world);
    assignHomes(world, 0);
    return fits;
}

void randomiseVelocities(World& world, Index first)
{
    for (Disk& disk : std::span(world.disks).subspan(first)) {
        disk.velocity = randomWithin(maxSpawnSpeed, world.random);
        if (world.settings.track)
            disk.velocity.y = 0;
    }
}

bool changeCount(World& world, std::size_t count)
{
    if (count <= world.disks.size()) {
        for (const Disk& disk : std::span(world.disks).subspan(count))
            world.roster.retire(disk.key);
        world.disks.resize(count);
        return true;
    }
    if (countThatMayFit(world, count) < count)
        return false;

    const Index first = world.count();
    std::vector<Index> newBalls(count - world.disks.size());
    std::iota(newBalls.begin(), newBalls.end(), first);
    world.disks.reserve(count);
    while (world.disks.size() < count)
        addStandardDisk(world);
    if (world.settings.scene.spawnsEvenly) {
        for (const Index index : newBalls)
            world.disks[index].position = evenPlace(world.settings.box, index);
    } else {
        findFreePlaces(world, newBalls);
    }
    if (!world.settings.scene.spawnsAtRest)
        randomiseVelocities(world, first);
    const bool fits = resolveOverlaps(world);
    assignHomes(world, first);
    return fits;
}

} // namespace carom::disks
