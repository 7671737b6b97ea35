#pragma once

#include "physics/disks/Grid.h"
#include "physics/disks/World.h"
#include "physics/disks/exact/Simd.h"

#include <limits>

namespace carom::disks {

constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// A smaller gap is rounding: a ball placed on the floor lies on it, whichever way 5 − 4.8 − 0.2 rounds.
constexpr Metres touchingGap = 1e-12;

/// When an impact is due, pairs with a gap under this touch too. It is far above what rounding adds to a symmetric
/// set-up over several collisions, and far below anything that can be typed with a purpose.
constexpr Metres simultaneousGap = 1e-9;
/// Impacts that are predicted this close in time may be simultaneous, so the gaps around them are looked at.
constexpr Seconds simultaneousDelay = 1e-9;

/// An amount of computing, in units of about ten nanoseconds. It is counted, never timed.
using Effort = std::int64_t;
constexpr Effort effortPerWorkUnit = 100;

/// The exact method's thresholds of time, speed and distance, which depend on the world's sizes, masses and forces.
struct Tolerances {
    Tolerances() = default;
    explicit Tolerances(const World& world);

    /// Updates the tick for a world whose forces have changed, but not its balls.
    void fitToForces(const World& world);

    /// How long varying forces and the forces in an island are held.
    Seconds tick = 0;
    /// Two balls of an island that are both slower than this cannot have an impact.
    MetresPerSecond calmSpeed = 0;
    /// Balls meet at this share of the sum of their radii. It is 1 until an elastic jam needs room to rattle.
    double reachShare = 1;

    /// The length of a burst, in impacts on one ball, at which it is a jam.
    std::int32_t jamLength(double restitution) const;

    Metres reach(const Disk& a, const Disk& b) const { return reachShare * (a.radius + b.radius); }

    /// Balls of an island that close more slowly than this are left to the next tick.
    MetresPerSecond slowSpeed(Metres smallerRadius) const
    {
        return std::min(maxSlowSpeed, slowTravel / tick * smallerRadius);
    }

    /// As `slowSpeed`, for pairs that already overlap: the deeper they are, the less they may close.
    simd::Double2 slowSpeeds(simd::Double2 smallerRadius, simd::Double2 overlap) const
    {
        const simd::Double2 limit = simd::min(simd::broadcast(maxSlowSpeed), slowTravel / tick * smallerRadius);
        return simd::min(simd::max((maxSlowOverlap * smallerRadius - overlap) * (1 / tick), minSlowShare * limit),
                         limit);
    }

    /// True if the closing speed is slow once the gain from one tick of this acceleration is taken off.
    bool wasSlow(MetresPerSecond closingSpeed, double pressing, Metres smallerRadius) const
    {
        return closingSpeed <= slowSpeed(smallerRadius) + positivePart(pressing) * tick;
    }

    /// Balls of an island rest on each other until their gap passes this. It is more than a slow ball covers in a tick.
    static Metres restingGap(Metres smallerRadius) { return std::min(maxRestingGap, gridSkin * smallerRadius); }
    static simd::Double2 restingGaps(simd::Double2 smallerRadius)
    {
        return simd::min(simd::broadcast(maxRestingGap), gridSkin * smallerRadius);
    }

    /// True if a ball that is pressed back with this acceleration would hop too briefly to be worth following.
    bool isTooBriefHop(MetresPerSecond partingSpeed, double pressing, bool isLossless) const
    {
        return 2 * std::abs(partingSpeed) < pressing * tick * (isLossless ? minLosslessHopTime : minHopTime);
    }

private:
    static constexpr MetresPerSecond maxSlowSpeed = 0.1;
    static constexpr double slowTravel = 0.02; ///< In radii a tick; it bounds the overlap that slow balls can reach.
    static constexpr double maxSlowOverlap = 0.03; ///< In radii.
    static constexpr double minSlowShare = 0.2; ///< With no speed counted as slow, impacts would never end.
    static constexpr Metres maxRestingGap = 5e-4;
    static constexpr double minHopTime = 1.0 / 4; ///< In ticks.
    static constexpr double minLosslessHopTime = 1.0 / 256; ///< In ticks; ending such hops loses energy for good.

    Metres m_smallestRadius = never;
    double m_elasticJamLength = 0;
};

} // namespace carom::disks
