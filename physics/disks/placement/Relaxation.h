#pragma once

#include "physics/disks/Disk.h"
#include "physics/disks/DiskSettings.h"

#include <span>

namespace carom::disks {

struct Overlap {
    Index earlier = 0;
    Index later = 0;
    Metres depth = 0;
};

/// A pair that overlaps by more than a set-up may, if there is one.
std::optional<Overlap> findOverlap(std::span<const Circle> circles, const DiskSettings& settings);

/// Nudges overlapping circles apart, within the walls. False if a bounded amount of work was not enough.
bool relax(std::vector<Circle>& circles, const DiskSettings& settings);

} // namespace carom::disks
