#include "physics/bench/Arc.h"

#include "physics/bench/BodyState.h"

#include <algorithm>

namespace carom::bench {

std::optional<Arc> Arc::through(Vec2 first, Vec2 second, Vec2 third)
{
    // Points that bend by less than this, in radians, lie on a circle a million times as large as they are apart.
    constexpr double leastBend = 1e-6;
    const double bend = cross(second - first, third - second);
    if (!(std::abs(bend) > leastBend * length(second - first) * length(third - second)))
        return std::nullopt;
    if (bend < 0)
        std::swap(first, third);
    const Vec2 a = second - first;
    const Vec2 b = third - first;
    const Vec2 toCentre = perpendicular(dot(b, b) * a - dot(a, a) * b) / (2 * cross(a, b));
    return Arc{first, third, first + toCentre, length(toCentre), cross(toCentre, b) > 0};
}

// With a = from − centre and q = point − from, |ray|² − R² = q · (q + 2a), in which no large terms cancel.
Arc::Polar Arc::polarOf(Vec2 point, Vec2 shift) const
{
    const Vec2 spoke = from - centre;
    const Vec2 fromStart = point - from;
    const Vec2 ray = spoke + fromStart + shift;
    const double excess = dot(fromStart, fromStart + 2 * spoke) + dot(shift, shift + 2 * (fromStart + spoke));
    return {ray, excess / (length(ray) + radius), cross(spoke, fromStart + shift) >= 0,
            cross(point - to + shift, to - centre) >= 0};
}

Vec2 Arc::nearestPointTo(Vec2 point) const
{
    if (const Polar at = polarOf(point); spans(at) && at.ray != Vec2())
        return point - at.height * unit(at.ray);
    return length(point - from) <= length(point - to) ? from : to;
}

Range Arc::extentAlong(Vec2 direction) const
{
    const Polar furthest = polarOf(centre + radius * direction);
    const auto [low, high] = std::minmax({dot(from, direction), dot(to, direction)});
    return {spansOpposite(furthest) ? std::min(low, dot(centre, direction) - radius) : low,
            spans(furthest) ? std::max(high, dot(centre, direction) + radius) : high};
}

Vec2 Arc::pointAt(double share) const
{
    const Vec2 spoke = from - centre;
    const double minor = std::atan2(std::abs(cross(spoke, to - centre)), dot(spoke, to - centre));
    const double angle = share * (isMajor ? 2 * std::numbers::pi - minor : minor);
    return centre + std::cos(angle) * spoke + std::sin(angle) * perpendicular(spoke);
}

} // namespace carom::bench
