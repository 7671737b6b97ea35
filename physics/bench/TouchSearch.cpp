#include "physics/bench/TouchSearch.h"

#include "physics/bench/Springs.h"

#include <algorithm>
#include <numeric>

namespace carom::bench {

namespace {

/// What is left of a gap, and the bounds by which it can close: room ≥ speed · s + ½ acceleration · s² after a further
/// share s of the step.
struct Approach {
    double room = 0;
    double speed = 0;
    double acceleration = 0;
};

/// Conservative advancement: the first θ from `start` up to `limit` at which the room is at most `slack`. Each move is
/// one that cannot use up the room, so no touch is missed, however brief; near a touch it converges like Newton's
/// method.
template <typename ApproachAt>
std::optional<double> firstClosing(ApproachAt approachAt, double slack, double limit, double start = 0)
{
    for (double theta = start; theta <= limit;) {
        const auto [room, speed, acceleration] = approachAt(theta);
        if (room <= slack)
            return theta;
        const double discriminant = speed * speed + 2 * acceleration * room;
        if (!(discriminant >= 0) || (speed <= 0 && acceleration <= 0))
            break;
        const double root = std::sqrt(discriminant);
        const double move = speed > 0 ? 2 * room / (speed + root) : (root - speed) / acceleration;
        theta = std::max(theta + move, theta * (1 + std::numeric_limits<double>::epsilon()));
    }
    return std::nullopt;
}

void endInTouch(Step& step, double theta)
{
    step.snaps = step.snaps && theta == step.end;
    step.end = theta;
    step.touches = true;
}

/// The greatest acceleration along a direction, throughout the step.
double greatestAlong(const std::array<Vec2, 4>& hull, Vec2 direction)
{
    return std::max(
        {dot(hull[0], direction), dot(hull[1], direction), dot(hull[2], direction), dot(hull[3], direction)});
}

/// A bound on the second derivative of d² / 2, which is v² + d · a, for a path that stays within this distance d of a
/// point up to the step's end.
double outwardAcceleration(const Step& step, const Quintic<Vec2>& path, Metres distance)
{
    double acceleration = 0;
    for (const Vec2 corner : path.accelerationHull())
        acceleration = std::max(acceleration, length(corner));
    const double speed = length(path.terms[1]) + acceleration * step.end;
    return speed * speed + distance * acceleration;
}

/// Cuts the step where the overlap along a path reaches `restDepth + touch`. The distance to a convex thing is a convex
/// function of position, so it never falls faster than the motion along the present normal.
template <typename OverlapAt>
void cutAtTouch(Step& step, const Quintic<Vec2>& path, Metres restDepth, Metres touch, OverlapAt overlapAt)
{
    const std::array<Vec2, 4> hull = path.accelerationHull();
    const auto approachAt = [&](double theta) {
        const Overlap overlap = overlapAt(path.at(theta));
        return Approach{restDepth - overlap.depth + 1.5 * touch, dot(path.slopeAt(theta), overlap.normal),
                        greatestAlong(hull, overlap.normal)};
    };
    if (const std::optional<double> theta = firstClosing(approachAt, touch / 2, step.end))
        endInTouch(step, *theta);
}

/// An arc is not convex, so its two ends and its circle are searched apart. A body that meets the circle beside the arc
/// can reach the arc only past one of its ends, or after it has come clear of the circle again.
void cutAtArc(Step& step, const Quintic<Vec2>& path, const Body& body, const Arc& arc, Metres restDepth)
{
    const Metres touch = touchDepth(body);
    for (const Vec2 end : {arc.from, arc.to})
        cutAtTouch(step, path, restDepth, touch,
                   [&](Vec2 shift) { return overlapOfPoint(end - body.position - shift, body.radius); });

    constexpr double never = 2;
    const std::array<Vec2, 4> hull = path.accelerationHull();
    const auto polarAt = [&](double theta) { return arc.polarOf(body.position, path.at(theta)); };
    const auto fallsTo = [&](Metres height, double start) {
        const auto approachAt = [&](double theta) {
            const Arc::Polar at = polarAt(theta);
            const Vec2 inwards = -unit(at.ray);
            return Approach{at.height - height, dot(path.slopeAt(theta), inwards), greatestAlong(hull, inwards)};
        };
        return arc.radius + height > 0 ? firstClosing(approachAt, touch / 2, step.end, start).value_or(never) : never;
    };
    const auto risesTo = [&](Metres height, double start) {
        const Metres limit = arc.radius + height;
        const double acceleration = outwardAcceleration(step, path, limit);
        const auto approachAt = [&](double theta) {
            const Arc::Polar at = polarAt(theta);
            return Approach{(height - at.height) * (limit + arc.radius + at.height) / 2,
                            dot(at.ray, path.slopeAt(theta)), acceleration};
        };
        return firstClosing(approachAt, limit * touch / 2, step.end, start).value_or(never);
    };

    const Metres reach = body.radius - restDepth;
    for (double theta = 0; theta < never;) {
        if (const Metres height = polarAt(theta).height; std::abs(height) > reach - touch)
            theta = height > 0 ? fallsTo(reach - 1.5 * touch, theta) : risesTo(1.5 * touch - reach, theta);
        if (theta == never)
            return;
        if (arc.spans(polarAt(theta)))
            return endInTouch(step, theta);
        const double clear = std::min(risesTo(reach + touch, theta), fallsTo(-reach - touch, theta));
        theta = std::max(clear, std::nextafter(theta, never));
    }
}

void cutAtTouch(const World& world, Step& step, const Quintic<Vec2>& path, Index body, Target target)
{
    cutAtTouch(step, path, world.allowedPenetrationOf(body, target), touchDepth(world.bodies[body]),
               [&](Vec2 shift) { return overlapOf(world, body, target, shift); });
}

/// The room is (L² − d²) / 2.
void cutAtSnap(const World& world, Step& step, Index index)
{
    const Body& body = world.bodies[index];
    const Quintic<Vec2> path = step.relativePath(index, body.tether.other);
    const Vec2 start = -world.spanOfString(index);
    const Metres play = stringPlay + touchDepth(body);
    const Metres limit = std::max(body.tether.reach, length(start)) + 1.5 * play;
    const double acceleration = outwardAcceleration(step, path, limit);

    const auto approachAt = [&](double theta) {
        const Vec2 place = start + path.at(theta);
        return Approach{(limit * limit - dot(place, place)) / 2, dot(place, path.slopeAt(theta)), acceleration};
    };
    if (const std::optional<double> theta = firstClosing(approachAt, limit * play / 2, step.end)) {
        step.touches = step.touches && *theta == step.end;
        step.end = *theta;
        step.snaps = true;
    }
}

void cutAtBuffer(const World& world, Step& step, const Spring& spring)
{
    const Vec2 span = placeOfEnd(world, spring, 1) - placeOfEnd(world, spring, 0);
    // The rounding of the span may be that of a far end, and not of the body's own position.
    const Metres touch = touchDepth(world.bodies[std::max(spring.bodies[0], spring.bodies[1])])
                         + 16 * std::numeric_limits<double>::epsilon() * spring.spec.length;
    cutAtTouch(step, step.relativePath(spring.bodies[0], spring.bodies[1]), 0, touch,
               [&](Vec2 shift) { return overlapOfPoint(span - shift, spring.spec.length); });
}

} // namespace

void TouchSearch::noteContacts(const World& world)
{
    const std::size_t count = world.bodies.size();
    m_touchedBodies.assign(count, {});
    m_touchedWalls.assign(count, {});
    m_touchedSegments.clear();
    m_openCorners.clear();
    std::vector<int> segmentCounts(count);
    for (const Contact& contact : world.contacts) {
        if (contact.target.kind == Target::Kind::Wall)
            m_touchedWalls[contact.body].set(contact.target.index);
        else if (contact.target.kind == Target::Kind::Body && !contact.isSpring)
            m_touchedBodies[contact.body].set(contact.target.index);
        for (const Index segment : contact.segments) {
            m_touchedSegments.emplace_back(contact.body, segment);
            ++segmentCounts[contact.body];
        }
    }
    for (Index body = 0; body < std::ssize(segmentCounts); ++body) {
        if (segmentCounts[body] > 1)
            forEachOpenCorner(world, body,
                              [&](Index corner, Index, Index) { m_openCorners.emplace_back(body, corner); });
    }
    if (m_leftToRight.size() != count) {
        m_leftToRight.resize(count);
        std::iota(m_leftToRight.begin(), m_leftToRight.end(), 0);
    }
}

void TouchSearch::cutShort(const World& world, Step& step)
{
    m_bounds.resize(world.bodies.size());
    for (std::size_t index = 0; index < m_bounds.size(); ++index) {
        const Body& body = world.bodies[index];
        Vec2 back;
        Vec2 forth;
        const auto add = [&](Vec2 term) {
            back += {std::min(term.x, 0.0), std::min(term.y, 0.0)};
            forth += {std::max(term.x, 0.0), std::max(term.y, 0.0)};
        };
        if (const Step::Path& path = step.paths[index]; path.isFlight) {
            add(path.offset.terms[1]);
            add(path.offset.terms[2]);
        } else {
            std::ranges::for_each(path.offset.terms, add);
        }
        const Vec2 size = {body.radius, body.radius};
        m_bounds[index] = {body.position - size + back, body.position + size + forth, back == forth};
    }

    for (Index body = 0; body < std::ssize(m_bounds); ++body) {
        const Bounds& bounds = m_bounds[body];
        const bool isClearOfWalls = bounds.low.x > 0 && bounds.low.y > 0 && bounds.high.x < world.settings.box.x
                                    && bounds.high.y < world.settings.box.y;
        if (!bounds.isStill && !(isClearOfWalls && world.obstacles->segments.empty()))
            searchFixed(world, body, step);
        if (const Body& tied = world.bodies[body];
            tied.string && !tied.tether.isTaut
            && !(m_bounds[body].isStill && (tied.tether.other == none || m_bounds[tied.tether.other].isStill)))
            cutAtSnap(world, step, body);
    }
    for (const Spring& spring : world.springs) {
        if (!spring.isEngaged)
            cutAtBuffer(world, step, spring);
    }
    for (const std::pair<Index, Index>& open : m_openCorners) {
        const Body& body = world.bodies[open.first];
        const Vec2 toCorner = world.obstacles->corners[open.second].point - body.position;
        cutAtTouch(step, step.paths[open.first].offset, world.allowedPenetrationOf(open.first, {Target::Kind::Barrier}),
                   touchDepth(body), [&](Vec2 shift) { return overlapOfPoint(toCorner - shift, body.radius); });
    }
    searchPairs(world, step);
}

void TouchSearch::searchFixed(const World& world, Index body, Step& step) const
{
    const Quintic<Vec2>& path = step.paths[body].offset;
    const auto [low, high, isStill] = m_bounds[body];
    const std::array<bool, 4> reachesWall = {low.x <= 0, high.x >= world.settings.box.x, low.y <= 0,
                                             high.y >= world.settings.box.y};
    for (Index wall = 0; wall < world.settings.wallCount(); ++wall) {
        if (reachesWall[wall] && !m_touchedWalls[body][wall])
            cutAtTouch(world, step, path, body, {Target::Kind::Wall, wall});
    }

    for (Index index = 0; index < std::ssize(world.obstacles->segments); ++index) {
        const Segment& segment = world.obstacles->segments[index];
        if (segment.low.x > high.x || segment.high.x < low.x || segment.low.y > high.y || segment.high.y < low.y
            || std::ranges::count(m_touchedSegments, std::pair(body, index)) > 0)
            continue;
        const Target target = {Target::Kind::Barrier, index};
        if (segment.arc)
            cutAtArc(step, path, world.bodies[body], *segment.arc, world.allowedPenetrationOf(body, target));
        else
            cutAtTouch(world, step, path, body, target);
    }
}

// Sweep and prune. The order hardly changes from step to step, so an insertion sort takes one pass.
void TouchSearch::searchPairs(const World& world, Step& step)
{
    std::vector<Index>& order = m_leftToRight;
    for (std::size_t sorted = 1; sorted < order.size(); ++sorted) {
        for (std::size_t place = sorted; place > 0 && m_bounds[order[place]].low.x < m_bounds[order[place - 1]].low.x;
             --place)
            std::swap(order[place], order[place - 1]);
    }
    for (std::size_t left = 0; left < order.size(); ++left) {
        const Bounds& a = m_bounds[order[left]];
        for (std::size_t right = left + 1; right < order.size() && m_bounds[order[right]].low.x <= a.high.x; ++right) {
            const Bounds& b = m_bounds[order[right]];
            const Index first = std::min(order[left], order[right]);
            const Index second = std::max(order[left], order[right]);
            if (b.low.y <= a.high.y && b.high.y >= a.low.y && !(a.isStill && b.isStill)
                && !m_touchedBodies[first][second])
                cutAtTouch(world, step, step.relativePath(first, second), first, {Target::Kind::Body, second});
        }
    }
}

} // namespace carom::bench
