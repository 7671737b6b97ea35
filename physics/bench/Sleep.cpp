#include "physics/bench/Sleep.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// An island falls asleep when its bodies have stayed this slow for this long. On Earth that is 1 µm/s, which any slope
/// steeper than one in a million exceeds in that time. With no weight to settle under, only rounding counts as rest.
constexpr Seconds quietTime = 0.1;
/// A crushed body takes a step for each radian of its oscillation, so it need not wait for more than this many.
constexpr double quietRadians = 1e5;

MetresPerSecond quietSpeed(const Settings& settings)
{
    return std::clamp(1e-7 * std::abs(settings.freeFall().y), 1e-12, 1e-6);
}

/// No damper acts below a few times the integrator's error, so a body on a very stiff bumper trembles on at that speed.
bool isQuiet(Vec2 velocity, MetresPerSecond rimSpeed, MetresPerSecond quiet, MetresPerSecond speedError)
{
    constexpr double trembleOverError = 16;
    const MetresPerSecond limit = std::max(quiet, trembleOverError * speedError);
    return dot(velocity, velocity) + rimSpeed * rimSpeed <= limit * limit;
}

} // namespace

bool sleepQuietIslands(World& world, const Groups& groups, const Planner& planner)
{
    const MetresPerSecond quiet = quietSpeed(world.settings);
    std::bitset<maxBodies> hasQuietBody;
    std::bitset<maxBodies> hasMovingBody;
    for (Index index = 0; index < std::ssize(world.bodies); ++index) {
        Body& body = world.bodies[index];
        // A spin that nothing acts on goes on while its body sleeps.
        const MetresPerSecond rimSpeed =
            body.spin != 0 && planner.isSpinIntegrated(index) ? body.spin * body.radius : 0;
        if (!planner.isIntegrated(index) || !isQuiet(body.velocity, rimSpeed, quiet, planner.speedErrorOf(index)))
            body.quietSince = world.time;
        // Where the surface holds every body of an island, no force in it can change, so there is no need to wait.
        const bool isHeld = world.bodies[groups.rigidRoot[index]].friction.grip == Grip::Stuck;
        const Seconds waited = world.time - body.quietSince;
        const bool hasWaited =
            waited >= quietTime || (waited > 0 && (isHeld || waited * planner.frequencyOf(index) >= quietRadians));
        (hasWaited ? hasQuietBody : hasMovingBody)[groups.islandRoot[index]] = true;
    }
    const std::bitset<maxBodies> sleeps = hasQuietBody & ~hasMovingBody;
    if (sleeps.none())
        return false;

    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        if (Body& body = world.bodies[index]; sleeps[groups.islandRoot[index]]) {
            world.totals.dissipated += body.state().translationalEnergy();
            body.velocity = {};
            if (planner.isSpinIntegrated(static_cast<Index>(index))) {
                world.totals.dissipated += body.state().rotationalEnergy();
                body.spin = 0;
            }
            body.isAsleep = true;
        }
    }
    return true;
}

} // namespace carom::bench
