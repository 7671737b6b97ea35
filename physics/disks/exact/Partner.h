#pragma once

#include "physics/disks/Disk.h"
#include "physics/disks/Walls.h"

namespace carom::disks {

/// What a ball meets or rests on: another ball's index, or below zero a wall.
using Partner = Index;

constexpr bool isWall(Partner partner)
{
    return partner < 0;
}

constexpr Partner wallAt(Side side)
{
    return -1 - static_cast<Partner>(side);
}

constexpr Side sideOf(Partner wall)
{
    return static_cast<Side>(-1 - wall);
}

} // namespace carom::disks
