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

    /// Takes up a world whose disks are all at the present and may have changed in any way.
    virtual void restart(World& world) = 0;
    /// Takes note that the pointer was pressed, moved or let go.
    virtual void followPointer(World& world) = 0;
    /// As `Engine::advance`.
    virtual Engine::Outcome advance(World& world, Seconds until, WorkBudget budget, EventListener* listener) = 0;

    virtual bool isAtRest(const World& world) const = 0;
    /// Adds the numbers of the method's own formula card.
    virtual void inspect(const World& world, Index index, Readings& readings) const = 0;
};

inline void addReading(Readings& readings, const std::string& name, Vec2 value)
{
    readings[name + ".x"] = value.x;
    readings[name + ".y"] = value.y;
}

} // namespace carom::disks
