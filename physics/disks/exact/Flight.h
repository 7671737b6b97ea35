#pragma once

#include "exact/Scales.h"

namespace carom::disks {

/// Takes the forces on a disk, which is at the present, halfway through the time for which they will be held.
/// Gives the acceleration that they and damping make together, before anything supports the disk.
inline Vec2 takeForces(const World& world, Disk& disk, Seconds heldFor)
{
    const Vec2 midway = disk.position + 0.5 * heldFor * disk.velocity;
    disk.pull = world.pullAt(midway);
    // dv/dt = a − γ v changes v by (a − γ v) (1 − exp(−γ h)) / γ in a tick.
    return world.dampedShare * (world.driveAt(disk, midway) - world.rules.dampingRate * disk.velocity);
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

/// Starts a disk that is at the present on a new parabola.
inline void launch(World& world, Disk& disk, Seconds heldFor)
{
    disk.acceleration = takeForces(world, disk, heldFor) + disk.support;
    if (world.rules.walls && (disk.velocity.x == 0 || disk.velocity.y == 0))
        leanOnWalls(world, disk);
    if (world.isDampedOut(disk.velocity, disk.acceleration)) {
        world.absorb(disk, {});
        disk.acceleration = {};
    }
}

inline bool isStill(const Disk& disk)
{
    return disk.velocity == Vec2{} && disk.acceleration == Vec2{};
}

} // namespace carom::disks
