#pragma once

#include "physics/core/Ledger.h"
#include "physics/core/Random.h"
#include "physics/core/Roster.h"
#include "physics/disks/Bounds.h"
#include "physics/disks/Branchless.h"
#include "physics/disks/Disk.h"
#include "physics/disks/DiskSettings.h"

#include <span>

namespace carom::disks {

/// Damping alone never quite stops a ball. One that is slower than this, and would not reach it within a second,
/// is stopped, so that a world can come to rest.
constexpr MetresPerSecond dampedOutSpeed = 1e-7;

/// Everything about a run that does not depend on the method. Commands work on a copy, so a refusal changes nothing.
struct World {
    World(const DiskSettings& initialSettings, std::uint64_t runSeed);

    DiskSettings settings;
    std::vector<Disk> disks; ///< In order of key.
    std::optional<Vec2> pointer;
    Seconds time = 0;
    /// The running sums. Energies and momentum are filled in by `ledger`.
    Ledger totals;
    Roster roster;
    BallKey nextKey = 0; ///< The key that the roster will hand out next.
    std::uint64_t seed;
    Random random;

    Index count() const { return static_cast<Index>(disks.size()); }
    std::optional<Index> indexOf(BallKey key) const;
    Bounds boundsOf(const Disk& disk) const { return Bounds::inside(settings.box, disk.radius); }
    /// Where the disks are stored, which is where they are now only if they are at the present.
    std::vector<Circle> circles() const;
    /// The ledger of a world whose disks are all at the present.
    Ledger ledger() const;
    /// Adds the disk's kinetic energy, potential energy and momentum.
    void addToLedger(const Disk& disk, Ledger& sums) const
    {
        const Vec2 stretch = disk.home - disk.position;
        const Metres height = settings.box.y - disk.radius - disk.position.y;
        sums.kinetic += 0.5 * disk.mass * dot(disk.velocity, disk.velocity);
        sums.potential += disk.mass * (settings.gravity * height + 0.5 * settings.spring * dot(stretch, stretch));
        sums.momentum += disk.mass * disk.velocity;
    }

    bool isPulling() const { return pointer && settings.pull > 0; }
    /// True unless every free ball has the same acceleration for ever.
    bool hasVaryingForces() const { return isPulling() || settings.spring > 0 || settings.dampingRate > 0; }

    /// The pointer's acceleration of a ball at this place.
    Vec2 pullAt(Vec2 place) const
    {
        if (!pointer)
            return {};
        const Vec2 towards = *pointer - place;
        // Avoids 0/0 for a ball exactly at the pointer, and is too small to change any other distance.
        constexpr Metres tinyDistance = 1e-100;
        const Metres distance = length(towards) + tinyDistance;
        return settings.pull * positivePart(settings.pullRadius - distance) / (settings.pullRadius * distance)
               * towards;
    }

    Vec2 springAt(const Disk& disk, Vec2 place) const { return settings.spring * (disk.home - place); }

    /// The sum of gravity, the disk's `pull` and its spring. On the track it has no vertical part.
    Vec2 externalAcceleration(const Disk& disk, Vec2 place) const
    {
        const Vec2 sum = disk.pull + springAt(disk, place);
        return {sum.x, settings.track ? 0 : sum.y + settings.gravity};
    }

    bool isDampedOut(Vec2 velocity, Vec2 acceleration) const
    {
        return settings.dampingRate > 0
               && dot(velocity, velocity) + dot(acceleration, acceleration) < dampedOutSpeed * dampedOutSpeed;
    }

    /// Sets a velocity as a resting contact does, and books the change of kinetic energy, m Δv·(v + v′)/2, as
    /// dissipated.
    void setVelocityInelastically(Disk& disk, Vec2 newVelocity)
    {
        totals.dissipated -= disk.mass * dot(newVelocity - disk.velocity, 0.5 * (newVelocity + disk.velocity));
        disk.velocity = newVelocity;
    }
};

} // namespace carom::disks
