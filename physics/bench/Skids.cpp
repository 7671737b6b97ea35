#include "physics/bench/Skids.h"

#include "physics/bench/FrictionSite.h"
#include "physics/bench/Geometry.h"

namespace carom::bench {

namespace {

/// A surface that slopes by less than this, in radians, changes no figure that is shown.
constexpr double levelSlope = 1e-4;
/// The bodies of a group move as one if their velocities differ by less than this share.
constexpr double commonShare = 1e-2;

/// What acts on one island.
struct Ground {
    std::optional<double> friction; ///< μ of the surface under it.
    bool isDisturbed = false; ///< Something else acts on it, or it lies on surfaces that differ.

    void add(double coefficient)
    {
        isDisturbed |= friction && *friction != coefficient;
        friction = coefficient;
    }
};

std::vector<Ground> groundsOf(const World& world, const Groups& groups)
{
    std::vector<Ground> grounds(world.bodies.size());
    const auto disturb = [&](Index body) {
        if (body != none)
            grounds[groups.islandRoot[body]].isDisturbed = true;
    };
    const bool isOnSurface = world.settings.hasSurface();
    for (const Contact& contact : world.contacts) {
        if (contact.phase == Phase::Joined)
            continue;
        const bool isFloor = !isOnSurface && contact.target.body() == none && !world.bodies[contact.body].inertia
                             && std::abs(evaluateContact(world, contact).normal.x) < levelSlope;
        if (isFloor)
            grounds[groups.islandRoot[contact.body]].add(frictionOf(world, contact));
        else if (contact.isLoaded())
            disturb(contact.body);
    }
    for (const Spring& spring : world.springs) {
        for (const Index end : spring.bodies)
            disturb(spring.isEngaged ? end : none);
    }
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        if (world.bodies[body].tether.isTaut)
            disturb(body);
        if (isOnSurface)
            grounds[groups.islandRoot[body]].add(surfaceFrictionOf(world, groups, body));
    }
    return grounds;
}

} // namespace

void noteSkids(World& world, const Groups& groups)
{
    constexpr MetresPerSecond slowest = 1e-6;
    const std::vector<Ground> grounds = groundsOf(world, groups);
    const double gravity =
        world.settings.hasSurface() ? world.settings.surfaceGravity : std::abs(world.settings.gravity);
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        Body& body = world.bodies[index];
        const Ground& ground = grounds[groups.islandRoot[index]];
        const double friction = ground.isDisturbed ? 0 : ground.friction.value_or(0);
        if (body.skid && body.skid->friction != friction)
            body.skid.reset();
        const MetresPerSecond speed = world.settings.hasSurface() ? length(body.velocity) : std::abs(body.velocity.x);
        const bool movesWithGroup =
            length(body.velocity - world.bodies[groups.jointRoot[index]].velocity) <= commonShare * speed;
        if (!movesWithGroup && speed > slowest && world.settings.hasSurface())
            body.skid.reset();
        else if (!body.skid && friction > 0 && speed > slowest)
            body.skid = Skid{body.position, speed, friction, gravity};
    }
}

} // namespace carom::bench
