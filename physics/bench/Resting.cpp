#include "physics/bench/Resting.h"

#include "physics/bench/BodyState.h"
#include "physics/bench/Obstacles.h"

#include <algorithm>

namespace carom::bench {
namespace {

/// A point that the disk's centre must stay `reach` away from.
struct Hindrance {
    Vec2 point;
    Metres reach = 0;
    Vec2 side; ///< Where the centre goes if it lies on that very point.
};

std::vector<Hindrance> hindrancesOfBarriers(Vec2 place, Metres radius, const Obstacles& obstacles)
{
    std::vector<Hindrance> found;
    for (const Segment& segment : obstacles.segments) {
        const Vec2 point = segment.nearestPointTo(place);
        const Vec2 across = segment.arc ? unit(point - segment.arc->centre) : perpendicular(segment.direction);
        found.push_back({point, radius, across.y < 0 || (across.y == 0 && across.x > 0) ? across : -across});
    }
    return found;
}

} // namespace

Vec2 restingPlace(Vec2 wanted, Metres radius, std::span<const Barrier> barriers, std::span<const BallState> others,
                  Metres snap)
{
    // Each round moves the disk out of the deepest overlap. In a hollow corner that converges geometrically.
    constexpr int rounds = 200;
    constexpr Metres touching = 1e-12;
    const Obstacles obstacles({barriers.begin(), barriers.end()});
    Vec2 place = wanted;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Hindrance> hindrances = hindrancesOfBarriers(place, radius, obstacles);
        const auto gapTo = [place](const Hindrance& one) { return length(place - one.point) - one.reach; };
        const bool snaps =
            round == 0 && std::ranges::any_of(hindrances, [&](const Hindrance& one) { return gapTo(one) < snap; });
        for (const BallState& other : others)
            hindrances.push_back({other.position.xy(), radius + other.radius, {1, 0}});
        if (hindrances.empty())
            break;
        const Hindrance nearest = std::ranges::min(hindrances, {}, gapTo);
        if (gapTo(nearest) >= -touching && !snaps)
            break;
        const Vec2 away = place - nearest.point;
        place = nearest.point + nearest.reach * (length(away) > touching ? unit(away) : nearest.side);
    }
    return place;
}

} // namespace carom::bench
