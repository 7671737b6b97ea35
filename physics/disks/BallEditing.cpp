#include "physics/disks/BallEditing.h"

#include "physics/core/PlacementRefusals.h"
#include "physics/core/SceneLimits.h"
#include "physics/disks/placement/Depenetration.h"
#include "physics/disks/placement/PackingEstimate.h"
#include "physics/disks/placement/Relaxation.h"
#include "physics/disks/placement/Spawning.h"

namespace carom::disks {

namespace {

std::string placeOfBall(std::size_t index, const std::string& key)
{
    return "balls[" + std::to_string(index) + "]." + key;
}

Message overlapMessage(const World& world, const Disk& disk, const Disk& other, Metres depth)
{
    return ballsOverlap(world.roster.idOf(disk.key), world.roster.idOf(other.key), depth, disk.radius + other.radius);
}

void requireInBox(const World& world, const Disk& disk, const std::string& place)
{
    const Bounds bounds = world.boundsOf(disk);
    if (!world.settings.walls || bounds.clears(disk.position, -limits::overlap))
        return;
    const std::string id = world.roster.idOf(disk.key);
    const Metres largest = std::min(world.settings.box.x, world.settings.box.y) / 2;
    if (disk.radius > largest)
        throw Refusal("radius", ballTooLarge(id, largest));
    throw Refusal(place, ballOutsideBox(id, bounds.low, bounds.high));
}

void requireFreePlace(const World& world, const Disk& disk, const std::string& place)
{
    requireInBox(world, disk, place);
    if (!world.settings.scene.ballsCollide)
        return;
    for (const Disk& other : world.disks) {
        const Metres depth = disk.radius + other.radius - length(other.position - disk.position);
        if (other.key != disk.key && depth > limits::overlap)
            throw Refusal(place, overlapMessage(world, disk, other, depth));
    }
}

void applySpec(Disk& disk, const BallSpec& spec, const World& world)
{
    const auto onTrack = [&](Vec2 vector, double y) { return Vec2{vector.x, world.settings.track ? y : vector.y}; };
    if (const Vec2 place = onTrack(spec.position.value_or(disk.position), world.settings.box.y / 2);
        place != disk.position)
        disk.placeAt(place);
    disk.velocity = onTrack(spec.velocity.value_or(disk.velocity), 0);
    disk.radius = spec.radius.value_or(disk.radius);
    disk.mass = spec.mass.value_or(disk.mass);
    const std::optional<Vec2> home = spec.properties["home"].optional<Vec2>();
    disk.home = home.value_or(disk.home);
    disk.hasOwnRadius = disk.hasOwnRadius || spec.radius;
    disk.hasOwnMass = disk.hasOwnMass || spec.mass;
    disk.hasOwnHome = disk.hasOwnHome || home;
    fitToSettings(disk, world);
}

const Disk& addListedDisk(World& world, const BallSpec& spec)
{
    if (!spec.position)
        throw Refusal("position", {CAROM_TEXT("A new ball needs a position.")});
    if (world.disks.size() >= limits::balls)
        throw Refusal("position", {CAROM_TEXT("There can be at most %1 balls."), {double{limits::balls}}});
    Disk& disk = addStandardDisk(world, spec.id);
    applySpec(disk, spec, world);
    disk.home = spec.properties["home"].optional<Vec2>().value_or(disk.position);
    return disk;
}

void populateFromList(World& world, const std::vector<BallSpec>& balls)
{
    world.disks.reserve(balls.size());
    for (std::size_t index = 0; index < balls.size(); ++index) {
        try {
            requireInBox(world, addListedDisk(world, balls[index]), "position");
        } catch (const Refusal& refusal) {
            throw Refusal(placeOfBall(index, refusal.place), refusal.cause);
        }
    }
    if (!world.settings.scene.ballsCollide)
        return;
    if (const std::optional<Overlap> overlap = findOverlap(world.circles(), world.settings)) {
        throw Refusal(
            placeOfBall(overlap->later, "position"),
            overlapMessage(world, world.disks[overlap->later], world.disks[overlap->earlier], overlap->depth));
    }
}

void populateBySpawning(World& world, std::size_t count)
{
    const double wanted = static_cast<double>(count);
    if (const double capacity = static_cast<double>(countThatMayFit(world, count)); capacity < wanted) {
        throw Refusal("parameters.count",
                      {CAROM_TEXT("%1 balls of radius %2 m do not fit; there is room for %3."),
                       {wanted, world.settings.radius, capacity}},
                      capacity);
    }
    world.disks.reserve(count);
    while (world.disks.size() < count)
        addStandardDisk(world);
    if (!scatter(world)) {
        throw Refusal(
            "parameters.count",
            {CAROM_TEXT("No way was found to fit %1 balls of these sizes; use fewer or smaller balls."), {wanted}});
    }
    if (!world.settings.scene.spawnsAtRest)
        randomiseVelocities(world);
}

Index requireIndex(const World& world, const std::string& id)
{
    return world.indexOf(world.roster.require(id)).value();
}

} // namespace

void populate(World& world, const Setup& setup)
{
    if (setup.balls)
        populateFromList(world, *setup.balls);
    else
        populateBySpawning(world, static_cast<std::size_t>(setup.parameters.value("count")));
}

void addBall(World& world, const BallSpec& ball)
{
    requireFreePlace(world, addListedDisk(world, ball), "position");
}

void editBall(World& world, const BallSpec& changes)
{
    Disk& disk = world.disks[requireIndex(world, changes.id)];
    const Circle old = {disk.position, disk.radius};
    applySpec(disk, changes, world);
    // A ball in an island overlaps its neighbours a little, which must not stand in the way of other changes.
    if (disk.position != old.centre)
        requireFreePlace(world, disk, "position");
    else if (disk.radius > old.radius)
        requireFreePlace(world, disk, "radius");
}

void removeBall(World& world, const std::string& id)
{
    const Index index = requireIndex(world, id);
    world.roster.retire(world.disks[index].key);
    world.disks.erase(world.disks.begin() + index);
}

std::vector<BallSpec> describe(World world)
{
    // Islands and Euler's method leave overlaps that a set-up may not have.
    resolveOverlaps(world);

    const bool homeMatters = world.settings.scene.describesHomes || world.settings.spring > 0;
    std::vector<BallSpec> balls;
    balls.reserve(world.disks.size());
    for (const Disk& disk : world.disks) {
        BallSpec ball = {.id = world.roster.idOf(disk.key), .position = disk.position, .velocity = disk.velocity};
        if (disk.hasOwnRadius || disk.radius != world.settings.radius)
            ball.radius = disk.radius;
        if (disk.hasOwnMass)
            ball.mass = disk.mass;
        if (disk.hasOwnHome || homeMatters)
            ball.properties.set("home", disk.home);
        balls.push_back(std::move(ball));
    }
    return balls;
}

} // namespace carom::disks
