#include "physics/disks/layout/Spawning.h"

#include "physics/disks/layout/Crowd.h"
#include "physics/disks/layout/Lattice.h"
#include "physics/disks/layout/Room.h"

#include <numeric>

namespace carom::disks {

namespace {

constexpr MetresPerSecond fastestSpawn = 3;
/// The share of the box's width and height that a sponge takes up.
constexpr double spongeShare = 0.9;

/// A random choice of sites, in random order, so that removing the newest balls thins the crowd evenly.
void scatterOnLattice(World& world)
{
    const Lattice lattice = Lattice::widestFor(world.rules.box, world.disks.size());
    std::vector<Vec2> sites = lattice.sites();
    for (std::size_t index = 0; index < world.disks.size(); ++index) {
        Disk& disk = world.disks[index];
        std::swap(sites[index], sites[index + world.random.below(sites.size() - index)]);
        const Metres play = lattice.spacing() / 2 - (world.rules.ballsCollide ? disk.radius : 0);
        disk.placeAt(sites[index] + randomWithin(std::max(0.0, play), world.random));
    }
}

void scatterOnTrack(World& world)
{
    const double count = world.count();
    const bool isEven = world.rules.scene == SceneKind::Sponge;
    const Metres play = (world.rules.box.x - Crowd(world).width()) / count;
    Metres edge = 0;
    for (Disk& disk : world.disks) {
        disk.placeAt({edge + disk.radius + play * (isEven ? 0.5 : world.random.uniform()), world.rules.box.y / 2});
        edge += 2 * disk.radius + play;
    }
}

/// Rows of a square lattice; a last row that is not full is centred.
void layOutSponge(World& world)
{
    const Vec2 box = world.rules.box;
    const Index count = world.count();
    const Index columns = std::clamp(static_cast<Index>(std::lround(std::sqrt(count * box.x / box.y))), 1, count);
    const Index rows = (count + columns - 1) / columns;
    for (Index index = 0; index < count; ++index) {
        const Index row = index / columns;
        const Index inRow = std::min(columns, count - row * columns);
        const Vec2 fromMiddle = {(index % columns - (inRow - 1) / 2.0) / columns, (row - (rows - 1) / 2.0) / rows};
        world.disks[index].placeAt(box / 2 + spongeShare * Vec2{box.x * fromMiddle.x, box.y * fromMiddle.y});
    }
}

/// Roberts's R2 sequence, which keeps a sponge even however many balls join it.
Vec2 placeInSponge(Vec2 box, Index index)
{
    constexpr double plasticNumber = 1.324717957244746;
    const auto along = [index](Metres side, double stride) {
        const double turns = 0.5 + index * stride;
        return side * (0.5 + spongeShare * (turns - std::floor(turns) - 0.5));
    };
    return {along(box.x, 1 / plasticNumber), along(box.y, 1 / (plasticNumber * plasticNumber))};
}

void settleHomes(World& world, Index first)
{
    for (Disk& disk : std::span(world.disks).subspan(first)) {
        if (!disk.hasOwnHome)
            disk.home = disk.position;
    }
}

} // namespace

Disk& enrolDisk(World& world, const std::string& id)
{
    Disk disk;
    disk.key = world.roster.enrol(id);
    disk.since = world.time;
    fitToRules(disk, world);
    world.nextKey = disk.key + 1;
    world.disks.push_back(disk);
    return world.disks.back();
}

std::size_t countThatMayFit(const World& world, std::size_t wanted)
{
    Crowd crowd(world);
    std::size_t count = world.disks.size();
    for (BallKey key = world.nextKey; count < wanted; ++key, ++count) {
        crowd.add(standardRadius(world.rules, world.seed, key));
        if (!crowd.mayFit(world.rules))
            break;
    }
    return std::min(count, wanted);
}

bool scatter(World& world)
{
    if (world.disks.empty())
        return true;
    if (world.rules.track)
        scatterOnTrack(world);
    else if (world.rules.scene == SceneKind::Sponge)
        layOutSponge(world);
    else
        scatterOnLattice(world);
    const Rules& rules = world.rules;
    const bool isWellPlaced = rules.ballsCollide && !rules.track && Crowd(world).fitsLattice(rules.box);
    const bool fits = isWellPlaced || makeRoom(world);
    settleHomes(world, 0);
    return fits;
}

void setMoving(World& world, Index first)
{
    for (Disk& disk : std::span(world.disks).subspan(first)) {
        disk.velocity = randomWithin(fastestSpawn, world.random);
        if (world.rules.track)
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
    std::vector<Index> newcomers(count - world.disks.size());
    std::iota(newcomers.begin(), newcomers.end(), first);
    world.disks.reserve(count);
    while (world.disks.size() < count)
        enrolDisk(world);
    if (world.rules.scene == SceneKind::Sponge) {
        for (const Index index : newcomers)
            world.disks[index].position = placeInSponge(world.rules.box, index);
    } else {
        findFreePlaces(world, newcomers);
        setMoving(world, first);
    }
    const bool fits = makeRoom(world);
    settleHomes(world, first);
    return fits;
}

} // namespace carom::disks
