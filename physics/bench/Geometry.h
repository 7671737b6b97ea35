#pragma once

#include "physics/bench/World.h"

#include <limits>

namespace carom::bench {

/// How far a body reaches into something; below zero, the gap.
struct Overlap {
    Metres depth = 0;
    Vec2 normal; ///< From the body towards the other thing.
    /// Of the path along which the depth stays the same, in 1/m. It is below zero in a hollow.
    double curvature = 0;

    /// How fast the normal turns while the body has this velocity relative to the other thing.
    RadiansPerSecond turnRate(Vec2 velocity) const { return curvature * cross(velocity, normal); }
};

/// Of a circle and a point at `offset` from its centre.
inline Overlap overlapOfPoint(Vec2 offset, Metres radius)
{
    const Metres distance = length(offset);
    return distance > 0 ? Overlap{radius - distance, (1 / distance) * offset, 1 / distance} : Overlap{radius, {1, 0}};
}

inline Overlap overlapOfBodies(const Body& body, const Body& other, Vec2 shift)
{
    return overlapOfPoint(other.position - body.position - shift, body.radius + other.radius);
}

inline Overlap overlapOfWall(Vec2 box, const Body& body, Index wall, Vec2 shift)
{
    switch (wall) {
    case Target::Left:
        return {body.radius - body.position.x - shift.x, {-1, 0}};
    case Target::Right:
        return {body.position.x - box.x + body.radius + shift.x, {1, 0}};
    case Target::Ceiling:
        return {body.radius - body.position.y - shift.y, {0, -1}};
    default:
        return {body.position.y - box.y + body.radius + shift.y, {0, 1}};
    }
}

Overlap overlapOfSegment(const Segment& segment, const Body& body, Vec2 shift);

/// With the body moved by `shift` relative to its target.
inline Overlap overlapOf(const World& world, Index index, Target target, Vec2 shift = {})
{
    const Body& body = world.bodies[index];
    if (target.kind == Target::Kind::Wall)
        return overlapOfWall(world.settings.box, body, target.index, shift);
    if (target.kind == Target::Kind::Barrier)
        return overlapOfSegment(world.obstacles->segments[target.index], body, shift);
    return overlapOfBodies(body, world.bodies[target.index], shift);
}

/// An overlap that rounding cannot fake: sixteen times the rounding of the body's position. A contact starts there.
inline Metres touchDepth(const Body& body)
{
    return 16 * std::numeric_limits<double>::epsilon()
           * (std::abs(body.position.x) + std::abs(body.position.y) + body.radius);
}

/// Whether a body has gone far enough past the penetration at which its contact begins.
inline bool hasReached(const World& world, Index body, Metres depth, Metres restDepth)
{
    return depth - restDepth > touchDepth(world.bodies[body]) / 2;
}

/// How stiffly a contact with a barrier holds its body across `normal`. It is zero but in a hollow corner.
NewtonsPerMetre sidewaysStiffness(const World& world, const Contact& contact, Vec2 normal);

/// Of a bumper that has one overlap and no permanent set. The velocity is the body's, relative to its target.
inline ContactPoint pointOfOverlap(const Contact& contact, const Overlap& overlap, Vec2 velocity)
{
    const Metres squash = overlap.depth - contact.restDepth;
    return {squash, dot(velocity, overlap.normal), overlap.normal, contact.law.bumper.at(squash),
            overlap.turnRate(velocity)};
}

/// Of a contact with a barrier, or of one that has a permanent set.
ContactPoint evaluateUncommonContact(const World& world, const Contact& contact, Vec2 shift, Vec2 velocity);

inline ContactPoint evaluateContact(const World& world, const Contact& contact, const BodyState& body,
                                    const BodyState& target)
{
    const Vec2 shift = body.offset - target.offset;
    const Vec2 velocity = body.velocity - target.velocity;
    if (contact.target.kind == Target::Kind::Barrier || contact.permanentSet > 0)
        return evaluateUncommonContact(world, contact, shift, velocity);
    const Body& own = world.bodies[contact.body];
    return pointOfOverlap(contact,
                          contact.target.kind == Target::Kind::Wall
                              ? overlapOfWall(world.settings.box, own, contact.target.index, shift)
                              : overlapOfBodies(own, world.bodies[contact.target.index], shift),
                          velocity);
}

/// At the world's instant.
inline ContactPoint evaluateContact(const World& world, const Contact& contact)
{
    return evaluateContact(world, contact, world.stateAtStart(contact.body), world.stateAtStart(contact.target.body()));
}

/// Calls `visit(body, target)` for every pair of things that can touch.
template <typename Visit>
void forEachPair(const World& world, Visit visit)
{
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        for (Index other = body + 1; other < std::ssize(world.bodies); ++other)
            visit(body, Target{Target::Kind::Body, other});
        for (Index wall = 0; wall < world.settings.wallCount(); ++wall)
            visit(body, Target{Target::Kind::Wall, wall});
        for (Index segment = 0; segment < std::ssize(world.obstacles->segments); ++segment)
            visit(body, Target{Target::Kind::Barrier, segment});
    }
}

/// Calls `visit(corner, first, second)` for each corner at which two of the body's contacts, or two parts of one,
/// become one piece when the body reaches it. `first` and `second` are those contacts.
template <typename Visit>
void forEachOpenCorner(const World& world, Index body, Visit visit)
{
    const std::vector<Corner>& corners = world.obstacles->corners;
    std::vector<Index> holders(world.obstacles->segments.size(), none);
    for (Index index = 0; index < std::ssize(world.contacts); ++index) {
        const Contact& contact = world.contacts[index];
        if (contact.body != body || contact.isOccluded())
            continue;
        for (const Index segment : contact.segments)
            holders[segment] = index;
    }
    for (Index corner = 0; corner < std::ssize(corners); ++corner) {
        const Index first = holders[corners[corner].first];
        const Index second = holders[corners[corner].second];
        if (first == none || second == none)
            continue;
        // A closed loop keeps one corner open, or a loop that is wholly inside the body would cancel itself.
        const Contact& contact = world.contacts[first];
        const bool isOnePiece = contact.corners.size() + 1 >= contact.segments.size();
        if (first != second || (!isOnePiece && std::ranges::count(contact.corners, corner) == 0))
            visit(corner, first, second);
    }
}

} // namespace carom::bench
