#include "physics/disks/World.h"

#include "physics/core/Assertion.h"

namespace carom::disks {

World::World(const DiskSettings& initialSettings, std::uint64_t runSeed)
    : settings(initialSettings)
    , seed(runSeed)
    , random(runSeed)
{
}

std::optional<Index> World::indexOf(BallKey key) const
{
    const auto found = std::ranges::lower_bound(disks, key, {}, &Disk::key);
    if (found == disks.end() || found->key != key)
        return std::nullopt;
    return static_cast<Index>(found - disks.begin());
}

std::vector<Circle> World::circles() const
{
    std::vector<Circle> all;
    all.reserve(disks.size());
    for (const Disk& disk : disks)
        all.push_back({disk.position, disk.radius});
    return all;
}

Ledger World::ledger() const
{
    CAROM_ASSERT(std::ranges::is_sorted(disks, {}, &Disk::key));
    Ledger sums = totals;
    for (const Disk& disk : disks)
        addToLedger(disk, sums);
    return sums;
}

} // namespace carom::disks
