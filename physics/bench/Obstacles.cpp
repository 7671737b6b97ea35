#include "physics/bench/Obstacles.h"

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
        if (other.restitution == segments[last].restitution && other.stiffness == segments[last].stiffness
            && (other.from == point || other.to == point))
            return index;
    }
    return none;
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
            const Vec2 from = barrier.points[end - 1];
            const Vec2 to = barrier.points[end];
            segments.push_back({from, to, unit(to - from), length(to - from), barrier.restitution, barrier.stiffness});
            barrierOf.push_back(index);
        }
    }
    for (Index index = 0; index < std::ssize(segments); ++index) {
        for (const Vec2 end : {segments[index].from, segments[index].to}) {
            if (const Index earlier = earlierSegmentAt(segments, index, end); earlier != none)
                corners.push_back({end, earlier, index});
        }
    }
}

} // namespace carom::bench
