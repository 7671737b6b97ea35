#include "physics/disks/placement/Depenetration.h"

#include "physics/disks/Grid.h"
#include "physics/disks/placement/Lattice.h"
#include "physics/disks/placement/PackingEstimate.h"
#include "physics/disks/placement/Relaxation.h"

#include <numeric>

namespace carom::disks {

namespace {

/// Random places tried for a new ball, before it is put down anyway and the others make room.
constexpr int maxPlacementAttempts = 40;

std::vector<Index> orderAlong(std::span<const Circle> circles, double Vec2::*axis)
{
    std::vector<Index> order(circles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index index) { return circles[index].centre.*axis; });
    return order;
}

/// On a track the balls keep their order, so one pass each way is enough.
void spreadAlongTrack(std::vector<Circle>& circles, const DiskSettings& settings)
{
    const std::vector<Index> order = orderAlong(circles, &Vec2::x);
    for (std::size_t rank = 1; rank < order.size(); ++rank) {
        const Circle& left = circles[order[rank - 1]];
        Circle& circle = circles[order[rank]];
        circle.centre.x = std::max(circle.centre.x, left.centre.x + left.radius + circle.radius);
    }
    Metres edge = settings.box.x;
    for (auto index = order.rbegin(); settings.walls && index != order.rend(); ++index) {
        Circle& circle = circles[*index];
        circle.centre.x = std::min(circle.centre.x, edge - circle.radius);
        edge = circle.centre.x - circle.radius;
    }
}

/// The last resort in a full box. Balls keep their order from top to bottom, and within a row from left to right.
void moveOntoLattice(std::vector<Circle>& circles, Vec2 box)
{
    const std::vector<Vec2> sites = Lattice::widestFor(box, circles.size()).sites();
    const auto siteOf = [&](std::size_t rank) { return sites[rank * sites.size() / circles.size()]; };
    std::vector<Index> order = orderAlong(circles, &Vec2::y);
    for (std::size_t first = 0, last = 0; first < order.size(); first = last) {
        while (last < order.size() && siteOf(last).y == siteOf(first).y)
            ++last;
        std::ranges::stable_sort(std::span(order).subspan(first, last - first), {},
                                 [&](Index index) { return circles[index].centre.x; });
        for (std::size_t rank = first; rank < last; ++rank)
            circles[order[rank]].centre = siteOf(rank);
    }
}

bool separate(std::vector<Circle>& circles, const DiskSettings& settings, const PackingEstimate& packing)
{
    if (!settings.scene.ballsCollide || !findOverlap(circles, settings))
        return true;
    if (!packing.mayFit(settings))
        return false;
    if (settings.track) {
        spreadAlongTrack(circles, settings);
        return true;
    }
    if (relax(circles, settings))
        return true;
    if (!packing.fitsLattice(settings.box))
        return false;
    moveOntoLattice(circles, settings.box);
    return true;
}

} // namespace

bool resolveOverlaps(World& world)
{
    const DiskSettings& settings = world.settings;
    std::vector<Circle> circles = world.circles();
    for (Circle& circle : circles) {
        if (settings.walls && 2 * circle.radius > std::min(settings.box.x, settings.box.y))
            return false;
        if (settings.walls)
            circle.centre = Bounds::inside(settings.box, circle.radius).clamp(circle.centre);
        if (settings.track)
            circle.centre.y = settings.box.y / 2;
    }
    const bool isDone = separate(circles, settings, PackingEstimate(world));
    for (Index index = 0; index < world.count(); ++index) {
        Disk& disk = world.disks[index];
        if (disk.position != circles[index].centre)
            disk.placeAt(circles[index].centre);
        if (settings.track)
            disk.velocity.y = 0;
    }
    return isDone;
}

void findFreePlaces(World& world, const std::vector<Index>& newBalls)
{
    const auto drawPlace = [&](Disk& disk) {
        const Bounds bounds = world.boundsOf(disk);
        const Vec2 place = {world.random.uniform(bounds.low.x, bounds.high.x),
                            world.random.uniform(bounds.low.y, bounds.high.y)};
        disk.placeAt({place.x, world.settings.track ? world.settings.box.y / 2 : place.y});
    };
    for (const Index index : newBalls)
        drawPlace(world.disks[index]);
    if (!world.settings.scene.ballsCollide)
        return;

    Grid grid(world.circles(), world.settings);
    for (const Index index : newBalls) {
        Disk& disk = world.disks[index];
        const auto isInTheWay = [&](Index other) {
            return length(world.disks[other].position - disk.position) < world.disks[other].radius + disk.radius;
        };
        for (int attempt = 0; attempt < maxPlacementAttempts && std::ranges::any_of(grid.neighbours(index), isInTheWay);
             ++attempt) {
            drawPlace(disk);
            grid.moveTo(index, disk.position);
        }
    }
}

} // namespace carom::disks
