#include "physics/disks/World.h"

namespace carom::disks {

World::World(const Rules& sceneRules, std::uint64_t runSeed)
    : rules(sceneRules)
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
        all.push_back({disk.position + disk.travelIn(flightTime(disk)), disk.radius});
    return all;
}

void World::carry(std::span<Disk> some)
{
    // A local sum can stay in a register.
    Ledger sums = accounts;
    for (Disk& disk : some)
        carry(disk, sums);
    accounts = sums;
}

Ledger World::ledger() const
{
    Ledger sums = accounts;
    for (Disk disk : disks) {
        fly(disk, sums);
        const Vec2 stretch = disk.home - disk.position;
        const Metres height = rules.box.y - disk.radius - disk.position.y;
        sums.kinetic += 0.5 * disk.mass * dot(disk.velocity, disk.velocity);
        sums.potential += disk.mass * (rules.gravity * height + 0.5 * rules.spring * dot(stretch, stretch));
        sums.momentum += disk.mass * disk.velocity;
    }
    return sums;
}

} // namespace carom::disks
