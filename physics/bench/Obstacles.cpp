#include "physics/bench/Obstacles.h"

#include "physics/core/Assertion.h"
#include "physics/core/Parameters.h"
#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// A shorter segment has no direction to speak of.
constexpr Metres shortestSegment = 1e-9;

void checkBarrier(const Barrier& barrier)
{
    checkBumper(barrier.restitution, barrier.stiffness, barrier.friction);
    if (barrier.points.size() < 2 && !barrier.isArc)
        throw Refusal("points", {CAROM_TEXT("A barrier needs at least two points.")});
    for (std::size_t index = 0; index < barrier.points.size(); ++index) {
        const std::string place = (barrier.isArc ? "arc[" : "points[") + std::to_string(index) + "]";
        const Vec2 point = barrier.points[index];
        checkRange(place, point.x, -limits::largestBox, limits::largestBox);
        checkRange(place, point.y, -limits::largestBox, limits::largestBox);
        if (index > 0 && length(point - barrier.points[index - 1]) < shortestSegment)
            throw Refusal(place, {CAROM_TEXT("This point repeats the one before it; leave one of them out.")});
    }
}

/// The first segment before `last` that has an end at the point, and the same bumper.
Index earlierSegmentAt(const std::vector<Segment>& segments, Index last, Vec2 point)
{
    for (Index index = 0; index < last; ++index) {
        const Segment& other = segments[index];
        if (other.hasBumperOf(segments[last]) && other.endsAt(point))
            return index;
    }
    return none;
}

Segment arcOf(const Barrier& barrier, Segment segment)
{
    if (barrier.points.size() != 3)
        throw Refusal("arc", {CAROM_TEXT("An arc needs three points: its start, one on its way, and its end.")});
    const std::optional<Arc> arc = Arc::through(barrier.points[0], barrier.points[1], barrier.points[2]);
    if (!arc)
        throw Refusal("arc", {CAROM_TEXT("The three points of this arc lie on one straight line, so no circle goes "
                                         "through them. Move the middle one aside.")});
    segment = segment.between(arc->from, arc->to);
    segment.arc = arc;
    const Range acrossX = arc->extentAlong({1, 0});
    const Range acrossY = arc->extentAlong({0, 1});
    segment.low = {acrossX.low, acrossY.low};
    segment.high = {acrossX.high, acrossY.high};
    return segment;
}

/// Throws a Refusal for a barrier that cannot be.
std::vector<Segment> piecesOf(const Barrier& barrier)
{
    checkBarrier(barrier);
    const Segment surface = {{}, {}, {}, 0, barrier.restitution, barrier.stiffness, barrier.friction};
    if (barrier.isArc)
        return {arcOf(barrier, surface)};
    std::vector<Segment> pieces;
    for (std::size_t end = 1; end < barrier.points.size(); ++end)
        pieces.push_back(surface.between(barrier.points[end - 1], barrier.points[end]));
    return pieces;
}

/// Adds to `parts` what is left of `segment` beside `cover`. Two bumpers in one place would act as one of twice the
/// stiffness and a lower restitution.
void addUncoveredParts(const Segment& segment, const Segment& cover, std::vector<Segment>& parts)
{
    if (segment.arc || cover.arc) {
        if (segment.arc != cover.arc || !segment.hasBumperOf(cover))
            parts.push_back(segment);
        return;
    }
    const auto isInLine = [&cover](Vec2 point) {
        return std::abs(cross(cover.direction, point - cover.from)) <= limits::overlap;
    };
    const auto along = [&segment](Vec2 point) { return dot(point - segment.from, segment.direction); };
    const Vec2 first = along(cover.from) < along(cover.to) ? cover.from : cover.to;
    const Vec2 last = first == cover.from ? cover.to : cover.from;
    if (!segment.hasBumperOf(cover) || !isInLine(segment.from) || !isInLine(segment.to) || along(last) < shortestSegment
        || along(first) > segment.length - shortestSegment) {
        parts.push_back(segment);
        return;
    }
    if (along(first) > shortestSegment)
        parts.push_back(segment.between(segment.from, first));
    if (along(last) < segment.length - shortestSegment)
        parts.push_back(segment.between(last, segment.to));
}

std::vector<Segment> uncoveredParts(const Segment& segment, const std::vector<Segment>& covers)
{
    std::vector<Segment> parts = {segment};
    std::vector<Segment> left;
    for (const Segment& cover : covers) {
        left.clear();
        for (const Segment& part : parts)
            addUncoveredParts(part, cover, left);
        parts.swap(left);
    }
    return parts;
}

} // namespace

Segment Segment::between(Vec2 start, Vec2 end) const
{
    return {.from = start,
            .to = end,
            .direction = unit(end - start),
            .length = carom::length(end - start),
            .restitution = restitution,
            .stiffness = stiffness,
            .friction = friction,
            .low = {std::min(start.x, end.x), std::min(start.y, end.y)},
            .high = {std::max(start.x, end.x), std::max(start.y, end.y)}};
}

Range Segment::extentAlong(Vec2 axis) const
{
    return arc ? arc->extentAlong(axis)
               : Range{std::min(dot(from, axis), dot(to, axis)), std::max(dot(from, axis), dot(to, axis))};
}

void checkRange(const std::string& place, double value, double low, double high)
{
    if (!Range{low, high}.contains(value))
        throw Refusal(place, outOfRange(value, {low, high}));
}

void checkBumper(std::optional<double> restitution, std::optional<NewtonsPerMetre> stiffness,
                 std::optional<double> friction)
{
    if (friction)
        checkRange("friction", *friction, 0, limits::friction);
    if (restitution)
        checkRange("restitution", *restitution, 0, 1);
    if (stiffness)
        checkRange("stiffness", *stiffness, limits::softestBumper, limits::stiffestBumper);
}

double Obstacles::leanAt(Vec2 centre, Metres radius, Metres toFloor) const
{
    Vec2 down = {0, std::min(toFloor, 3 * radius)};
    for (const Segment& segment : segments) {
        const Vec2 span = segment.nearestPointTo(centre) - centre;
        down = length(span) < length(down) ? span : down;
    }
    const double slope = std::remainder(std::atan2(-down.x, down.y), std::numbers::pi / 2);
    return slope * std::clamp((3 - length(down) / radius) / 1.5, 0.0, 1.0);
}

Obstacles::Obstacles(std::vector<Barrier> list)
    : barriers(std::move(list))
{
    std::size_t pointCount = 0;
    for (Index index = 0; index < std::ssize(barriers); ++index) {
        const Barrier& barrier = barriers[index];
        pointCount += barrier.points.size();
        if (pointCount > limits::barrierPoints)
            throw Refusal("barriers", {CAROM_TEXT("The barriers can have at most %1 points in all."),
                                       {double{limits::barrierPoints}}});
        std::vector<Segment> pieces;
        try {
            pieces = piecesOf(barrier);
        } catch (const Refusal& refusal) {
            throw Refusal("barriers[" + std::to_string(index) + "]." + refusal.place, refusal.cause);
        }
        for (const Segment& whole : pieces) {
            for (const Segment& part : uncoveredParts(whole, segments)) {
                segments.push_back(part);
                barrierOf.push_back(index);
            }
        }
        hasArc |= barrier.isArc;
        hasRoughSegment |= barrier.friction > 0.0;
    }
    CAROM_ASSERT(segments.size() <= maxSegments);
    for (Index index = 0; index < std::ssize(segments); ++index) {
        for (const Vec2 end : {segments[index].from, segments[index].to}) {
            if (const Index earlier = earlierSegmentAt(segments, index, end); earlier != none)
                corners.push_back({end, earlier, index});
        }
    }
}

} // namespace carom::bench
