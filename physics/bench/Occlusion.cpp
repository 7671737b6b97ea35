#include "physics/bench/Occlusion.h"

#include "physics/bench/Geometry.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// A point that is this close to a surface lies on it, as a point that was typed with six decimals does.
constexpr Metres onSurface = limits::overlap;

/// The surface on which a body presses, as a straight piece. Of an arc, that is a short piece of its tangent.
Segment surfaceUnder(const Body& body, const Segment& segment)
{
    if (!segment.arc)
        return segment;
    const Vec2 foot = segment.nearestPointTo(body.position);
    const Vec2 half = std::min(body.radius, segment.arc->radius / 2) * perpendicular(unit(foot - body.position));
    return segment.between(foot - half, foot + half);
}

/// Whether the straight line from `eye` to `point` meets the segment, or ends on it.
bool blocksView(const Segment& segment, Vec2 eye, Vec2 point)
{
    const Metres eyeHeight = cross(segment.direction, eye - segment.from);
    const Metres pointHeight = cross(segment.direction, point - segment.from);
    if (std::abs(eyeHeight) <= onSurface || (eyeHeight > 0 ? pointHeight : -pointHeight) > onSurface)
        return false;
    const Vec2 crossing = eye + eyeHeight / (eyeHeight - pointHeight) * (point - eye);
    const Metres along = dot(crossing - segment.from, segment.direction);
    return along >= -onSurface && along <= segment.length + onSurface;
}

/// Whether two points lie on different sides of the segment, with the segment between them.
bool separates(const Segment& segment, Vec2 first, Vec2 second)
{
    if (!segment.arc)
        return blocksView(segment, first, second);
    const Metres firstHeight = segment.arc->polarOf(first).height;
    const Metres secondHeight = segment.arc->polarOf(second).height;
    return firstHeight * secondHeight < 0
           && segment.arc->spans(
               segment.arc->polarOf(first + firstHeight / (firstHeight - secondHeight) * (second - first)));
}

/// Whether no part of `segment` rises towards the body out of the surface through `point`, whose `normal` points away
/// from the body. A segment that lies in the surface counts only if `includesFlush`.
bool liesBeyond(const Segment& segment, Vec2 point, Vec2 normal, bool includesFlush)
{
    const Range extent = segment.extentAlong(normal);
    const Metres surface = dot(point, normal);
    return extent.low - surface >= -onSurface && (includesFlush || extent.high - surface > onSurface);
}

bool isSegmentBehind(const World& world, const Contact& contact, const Contact& front)
{
    const Body& body = world.bodies[contact.body];
    const Segment& segment = world.obstacles->segments[contact.target.index];
    if (front.target.kind == Target::Kind::Wall) {
        const Overlap wall = overlapOf(world, contact.body, front.target);
        const Vec2 foot = body.position + (body.radius - wall.depth) * wall.normal;
        // A crushed body's centre sinks past the wall, and would pass under a barrier that reaches down through it.
        constexpr double sunkShare = 0.9;
        if (wall.depth > sunkShare * body.radius && liesBeyond(segment, foot, wall.normal, false))
            return false;
        return liesBeyond(segment, foot, wall.normal, !segment.restitution && !segment.stiffness && !segment.friction);
    }
    const Vec2 nearest = segment.nearestPointTo(body.position);
    const auto formsCorner = [&](Index index) {
        const Segment& other = world.obstacles->segments[index];
        return other.hasBumperOf(segment) && other.endsAt(nearest);
    };
    const auto covers = [&](Index index) {
        const Segment cover = surfaceUnder(body, world.obstacles->segments[index]);
        const Vec2 across = perpendicular(cover.direction);
        const Vec2 away = dot(cover.from - body.position, across) < 0 ? -across : across;
        return blocksView(cover, body.position, nearest) && liesBeyond(segment, cover.from, away, false);
    };
    // Segments that meet in a corner become one contact, which already counts their common point only once.
    return std::ranges::none_of(front.segments, formsCorner) && std::ranges::any_of(front.segments, covers);
}

bool liesBehindSurface(const World& world, const Contact& contact)
{
    const Index other = contact.target.body();
    return std::ranges::any_of(world.contacts, [&](const Contact& front) {
        if (&front == &contact || front.isOccluded() || front.target.kind == Target::Kind::Body
            || !contact.involves(front.body))
            return false;
        if (contact.target.kind == Target::Kind::Barrier)
            return isSegmentBehind(world, contact, front);
        return other != none && std::ranges::any_of(front.segments, [&](Index segment) {
                   return separates(world.obstacles->segments[segment], world.bodies[contact.body].position,
                                    world.bodies[other].position);
               });
    });
}

} // namespace

void hideOccludedContacts(World& world, Index first)
{
    for (Index index = first; !world.obstacles->segments.empty() && index < std::ssize(world.contacts); ++index) {
        if (Contact& contact = world.contacts[index]; liesBehindSurface(world, contact)) {
            contact.permanentSet = std::numeric_limits<Metres>::infinity();
            contact.phase = Phase::Unloaded;
        }
    }
}

bool revealUncoveredContacts(World& world)
{
    bool hasRevealed = false;
    for (Contact& contact : world.contacts) {
        if (!contact.isOccluded() || liesBehindSurface(world, contact))
            continue;
        contact.permanentSet = 0;
        contact.permanentSet = contact.law.bumper.equivalentSquash(evaluateContact(world, contact).elasticity.energy);
        hasRevealed = true;
    }
    return hasRevealed;
}

} // namespace carom::bench
