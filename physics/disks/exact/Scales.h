#pragma once

#include "Grid.h"
#include "World.h"

#include <limits>

namespace carom::disks {

constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// A gap this small is no gap: a ball placed on the floor lies on it, whichever way 5 − 4.8 − 0.2 rounds.
constexpr Metres touchingGap = 1e-12;

/// Computing done, in about ten nanoseconds.
using Effort = std::int64_t;
constexpr Effort effortPerWorkUnit = 100;

/// What the exact method calls short, slow and near, in one world.
struct Scales {
    Scales() = default;
    explicit Scales(const World& world);

    /// How long varying forces and the forces in a pile are held.
    Seconds tick = 0;
    /// So many impacts on one ball with next to no flight between them are a jam.
    std::int32_t jamLength = 0;
    /// Balls meet at this share of the sum of their radii. It is 1 until an elastic jam needs room to rattle.
    double reachShare = 1;

    Metres reach(const Disk& a, const Disk& b) const { return reachShare * (a.radius + b.radius); }

    /// Balls of a pile that close more slowly than this are left to the next tick.
    MetresPerSecond slowSpeed(Metres smallerRadius) const
    {
        return std::min(fastestSlowSpeed, slowTravel / tick * smallerRadius);
    }

    /// Balls of a pile rest on each other until their gap passes this. It is more than a slow ball covers in a tick.
    static Metres restingGap(Metres smallerRadius) { return std::min(widestRestingGap, gridSkin * smallerRadius); }

    /// True if a ball that is pressed back with this acceleration would hop too briefly to be worth following.
    bool isTooBriefHop(MetresPerSecond partingSpeed, double pressing, bool isLossless) const
    {
        return 2 * std::abs(partingSpeed) < pressing * tick * (isLossless ? briefestLosslessHop : briefestHop);
    }

private:
    static constexpr MetresPerSecond fastestSlowSpeed = 0.08;
    static constexpr double slowTravel = 0.02; ///< In radii a tick; it bounds the overlap that slow balls can reach.
    static constexpr Metres widestRestingGap = 5e-4;
    static constexpr double briefestHop = 1.0 / 4; ///< In ticks.
    static constexpr double briefestLosslessHop = 1.0 / 256; ///< In ticks; ending such hops loses energy for good.
};

} // namespace carom::disks
