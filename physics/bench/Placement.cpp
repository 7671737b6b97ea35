#include "physics/bench/Placement.h"

#include "physics/core/PlacementRefusals.h"
#include "physics/core/SceneLimits.h"

namespace carom::bench {

namespace {

void attachRope(World& world, Index body, const StringSpec& rope, const std::string& place)
{
    const Index other = world.require(rope.to, "string.to");
    const std::string id = world.roster.idOf(world.bodies[body].key);
    if (other == body)
        throw Refusal("string.to", {CAROM_TEXT("Ball “%1” cannot be tied to itself."), {id}});
    const Metres distance = length(world.bodies[other].position - world.bodies[body].position);
    if (distance > rope.length + limits::overlap) {
        throw Refusal(
            place, {CAROM_TEXT("The rope between balls “%1” and “%2” is %3 m long, but their centres are %4 m apart."),
                    {id, rope.to, rope.length, distance}});
    }
    world.bodies[body].tether = {.centre = {}, .reach = std::max(rope.length, distance), .other = other};
}

} // namespace

void requireInsideWalls(const World& world, Index body, Index firstWall, const std::string& place)
{
    const Metres radius = world.bodies[body].radius;
    const Vec2 box = world.settings.box;
    for (Index wall = firstWall; wall < world.settings.wallCount(); ++wall) {
        if (overlapOf(world, body, {Target::Kind::Wall, wall}).depth <= limits::overlap)
            continue;
        const std::string id = world.roster.idOf(world.bodies[body].key);
        if (const Metres largest = (world.settings.track ? box.x : std::min(box.x, box.y)) / 2; radius > largest)
            throw Refusal(place == "position" ? "radius" : place, ballTooLarge(id, largest));
        throw Refusal(place, ballOutsideBox(id, {radius, std::min(radius, box.y / 2)},
                                            {box.x - radius, std::max(box.y - radius, box.y / 2)}));
    }
}

void requireClearOf(const World& world, Index body, Index segment, const std::string& place)
{
    const Body& ball = world.bodies[body];
    if (const Metres depth = overlapOf(world, body, {Target::Kind::Barrier, segment}).depth; depth > limits::overlap) {
        throw Refusal(place,
                      {CAROM_TEXT("Ball “%1” overlaps a barrier by %2 m; its centre must be at least %3 m from it."),
                       {world.roster.idOf(ball.key), depth, ball.radius}});
    }
}

void requireFreePlace(const World& world, Index body, const std::string& place)
{
    requireInsideWalls(world, body, 0, place);
    for (Index segment = 0; segment < std::ssize(world.obstacles->segments); ++segment)
        requireClearOf(world, body, segment, place);
    const Body& ball = world.bodies[body];
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        const Body& other = world.bodies[index];
        if (const Metres depth = overlapOf(world, body, {Target::Kind::Body, index}).depth;
            index != body && depth > limits::overlap) {
            throw Refusal(place, ballsOverlap(world.roster.idOf(ball.key), world.roster.idOf(other.key), depth,
                                              ball.radius + other.radius));
        }
    }
}

void attachString(World& world, Index body, const std::string& place)
{
    Body& ball = world.bodies[body];
    ball.tether = {};
    if (!ball.string)
        return;
    const Vec2 anchor = ball.string->anchor;
    const Metres stringLength = ball.string->length;
    checkRange("string.length", stringLength, limits::smallestRadius, limits::largestBox);
    if (ball.string->isRope())
        return attachRope(world, body, *ball.string, place);
    checkRange("string.anchor", anchor.x, -limits::distance, limits::distance);
    checkRange("string.anchor", anchor.y, -limits::distance, limits::distance);
    const Metres distance = length(ball.position - anchor);
    if (distance > stringLength + limits::overlap) {
        throw Refusal(
            place, {CAROM_TEXT("The string of ball “%1” is %2 m long, but its anchor is %3 m from the ball's centre."),
                    {world.roster.idOf(ball.key), stringLength, distance}});
    }

    // A string that was typed a rounding too short is as long as it needs to be.
    ball.tether = {anchor, std::max(stringLength, distance)};
    if (world.settings.track) {
        const Metres rise = std::abs(anchor.y - ball.position.y);
        const Metres reach = std::sqrt(std::max(0.0, (ball.tether.reach - rise) * (ball.tether.reach + rise)));
        ball.tether = {{anchor.x, ball.position.y}, reach < limits::overlap ? 0 : reach};
    }
}

} // namespace carom::bench
