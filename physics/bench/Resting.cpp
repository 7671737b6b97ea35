#include "physics/bench/Resting.h"

#include <algorithm>

namespace carom::bench {
namespace {

/// A point that the disk's centre must stay `reach` away from.
struct Hindrance {
    Vec2 point;
    Metres reach = 0;
    Vec2 side; ///< Where the centre goes if it lies on that very point.
};

std::vector<Hindrance> hindrancesOfBarriers(Vec2 place, Metres radius, std::span<const Barrier> barriers)
{
    std::vector<Hindrance> found;
    for (const Barrier& barrier : barriers) {
        for (std::size_t end = 1; end < barrier.points.size(); ++end) {
            const Vec2 from = barrier.points[end - 1];
            const Vec2 span = barrier.points[end] - from;
            const Vec2 along = unit(span);
            const Vec2 upwards = along.x >= 0 ? Vec2{along.y, -along.x} : Vec2{-along.y, along.x};
            found.push_back({from + std::clamp(dot(place - from, along), 0.0, length(span)) * along, radius, upwards});
        }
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
    Vec2 place = wanted;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Hindrance> hindrances = hindrancesOfBarriers(place, radius, barriers);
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
