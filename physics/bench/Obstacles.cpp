#include "physics/bench/Obstacles.h"

#include "physics/core/Assertion.h"
#include "physics/core/Parameters.h"
#include "physics/core/Refusal.h"
#include "physics/core/SceneLimits.h"

namespace carom::bench {

namespace {

/// A shorter segment has no direction to speak of.
constexpr Metres shortestSegment = 1e-9;

void checkBarrier(const Barrier& barrier)
{
    checkBumper(barrier.restitution, barrier.stiffness);
    if (barrier.points.size() < 2)
        throw Refusal("points", {CAROM_TEXT("A barrier needs at least two points.")});
    for (std::size_t index = 0; index < barrier.points.size(); ++index) {
        const std::string place = "points[" + std::to_string(index) + "]";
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

Segment segmentBetween(Vec2 from, Vec2 to, std::optional<double> restitution, std::optional<NewtonsPerMetre> stiffness)
{
    return {from, to, unit(to - from), length(to - from), restitution, stiffness};
}

/// Adds to `parts` what is left of `segment` beside `cover`. Two bumpers in one place would act as one of twice the
/// stiffness and a lower restitution.
void addUncoveredParts(const Segment& segment, const Segment& cover, std::vector<Segment>& parts)
{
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
        parts.push_back(segmentBetween(segment.from, first, segment.restitution, segment.stiffness));
    if (along(last) < segment.length - shortestSegment)
        parts.push_back(segmentBetween(last, segment.to, segment.restitution, segment.stiffness));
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

void checkRange(const std::string& place, double value, double low, double high)
{
    if (!Range{low, high}.contains(value))
        throw Refusal(place, outOfRange(value, {low, high}));
}

void checkBumper(std::optional<double> restitution, std::optional<NewtonsPerMetre> stiffness)
{
    if (restitution)
        checkRange("restitution", *restitution, 0, 1);
    if (stiffness)
        checkRange("stiffness", *stiffness, limits::softestBumper, limits::stiffestBumper);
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
        try {
            checkBarrier(barrier);
        } catch (const Refusal& refusal) {
            throw Refusal("barriers[" + std::to_string(index) + "]." + refusal.place, refusal.cause);
        }
        for (std::size_t end = 1; end < barrier.points.size(); ++end) {
            const Segment whole =
                segmentBetween(barrier.points[end - 1], barrier.points[end], barrier.restitution, barrier.stiffness);
            for (const Segment& part : uncoveredParts(whole, segments)) {
                segments.push_back(part);
                barrierOf.push_back(index);
            }
        }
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
