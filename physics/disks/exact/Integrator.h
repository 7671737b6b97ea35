#pragma once

#include "physics/core/Assertion.h"
#include "physics/disks/exact/Simd.h"
#include "physics/disks/exact/Tolerances.h"

namespace carom::disks {

inline bool isStill(const Disk& disk)
{
    return disk.velocity == Vec2{} && disk.acceleration == Vec2{};
}

/// Starts disks on their parabolas and moves them along. A force that varies is evaluated for the middle of the time
/// for which it will be held, at most one tick, and is constant for that time (the midpoint rule).
class Integrator {
public:
    /// Sets the length of a tick, on which the damping of a held acceleration depends.
    void setTick(const World& world, Seconds tick);
    void holdForcesUntil(Seconds time) { m_forcesHeldUntil = time; }
    /// How much of the present tick is still to come.
    Seconds remainingHold(const World& world) const { return positivePart(m_forcesHeldUntil - world.time); }
    /// (1 − exp(−γ h)) / (γ h): the share of an acceleration that damping leaves over a tick of length h.
    double dampedShare() const { return m_dampedShare; }

    /// Brings the disk to the world's time along its parabola, and books what its forces did on the way.
    void advanceToNow(World& world, Disk& disk) const { advanceToNow(world, disk, world.totals); }
    void advanceToNow(World& world, std::span<Disk> disks) const;
    /// The ledger at the world's time, without changing any disk.
    Ledger ledger(const World& world) const;

    /// Updates the `pull` on a disk that is at the present, and gives its acceleration without its contacts.
    Vec2 evaluateForces(const World& world, Disk& disk, Seconds heldFor) const
    {
        disk.pull = world.pullAt(midpointOf(disk, heldFor));
        return unsupportedAcceleration(world, disk, heldFor);
    }

    /// Starts a disk that is at the present on a new parabola.
    void startTrajectory(World& world, Disk& disk, Seconds heldFor) const
    {
        disk.acceleration = evaluateForces(world, disk, heldFor) + disk.support;
        applyRestConstraints(world, disk);
    }

    /// Advances and restarts every disk of a world whose balls do not collide. Lists those that may reach a wall while
    /// their forces are held, and tells whether any disk moves.
    bool stepNonColliding(World& world, Seconds heldFor, std::vector<Index>& nearWalls) const;

private:
    static Vec2 midpointOf(const Disk& disk, Seconds heldFor)
    {
        return simd::unpack(simd::pack(disk.position) + 0.5 * heldFor * simd::pack(disk.velocity));
    }

    /// From the disk's `pull`, the other forces and damping, before any contact supports the disk.
    Vec2 unsupportedAcceleration(const World& world, const Disk& disk, Seconds heldFor) const
    {
        const Vec2 external = world.externalAcceleration(disk, midpointOf(disk, heldFor));
        // dv/dt = a − γ v changes v by (a − γ v) (1 − exp(−γ h)) / γ in a tick of length h.
        return simd::unpack(m_dampedShare
                            * (simd::pack(external) - world.settings.dampingRate * simd::pack(disk.velocity)));
    }

    /// Cancels the acceleration into a wall that the disk lies against, so that sliding is as exact as flying.
    static void cancelIntoWalls(const World& world, Disk& disk)
    {
        const Bounds bounds = world.boundsOf(disk);
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            const Metres gapAhead = disk.acceleration.*axis > 0 ? bounds.high.*axis - disk.position.*axis
                                                                : disk.position.*axis - bounds.low.*axis;
            if (disk.velocity.*axis == 0 && gapAhead <= touchingGap)
                disk.acceleration.*axis = 0;
        }
    }

    /// Holds a disk on the walls that it rests on, and stops one that damping has all but stopped.
    static void applyRestConstraints(World& world, Disk& disk)
    {
        if (world.settings.walls && (disk.velocity.x == 0 || disk.velocity.y == 0))
            cancelIntoWalls(world, disk);
        if (world.isDampedOut(disk.velocity, disk.acceleration)) {
            world.setVelocityInelastically(disk, {});
            disk.acceleration = {};
        }
    }

    void advanceToNow(const World& world, Disk& disk, Ledger& sums) const
    {
        // A spring's force was evaluated at x + v h/2 for a flight of length h. If the flight ends after t < h, the
        // midpoint was x + v t/2, so the velocity is short by k v t (h − t)/2. Left out, that loses energy at each
        // impact.
        const double correction = 0.5 * world.settings.spring * (world.time - disk.stateTime) * remainingHold(world);
        integrate(world, disk, sums);
        const simd::PackedVec2 velocity = simd::pack(disk.velocity);
        disk.velocity = simd::unpack(velocity + correction * velocity);
    }

    /// Moves the disk along its parabola. The pointer, the contacts and damping each do the work m a·Δx.
    void integrate(const World& world, Disk& disk, Ledger& sums) const
    {
        const Seconds elapsed = world.time - disk.stateTime;
        CAROM_ASSERT(elapsed >= 0);
        const simd::PackedVec2 velocity = simd::pack(disk.velocity);
        const simd::PackedVec2 acceleration = simd::pack(disk.acceleration);
        const simd::PackedVec2 travel = elapsed * (velocity + 0.5 * elapsed * acceleration);
        simd::PackedVec2 resistance = simd::pack(disk.support);
        if (world.settings.dampingRate > 0)
            resistance +=
                m_dampingPerAcceleration * (acceleration - resistance) - world.settings.dampingRate * velocity;
        sums.work += disk.mass * simd::dot(simd::pack(disk.pull), travel);
        sums.dissipated -= disk.mass * simd::dot(resistance, travel);
        disk.position = simd::unpack(simd::pack(disk.position) + travel);
        disk.velocity = simd::unpack(velocity + elapsed * acceleration);
        CAROM_ASSERT(std::isfinite(dot(disk.position, disk.position))
                     && std::isfinite(dot(disk.velocity, disk.velocity)));
        disk.stateTime = world.time;
    }

    double m_dampedShare = 1;
    double m_dampingPerAcceleration = 0; ///< 1 − 1/`m_dampedShare`: what damping adds for each m/s² that is held.
    Seconds m_forcesHeldUntil = 0;
};

} // namespace carom::disks
