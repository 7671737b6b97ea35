#include "physics/bench/Sleep.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// An island falls asleep when its bodies have stayed this slow for this long. On Earth that is 1 µm/s, which any slope
/// steeper than one in a million exceeds in that time. With no weight to settle under, only rounding counts as rest.
constexpr Seconds quietTime = 0.1;

MetresPerSecond quietSpeed(const Settings& settings)
{
    return std::clamp(1e-7 * std::abs(settings.freeFall().y), 1e-12, 1e-6);
}

} // namespace

bool sleepQuietIslands(World& world, const Groups& groups, const Planner& planner)
{
    const MetresPerSecond quiet = quietSpeed(world.settings);
    std::bitset<maxBodies> isDrowsy;
    std::bitset<maxBodies> isRestless;
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        Body& body = world.bodies[index];
        if (!planner.isIntegrated(index) || dot(body.velocity, body.velocity) > quiet * quiet)
            body.quietSince = world.time;
        (world.time - body.quietSince >= quietTime ? isDrowsy : isRestless)[groups.island[index]] = true;
    }
    const std::bitset<maxBodies> sleeps = isDrowsy & ~isRestless;
    if (sleeps.none())
        return false;

    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        if (Body& body = world.bodies[index]; sleeps[groups.island[index]]) {
            world.totals.dissipated += body.state().translationalEnergy();
            body.velocity = {};
            body.isAsleep = true;
        }
    }
    return true;
}

} // namespace carom::bench
