#pragma once

#include "physics/disks/Bounds.h"
#include "physics/disks/Disk.h"

namespace carom::disks {

/// What a ball meets or rests on: another ball's index, or below zero a wall.
using ContactTarget = Index;

constexpr bool isWall(ContactTarget target)
{
    return target < 0;
}

constexpr ContactTarget wallAt(Side side)
{
    return -1 - static_cast<ContactTarget>(side);
}

constexpr Side sideOf(ContactTarget wall)
{
    return static_cast<Side>(-1 - wall);
}

} // namespace carom::disks
