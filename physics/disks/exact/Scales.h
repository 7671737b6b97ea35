#pragma once

#include "physics/disks/Grid.h"
#include "physics/disks/World.h"
#include "physics/disks/exact/Lanes.h"

#include <limits>

namespace carom::disks {

constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// A gap this small is no gap: a ball placed on the floor lies on it, whichever way 5 − 4.8 − 0.2 rounds.
constexpr Metres touchingGap = 1e-12;

/// When an impact is due, pairs with a gap under this touch too. It is far above what rounding adds to a symmetric
/// set-up over several collisions, and far below anything that can be typed with a purpose.
constexpr Metres simultaneousGap = 1e-9;
/// Impacts that are predicted this close in time may be simultaneous, so the gaps around them are looked at.
constexpr Seconds simultaneousDelay = 1e-9;

/// Computing done, in about ten nanoseconds.
using Effort = std::int64_t;
constexpr Effort effortPerWorkUnit = 100;

/// What the exact method calls short, slow and near, in one world.
struct Scales {
    Scales() = default;
    explicit Scales(const World& world);

    /// For a world whose forces have changed, but not its balls.
    void fitToForces(const World& world);

    /// How long varying forces and the forces in a pile are held.
    Seconds tick = 0;
    /// Two balls of a pile that are both slower than this cannot have an impact.
    MetresPerSecond calmSpeed = 0;
    /// Balls meet at this share of the sum of their radii. It is 1 until an elastic jam needs room to rattle.
    double reachShare = 1;

    /// So many impacts on one ball with next to no flight between them are a jam.
    std::int32_t jamLength(double restitution) const;

    Metres reach(const Disk& a, const Disk& b) const { return reachShare * (a.radius + b.radius); }

    /// Balls of a pile that close more slowly than this are left to the next tick.
    MetresPerSecond slowSpeed(Metres smallerRadius) const
    {
        return std::min(fastestSlowSpeed, slowTravel / tick * smallerRadius);
    }

    /// As `slowSpeed`, for pairs that already overlap: the deeper they are, the less they may close.
    lanes::Numbers slowSpeeds(lanes::Numbers smallerRadius, lanes::Numbers overlap) const
    {
        const lanes::Numbers most = lanes::min(lanes::all(fastestSlowSpeed), slowTravel / tick * smallerRadius);
        return lanes::min(lanes::max((deepestOverlap * smallerRadius - overlap) * (1 / tick), leastSlowShare * most),
                          most);
    }

    /// True if the closing speed is slow but for what one tick of this acceleration adds.
    bool wasSlow(MetresPerSecond closingSpeed, double pressing, Metres smallerRadius) const
    {
        return closingSpeed <= slowSpeed(smallerRadius) + positivePart(pressing) * tick;
    }

    /// Balls of a pile rest on each other until their gap passes this. It is more than a slow ball covers in a tick.
    static Metres restingGap(Metres smallerRadius) { return std::min(widestRestingGap, gridSkin * smallerRadius); }
    static lanes::Numbers restingGaps(lanes::Numbers smallerRadius)
    {
        return lanes::min(lanes::all(widestRestingGap), gridSkin * smallerRadius);
    }

    /// True if a ball that is pressed back with this acceleration would hop too briefly to be worth following.
    bool isTooBriefHop(MetresPerSecond partingSpeed, double pressing, bool isLossless) const
    {
        return 2 * std::abs(partingSpeed) < pressing * tick * (isLossless ? briefestLosslessHop : briefestHop);
    }

private:
    static constexpr MetresPerSecond fastestSlowSpeed = 0.1;
    static constexpr double slowTravel = 0.02; ///< In radii a tick; it bounds the overlap that slow balls can reach.
    static constexpr double deepestOverlap = 0.03; ///< In radii.
    static constexpr double leastSlowShare = 0.2; ///< With no speed counted as slow, impacts would never end.
    static constexpr Metres widestRestingGap = 5e-4;
    static constexpr double briefestHop = 1.0 / 4; ///< In ticks.
    static constexpr double briefestLosslessHop = 1.0 / 256; ///< In ticks; ending such hops loses energy for good.

    Metres m_smallestRadius = never;
    double m_elasticJam = 0;
};

} // namespace carom::disks
