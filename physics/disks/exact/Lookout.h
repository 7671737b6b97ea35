#pragma once

#include "physics/disks/exact/Lanes.h"
#include "physics/disks/exact/Timing.h"

namespace carom::disks {

/// A ball at the present, and how far ahead it looks.
struct Lookout {
    Index ball = 0;
    bool isInPile = false;
    Vec2 position;
    Vec2 velocity;
    Seconds horizon = 0;
};

/// A few of a lookout's neighbours, one to a lane. Nothing here branches, since what it finds cannot be foreseen.
class Neighbours {
public:
    /// Takes the first of `others`. Lanes that are left over repeat the last.
    Neighbours(const World& world, const Lookout& lookout, std::span<const Index> others)
        : m_world(world)
        , m_lookout(lookout)
        , m_disk(world.disks[lookout.ball])
    {
        for (std::size_t lane = 0; lane < lanes::count; ++lane)
            m_balls[lane] = others[std::min(lane, others.size() - 1)];
    }

    Index ballIn(std::size_t lane) const { return m_balls[lane]; }

    /// `timeOfImpact` for those that have the lookout's acceleration.
    lanes::Numbers straightDelays(const Scales& scales) const
    {
        const auto [offset, velocity] =
            motionWith({lanes::all(m_disk.acceleration.x), lanes::all(m_disk.acceleration.y)});
        const lanes::Numbers reach = reaches(scales);
        const lanes::Numbers excess = dot(offset, offset) - reach * reach;
        const lanes::Numbers closing = -dot(offset, velocity);
        const lanes::Numbers discriminant = closing * closing - dot(velocity, velocity) * excess;
        const lanes::Numbers delay = lanes::max(excess, lanes::all(0)) / (closing + lanes::rootOfSize(discriminant));
        return lanes::min(closing - roundingSpeed * reach, discriminant) > 0 ? delay : lanes::all(never);
    }

    /// Above zero for those that are out of reach of a lookout in a pile, or so slow that the next tick will do.
    lanes::Numbers safetyInPile(const Scales& scales) const
    {
        const Seconds horizon = m_lookout.horizon;
        const lanes::Vectors acceleration = read(&Disk::acceleration);
        const auto [offset, velocity] = motionWith(acceleration);
        const lanes::Numbers reach = reaches(scales);
        // These three are the gap, speed and acceleration along the normal, each times the distance.
        const lanes::Numbers gap = (dot(offset, offset) - reach * reach) / 2;
        const lanes::Numbers closing = -dot(offset, velocity);
        const lanes::Numbers pressing = -dot(offset, acceleration - m_disk.acceleration);
        const lanes::Numbers beyondReach =
            gap - horizon * (lanes::max(closing, lanes::all(0)) + 0.5 * horizon * lanes::max(pressing, lanes::all(0)));

        const lanes::Numbers smaller = lanes::min(lanes::all(m_disk.radius), read(&Disk::radius));
        // Only pairs that nearly touch can be slow, and for them the distance is the reach.
        const lanes::Numbers overlap = -gap / reach;
        const lanes::Numbers stillness =
            lanes::min(Scales::restingGaps(smaller) + overlap, scales.slowSpeeds(smaller, overlap) - closing / reach);
        const lanes::Numbers rests =
            lanes::from([&](std::size_t lane) { return static_cast<double>(diskIn(lane).phase != Phase::Free); });
        return lanes::max(beyondReach, rests * stillness);
    }

private:
    const Disk& diskIn(std::size_t lane) const { return m_world.disks[m_balls[lane]]; }

    lanes::Numbers read(double Disk::*field) const
    {
        return lanes::from([&](std::size_t lane) { return diskIn(lane).*field; });
    }

    lanes::Vectors read(Vec2 Disk::*field) const
    {
        return {lanes::from([&](std::size_t lane) { return (diskIn(lane).*field).x; }),
                lanes::from([&](std::size_t lane) { return (diskIn(lane).*field).y; })};
    }

    lanes::Numbers reaches(const Scales& scales) const
    {
        return scales.reachShare * (m_disk.radius + read(&Disk::radius));
    }

    /// Their offsets and velocities as the lookout sees them.
    std::pair<lanes::Vectors, lanes::Vectors> motionWith(lanes::Vectors acceleration) const
    {
        const lanes::Numbers elapsed = m_world.time - read(&Disk::since);
        const lanes::Vectors velocity = read(&Disk::velocity);
        const lanes::Vectors gained = elapsed * acceleration;
        return {read(&Disk::position) + elapsed * (velocity + lanes::all(0.5) * gained) - m_lookout.position,
                velocity + gained - m_lookout.velocity};
    }

    const World& m_world;
    const Lookout& m_lookout;
    const Disk& m_disk;
    std::array<Index, lanes::count> m_balls = {};
};

} // namespace carom::disks
