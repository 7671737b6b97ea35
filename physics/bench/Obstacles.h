#pragma once

#include "physics/bench/Apparatus.h"
#include "physics/bench/Arc.h"
#include "physics/bench/BenchLimits.h"

#include <cstdint>
#include <vector>

namespace carom::bench {

/// A place in one of the world's lists.
using Index = std::int32_t;
constexpr Index none = -1;

/// Each piece between two points adds at most two ends to the line that it lies on; see `Obstacles::segments`.
constexpr std::size_t maxSegments = 2 * limits::barrierPoints;

/// A straight piece of a barrier, or a whole arc.
struct Segment {
    Vec2 from;
    Vec2 to;
    Vec2 direction;
    Metres length = 0;
    std::optional<double> restitution;
    std::optional<NewtonsPerMetre> stiffness;
    std::optional<double> friction = {};
    std::optional<Arc> arc = {}; ///< The direction and the length are then those of its chord.
    // The corners of the smallest upright rectangle that holds it.
    Vec2 low = {};
    Vec2 high = {};

    /// The same piece, bumper and friction between two other points, as a straight one.
    Segment between(Vec2 start, Vec2 end) const;
    /// The least and the greatest of p · `axis` over its points p. The axis is a unit vector.
    Range extentAlong(Vec2 axis) const;
    bool hasBumperOf(const Segment& other) const
    {
        return restitution == other.restitution && stiffness == other.stiffness;
    }
    bool endsAt(Vec2 point) const { return from == point || to == point; }
    Vec2 nearestPointTo(Vec2 point) const
    {
        if (arc)
            return arc->nearestPointTo(point);
        const Metres along = dot(point - from, direction);
        return along <= 0 ? from : along >= length ? to : from + along * direction;
    }

    friend bool operator==(const Segment&, const Segment&) = default;
};

/// A point at which two segments with the same bumper end, whether they belong to one barrier or to two.
struct Corner {
    Vec2 point;
    Index first = none;
    Index second = none;
};

/// The barriers, cut into segments.
struct Obstacles {
    /// Throws a Refusal, with a place such as `barriers[1].points[2]`, for a barrier that cannot be.
    explicit Obstacles(std::vector<Barrier> list);

    /// The slope, within ±45°, to which a block of this size leans at this place. It fades as the block lifts off.
    double leanAt(Vec2 centre, Metres radius, Metres toFloor) const;

    std::vector<Barrier> barriers;
    /// Where two with the same bumper overlap along one line, the later one keeps only what the earlier one leaves.
    std::vector<Segment> segments;
    std::vector<Index> barrierOf; ///< By segment.
    std::vector<Corner> corners;
    bool hasArc = false;
    bool hasRoughSegment = false; ///< One has a friction of its own that is above zero.
};

/// Throws a Refusal for an own restitution, stiffness or friction that is out of range.
void checkBumper(std::optional<double> restitution, std::optional<NewtonsPerMetre> stiffness,
                 std::optional<double> friction);
/// Throws a Refusal, with this place, unless the value is in the range.
void checkRange(const std::string& place, double value, double low, double high);

} // namespace carom::bench
