#pragma once

#include "physics/disks/exact/Scales.h"

namespace carom::disks {

/// Forces are taken halfway through the time for which they will be held.
inline Vec2 midwayOf(const Disk& disk, Seconds heldFor)
{
    return disk.position + 0.5 * heldFor * disk.velocity;
}

/// What the disk's `pull`, the other forces and damping make together, before anything supports the disk.
inline Vec2 unsupportedAcceleration(const World& world, const Disk& disk, Seconds heldFor)
{
    const Vec2 drive = world.driveAt(disk, midwayOf(disk, heldFor));
    // dv/dt = a − γ v changes v by (a − γ v) (1 − exp(−γ h)) / γ in a tick.
    return world.dampedShare * (drive - world.rules.dampingRate * disk.velocity);
}

/// Renews the `pull` on a disk that is at the present, and gives its unsupported acceleration.
inline Vec2 takeForces(const World& world, Disk& disk, Seconds heldFor)
{
    disk.pull = world.pullAt(midwayOf(disk, heldFor));
    return unsupportedAcceleration(world, disk, heldFor);
}

/// A wall bears the weight of a ball that lies against it, so sliding along the floor is as exact as flying.
inline void leanOnWalls(const World& world, Disk& disk)
{
    const Bounds bounds = world.boundsOf(disk);
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const Metres gapAhead = disk.acceleration.*axis > 0 ? bounds.high.*axis - disk.position.*axis
                                                            : disk.position.*axis - bounds.low.*axis;
        if (disk.velocity.*axis == 0 && gapAhead <= touchingGap)
            disk.acceleration.*axis = 0;
    }
}

/// Lets the walls and damping stop what they would of a new parabola.
inline void restrain(World& world, Disk& disk)
{
    if (world.rules.walls && (disk.velocity.x == 0 || disk.velocity.y == 0))
        leanOnWalls(world, disk);
    if (world.isDampedOut(disk.velocity, disk.acceleration)) {
        world.absorb(disk, {});
        disk.acceleration = {};
    }
}

/// Starts a disk that is at the present on a new parabola.
inline void launch(World& world, Disk& disk, Seconds heldFor)
{
    disk.acceleration = takeForces(world, disk, heldFor) + disk.support;
    restrain(world, disk);
}

/// Carries and launches every disk of a world whose balls do not collide. Lists those that may reach a wall while
/// their forces are held, and tells whether any disk moves.
bool launchSwarm(World& world, Seconds heldFor, std::vector<Index>& nearWalls);

inline bool isStill(const Disk& disk)
{
    return disk.velocity == Vec2{} && disk.acceleration == Vec2{};
}

} // namespace carom::disks
