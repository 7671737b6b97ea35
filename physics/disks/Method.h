#pragma once

#include "physics/core/Engine.h"
#include "physics/disks/World.h"

namespace carom::disks {

/// A way of moving a world through time. It keeps no pointer to the world, so that both can be copied.
class Method {
public:
    virtual ~Method() = default;

    virtual std::unique_ptr<Method> clone() const = 0;
    virtual std::size_t memoryBytes() const = 0;

    /// Starts again from a world whose disks are all at the present and may have changed in any way.
    virtual void restart(World& world) = 0;
    /// Called when the pointer has been pressed, moved or released.
    virtual void followPointer(World& world) = 0;
    /// As `Engine::advance`.
    virtual Engine::Outcome advance(World& world, Seconds until, WorkBudget budget, EventListener* listener) = 0;

    /// Brings every disk's stored state to the world's time, and books what its forces did on the way.
    virtual void advanceToNow(World& world) const = 0;
    /// A copy of the disk at the world's time. Like the two below, it leaves the world as it is.
    virtual Disk stateNow(const World& world, Index index) const = 0;
    virtual void readBalls(const World& world, std::vector<BallState>& balls) const = 0;
    virtual Ledger ledger(const World& world) const = 0;

    virtual bool isAtRest(const World& world) const = 0;
    /// Adds the numbers of the method's own formula card, with the disk's acceleration as `a`.
    virtual void inspect(const World& world, Index index, CardValues& values) const = 0;
};

} // namespace carom::disks
