#pragma once

#include "physics/disks/exact/Simd.h"
#include "physics/disks/exact/TimeOfImpact.h"

namespace carom::disks {

/// A ball's state at the present, and the time ahead for which its events are predicted.
struct PredictionQuery {
    Index ball = 0;
    bool isInIsland = false;
    Vec2 position;
    Vec2 velocity;
    Seconds horizon = 0;
};

/// A few of the queried ball's neighbours, one in each SIMD lane. Nothing here branches, because the outcomes are too
/// irregular for the processor's branch predictor.
class NeighbourBatch {
public:
    /// Takes the first of `others`. Lanes that are left over repeat the last.
    NeighbourBatch(const World& world, const PredictionQuery& query, std::span<const Index> others)
        : m_world(world)
        , m_query(query)
        , m_disk(world.disks[query.ball])
    {
        for (std::size_t lane = 0; lane < simd::laneCount; ++lane)
            m_balls[lane] = others[std::min(lane, others.size() - 1)];
    }

    Index ballIn(std::size_t lane) const { return m_balls[lane]; }

    /// `timeOfImpact` for neighbours that have the queried ball's acceleration.
    simd::Double2 straightDelays(const Tolerances& tolerances) const
    {
        const auto [offset, velocity] =
            motionWith({simd::broadcast(m_disk.acceleration.x), simd::broadcast(m_disk.acceleration.y)});
        const simd::Double2 reach = reaches(tolerances);
        const simd::Double2 excess = dot(offset, offset) - reach * reach;
        const simd::Double2 closing = -dot(offset, velocity);
        const simd::Double2 discriminant = closing * closing - dot(velocity, velocity) * excess;
        const simd::Double2 delay = simd::max(excess, simd::broadcast(0)) / (closing + simd::sqrtAbs(discriminant));
        return simd::min(closing - roundingSpeed * reach, discriminant) > 0 ? delay : simd::broadcast(never);
    }

    /// For a queried ball in an island. Positive for a neighbour that cannot reach it within the horizon, or that
    /// closes slowly enough to be left to the next tick.
    simd::Double2 separationMargin(const Tolerances& tolerances) const
    {
        const Seconds horizon = m_query.horizon;
        const simd::Vec2Batch acceleration = read(&Disk::acceleration);
        const auto [offset, velocity] = motionWith(acceleration);
        const simd::Double2 reach = reaches(tolerances);
        // These three are the gap, speed and acceleration along the normal, each times the distance.
        const simd::Double2 gap = (dot(offset, offset) - reach * reach) / 2;
        const simd::Double2 closing = -dot(offset, velocity);
        const simd::Double2 pressing = -dot(offset, acceleration - m_disk.acceleration);
        const simd::Double2 beyondReach =
            gap
            - horizon
                  * (simd::max(closing, simd::broadcast(0)) + 0.5 * horizon * simd::max(pressing, simd::broadcast(0)));

        const simd::Double2 smaller = simd::min(simd::broadcast(m_disk.radius), read(&Disk::radius));
        // Only pairs that nearly touch can be slow, and for them the distance is the reach.
        const simd::Double2 overlap = -gap / reach;
        const simd::Double2 stillness = simd::min(Tolerances::restingGaps(smaller) + overlap,
                                                  tolerances.slowSpeeds(smaller, overlap) - closing / reach);
        const simd::Double2 rests = simd::from(
            [&](std::size_t lane) { return static_cast<double>(diskIn(lane).sleepState != SleepState::Free); });
        return simd::max(beyondReach, rests * stillness);
    }

private:
    const Disk& diskIn(std::size_t lane) const { return m_world.disks[m_balls[lane]]; }

    simd::Double2 read(double Disk::*field) const
    {
        return simd::from([&](std::size_t lane) { return diskIn(lane).*field; });
    }

    simd::Vec2Batch read(Vec2 Disk::*field) const
    {
        return {simd::from([&](std::size_t lane) { return (diskIn(lane).*field).x; }),
                simd::from([&](std::size_t lane) { return (diskIn(lane).*field).y; })};
    }

    simd::Double2 reaches(const Tolerances& tolerances) const
    {
        return tolerances.reachShare * (m_disk.radius + read(&Disk::radius));
    }

    /// The neighbours' positions and velocities relative to the queried ball.
    std::pair<simd::Vec2Batch, simd::Vec2Batch> motionWith(simd::Vec2Batch acceleration) const
    {
        const simd::Double2 elapsed = m_world.time - read(&Disk::stateTime);
        const simd::Vec2Batch velocity = read(&Disk::velocity);
        const simd::Vec2Batch gained = elapsed * acceleration;
        return {read(&Disk::position) + elapsed * (velocity + simd::broadcast(0.5) * gained) - m_query.position,
                velocity + gained - m_query.velocity};
    }

    const World& m_world;
    const PredictionQuery& m_query;
    const Disk& m_disk;
    std::array<Index, simd::laneCount> m_balls = {};
};

} // namespace carom::disks
