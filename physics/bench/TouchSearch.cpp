#include "physics/bench/TouchSearch.h"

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

/// Conservative advancement: the first θ up to `limit` at which the room is at most `slack`. Each move is one that
/// cannot use up the room, so no touch is missed, however brief; near a touch it converges like Newton's method.
template <typename ApproachAt>
std::optional<double> firstClosing(ApproachAt approachAt, double slack, double limit)
{
    for (double theta = 0; theta <= limit;) {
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

/// Cuts the step where the overlap along a path reaches `restDepth + touch`. The distance to a convex thing is a convex
/// function of position, so it never falls faster than the motion along the present normal.
template <typename OverlapAt>
void cutAtTouch(Step& step, const Quintic<Vec2>& path, Metres restDepth, Metres touch, OverlapAt overlapAt)
{
    const std::array<Vec2, 4> hull = path.accelerationHull();
    const auto approachAt = [&](double theta) {
        const auto [depth, normal] = overlapAt(path.at(theta));
        return Approach{
            restDepth - depth + 1.5 * touch, dot(path.slopeAt(theta), normal),
            std::max({dot(hull[0], normal), dot(hull[1], normal), dot(hull[2], normal), dot(hull[3], normal)})};
    };
    if (const std::optional<double> theta = firstClosing(approachAt, touch / 2, step.end)) {
        step.snaps = step.snaps && *theta == step.end;
        step.end = *theta;
        step.touches = true;
    }
}

void cutAtTouch(const World& world, Step& step, const Quintic<Vec2>& path, Index body, Target target)
{
    cutAtTouch(step, path, world.allowedPenetrationOf(body, target), touchDepth(world.bodies[body]),
               [&](Vec2 shift) { return overlapOf(world, body, target, shift); });
}

/// The room is (L² − d²) / 2, whose second derivative is −(v² + d · a).
void cutAtSnap(Step& step, const Quintic<Vec2>& path, const Body& body)
{
    const Vec2 start = body.position - body.tether.centre;
    const Metres play = stringPlay + touchDepth(body);
    const Metres limit = std::max(body.tether.reach, length(start)) + 1.5 * play;
    double acceleration = 0;
    for (const Vec2 corner : path.accelerationHull())
        acceleration = std::max(acceleration, length(corner));
    const double speed = length(path.terms[1]) + acceleration * step.end;

    const auto approachAt = [&](double theta) {
        const Vec2 place = start + path.at(theta);
        return Approach{(limit * limit - dot(place, place)) / 2, dot(place, path.slopeAt(theta)),
                        speed * speed + limit * acceleration};
    };
    if (const std::optional<double> theta = firstClosing(approachAt, limit * play / 2, step.end)) {
        step.touches = step.touches && *theta == step.end;
        step.end = *theta;
        step.snaps = true;
    }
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
        for (const Vec2 term : step.paths[index].offset.terms) {
            back += {std::min(term.x, 0.0), std::min(term.y, 0.0)};
            forth += {std::max(term.x, 0.0), std::max(term.y, 0.0)};
        }
        const Vec2 size = {body.radius, body.radius};
        m_bounds[index] = {body.position - size + back, body.position + size + forth, back == forth};
    }

    for (Index body = 0; body < std::ssize(m_bounds); ++body) {
        if (!m_bounds[body].isStill)
            searchFixed(world, body, step);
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
        const Vec2 from = world.obstacles->segments[index].from;
        const Vec2 to = world.obstacles->segments[index].to;
        if (std::min(from.x, to.x) <= high.x && std::max(from.x, to.x) >= low.x && std::min(from.y, to.y) <= high.y
            && std::max(from.y, to.y) >= low.y && std::ranges::count(m_touchedSegments, std::pair(body, index)) == 0)
            cutAtTouch(world, step, path, body, {Target::Kind::Barrier, index});
    }

    if (world.bodies[body].string && !world.bodies[body].tether.isTaut)
        cutAtSnap(step, path, world.bodies[body]);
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
                cutAtTouch(world, step, step.paths[first].offset - step.paths[second].offset, first,
                           {Target::Kind::Body, second});
        }
    }
}

} // namespace carom::bench
