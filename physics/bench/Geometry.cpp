#include "physics/bench/Geometry.h"

namespace carom::bench {

namespace {

/// Calls `visit(overlap, sign)` with +1 for each point of the arc that is nearer to the body than its neighbours, and
/// with −1 for the furthest point between two such. A body that is wider than the arc rests on both of its ends, and
/// this sum changes smoothly as it moves from one to the other.
template <typename Visit>
void forEachPartOfArc(const Arc& arc, const Body& body, Vec2 shift, Visit visit)
{
    const Arc::Polar at = arc.polarOf(body.position, shift);
    const Metres distance = std::max(length(at.ray), limits::overlap);
    const Vec2 outwards = at.ray / distance;
    if (arc.spans(at)) {
        const double side = at.height < 0 ? -1 : 1;
        visit(Overlap{body.radius - side * at.height, -side * outwards, side / distance}, 1);
    }
    if (!at.isPastFrom)
        visit(overlapOfPoint(arc.from - body.position - shift, body.radius), 1);
    if (!at.isBeforeTo)
        visit(overlapOfPoint(arc.to - body.position - shift, body.radius), 1);
    if (arc.spansOpposite(at))
        visit(Overlap{body.radius - 2 * arc.radius - at.height, -outwards, 1 / distance}, -1);
}

/// Calls `visit(overlap, sign)` for the segments of a contact with a barrier, with +1, and for its corners, with −1.
template <typename Visit>
void forEachPart(const World& world, const Contact& contact, Vec2 shift, Visit visit)
{
    const Body& body = world.bodies[contact.body];
    for (const Index index : contact.segments) {
        if (const Segment& segment = world.obstacles->segments[index]; segment.arc)
            forEachPartOfArc(*segment.arc, body, shift, visit);
        else
            visit(overlapOfSegment(segment, body, shift), 1);
    }
    for (const Index corner : contact.corners)
        visit(overlapOfPoint(world.obstacles->corners[corner].point - body.position - shift, body.radius), -1);
}

// The energy is the sum over the segments less the sum over the corners between them, which each segment has counted.
// At a straight or a bulging corner that leaves the energy of the nearest point alone, so there is no bump. In a hollow
// corner both sides push. The force is this energy's gradient, so it is continuous and keeps energy.
ContactPoint evaluateAcrossSegments(const World& world, const Contact& contact, const BodyState& state)
{
    if (contact.segments.size() == 1 && contact.corners.empty()) {
        int parts = 0;
        Overlap only;
        forEachPart(world, contact, state.offset, [&](const Overlap& overlap, double /*sign*/) {
            only = overlap;
            ++parts;
        });
        if (parts == 1)
            return pointOfOverlap(contact, only, state.velocity);
    }
    Vec2 force;
    Vec2 forceRate;
    Joules energy = 0;
    Overlap deepest = {-std::numeric_limits<Metres>::infinity(), {}};
    forEachPart(world, contact, state.offset, [&](const Overlap& overlap, double sign) {
        if (sign > 0 && overlap.depth > deepest.depth)
            deepest = overlap;
        if (overlap.depth <= contact.restDepth)
            return;
        const Elasticity part = contact.law.bumper.at(overlap.depth - contact.restDepth);
        force += sign * part.force * overlap.normal;
        forceRate += sign
                     * (part.stiffness * dot(state.velocity, overlap.normal) * overlap.normal
                        + part.force * overlap.turnRate(state.velocity) * perpendicular(overlap.normal));
        energy += sign * part.energy;
    });

    const Metres squash = deepest.depth - contact.restDepth;
    ContactPoint point = {squash, 0, deepest.normal, contact.law.bumper.at(squash), deepest.turnRate(state.velocity)};
    if (squash > 0) {
        point.normal = unit(force);
        point.elasticity.force = length(force);
        point.turnRate = point.elasticity.force > 0 ? cross(point.normal, forceRate) / point.elasticity.force : 0;
        point.elasticity.energy = energy;
        // At first touch the energy is mostly rounding, so the ratio is held to what all the segments could give.
        const NewtonsPerMetre greatest = static_cast<double>(contact.segments.size()) * point.elasticity.stiffness;
        if (energy > 0)
            point.elasticity.equivalentStiffness = std::min(dot(force, force) / (2 * energy), greatest);
    }
    point.rate = dot(state.velocity, point.normal);
    return point;
}

} // namespace

Overlap overlapOfSegment(const Segment& segment, const Body& body, Vec2 shift)
{
    if (segment.arc) {
        Overlap deepest = {-std::numeric_limits<Metres>::infinity(), {}};
        forEachPartOfArc(*segment.arc, body, shift, [&deepest](const Overlap& overlap, double /*sign*/) {
            if (overlap.depth > deepest.depth)
                deepest = overlap;
        });
        return deepest;
    }
    const Vec2 toStart = segment.from - body.position;
    const Metres along = dot(shift - toStart, segment.direction);
    if (along <= 0)
        return overlapOfPoint(toStart - shift, body.radius);
    if (along >= segment.length)
        return overlapOfPoint(segment.to - body.position - shift, body.radius);
    const Vec2 across = perpendicular(segment.direction);
    const Metres distance = dot(toStart, across) - dot(shift, across);
    return {body.radius - std::abs(distance), distance < 0 ? -across : across};
}

ContactPoint evaluateUncommonContact(const World& world, const Contact& contact, Vec2 shift, Vec2 velocity)
{
    const bool hasOneOverlap =
        contact.segments.empty()
        || (contact.segments.size() == 1 && !world.obstacles->segments[contact.target.index].arc);
    ContactPoint point = hasOneOverlap
                             ? pointOfOverlap(contact, overlapOf(world, contact.body, contact.target, shift), velocity)
                             : evaluateAcrossSegments(world, contact, {shift, velocity});
    if (contact.permanentSet > 0)
        point.elasticity = contact.law.bumper.withPermanentSet(point.elasticity, contact.permanentSet);
    return point;
}

NewtonsPerMetre sidewaysStiffness(const World& world, const Contact& contact, Vec2 normal)
{
    NewtonsPerMetre stiffness = 0;
    forEachPart(world, contact, {}, [&](const Overlap& overlap, double sign) {
        const double sine = dot(overlap.normal, perpendicular(normal));
        if (overlap.depth > contact.restDepth)
            stiffness += sign * contact.law.bumper.at(overlap.depth - contact.restDepth).stiffness * sine * sine;
    });
    return std::max(0.0, stiffness);
}

} // namespace carom::bench
