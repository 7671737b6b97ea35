#pragma once

#include "physics/core/Ledger.h"
#include "physics/core/Random.h"
#include "physics/core/Roster.h"
#include "physics/disks/Branchless.h"
#include "physics/disks/Disk.h"
#include "physics/disks/Rules.h"
#include "physics/disks/Walls.h"

#include <span>

namespace carom::disks {

/// Damping alone never quite stops a ball. One that is slower than this, and would not reach it within a second,
/// is stopped, so that a world can come to rest.
constexpr MetresPerSecond dampedOutSpeed = 1e-7;

/// Everything about a run that does not depend on the method. Commands work on a copy, so a refusal changes nothing.
struct World {
    World(const Rules& sceneRules, std::uint64_t runSeed);

    Rules rules;
    std::vector<Disk> disks; ///< In order of key.
    std::optional<Vec2> pointer;
    Seconds time = 0;
    /// The running sums. Energies and momentum are filled in by `ledger`.
    Ledger accounts;
    /// The exact method holds an acceleration for a tick, in which damping leaves this share of it.
    double dampedShare = 1;
    double dampingPerAcceleration = 0; ///< `1 − 1/dampedShare`: what damping adds for each m/s² that is held.
    Seconds forcesHeldUntil = 0; ///< The end of that tick.
    Roster roster;
    BallKey nextKey = 0; ///< The key that the roster will hand out next.
    std::uint64_t seed;
    Random random;

    Index count() const { return static_cast<Index>(disks.size()); }
    std::optional<Index> indexOf(BallKey key) const;
    Bounds boundsOf(const Disk& disk) const { return Bounds::inside(rules.box, disk.radius); }
    std::vector<Circle> circles() const;

    /// How long the disk has been on its parabola. Between Euler's steps nothing moves.
    Seconds flightTime(const Disk& disk) const { return rules.isEuler ? 0 : time - disk.since; }
    /// Brings the disk to the present along its parabola, and books what its forces did on the way.
    void carry(Disk& disk) { carry(disk, accounts); }
    void carry(std::span<Disk> some);
    void carryAll() { carry(disks); }
    /// A copy of the disk, brought to the present.
    Disk present(const Disk& original) const
    {
        Disk disk = original;
        Ledger unused;
        fly(disk, unused);
        return disk;
    }
    Ledger ledger() const;

    bool isPulling() const { return pointer && rules.pull > 0; }
    /// True unless every free ball has the same acceleration for ever.
    bool hasVaryingForces() const { return isPulling() || rules.spring > 0 || rules.dampingRate > 0; }

    /// The pointer's acceleration of a ball at this place.
    Vec2 pullAt(Vec2 place) const
    {
        if (!pointer)
            return {};
        const Vec2 towards = *pointer - place;
        // Too small to change any distance but zero, where it makes the pull zero too.
        constexpr Metres nextToNothing = 1e-100;
        const Metres distance = length(towards) + nextToNothing;
        return rules.pull * positivePart(rules.pullRadius - distance) / (rules.pullRadius * distance) * towards;
    }

    Vec2 springAt(const Disk& disk, Vec2 place) const { return rules.spring * (disk.home - place); }

    /// Gravity, the disk's `pull` and its spring together, less what the track takes.
    Vec2 driveAt(const Disk& disk, Vec2 place) const
    {
        const Vec2 sum = disk.pull + springAt(disk, place);
        return {sum.x, rules.track ? 0 : sum.y + rules.gravity};
    }

    bool isDampedOut(Vec2 velocity, Vec2 acceleration) const
    {
        return rules.dampingRate > 0
               && dot(velocity, velocity) + dot(acceleration, acceleration) < dampedOutSpeed * dampedOutSpeed;
    }

    /// Changes a velocity as a resting contact does: the impulse is booked at the mean of before and after.
    void absorb(Disk& disk, Vec2 newVelocity)
    {
        accounts.dissipated -= disk.mass * dot(newVelocity - disk.velocity, 0.5 * (newVelocity + disk.velocity));
        disk.velocity = newVelocity;
    }

private:
    void carry(Disk& disk, Ledger& sums) const
    {
        // A spring's force was taken for the middle of a longer flight. Without this, every flight cut short loses
        // energy.
        const double makeUp = 0.5 * rules.spring * flightTime(disk) * positivePart(forcesHeldUntil - time);
        fly(disk, sums);
        disk.velocity += makeUp * disk.velocity;
    }

    /// The pointer, the support and damping each do the work m a·Δx.
    void fly(Disk& disk, Ledger& sums) const
    {
        const Seconds elapsed = flightTime(disk);
        const Vec2 travel = disk.travelIn(elapsed);
        Vec2 resistance = disk.support;
        if (rules.dampingRate > 0)
            resistance +=
                dampingPerAcceleration * (disk.acceleration - disk.support) - rules.dampingRate * disk.velocity;
        sums.work += disk.mass * dot(disk.pull, travel);
        sums.dissipated -= disk.mass * dot(resistance, travel);
        disk.position += travel;
        disk.velocity += elapsed * disk.acceleration;
        disk.since = time;
    }
};

} // namespace carom::disks
