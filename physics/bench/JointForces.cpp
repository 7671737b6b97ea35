#include "physics/bench/JointForces.h"

#include "physics/bench/Constraints.h"

#include <algorithm>

namespace carom::bench {

// By Newton's second law, bumpers and joints together exert m (a − g) on a body, less the pull of its own string. This
// also covers the bodies that move as one particle, between which no rod's tension is ever worked out.
void addJointForces(const World& world, const Groups& groups, const Step& step, double theta,
                    std::span<BallState> balls)
{
    if (std::ranges::count(world.contacts, Phase::Joined, &Contact::phase) == 0)
        return;
    const std::size_t count = world.bodies.size();
    const Vec2 freeFall = world.settings.freeFall();
    std::vector<BodyState> states(count);
    std::vector<Vec2> accelerations(count, freeFall);
    std::vector<int> groupSizes(count);
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        states[body] = step.stateOf(body, theta);
        accelerations[groups.rigidRoot[body]] += groups.inverseMass[body] * balls[body].force;
        ++groupSizes[groups.jointRoot[body]];
    }
    Constraints constraints;
    constraints.gather(world, groups, Constraints::Sleepers::Included);
    constraints.linearise(states);
    constraints.constrainAccelerations(states, accelerations);

    std::vector<Vec2> stringPulls(count);
    for (std::size_t index = 0; index < constraints.rows().size(); ++index) {
        if (const Constraints::Row& row = constraints.rows()[index]; row.isString())
            stringPulls[row.body] = constraints.tensions()[index] * row.direction;
    }
    for (Index body = 0; body < std::ssize(world.bodies); ++body) {
        if (groupSizes[groups.jointRoot[body]] == 1 || groups.isFixed(body))
            continue;
        const Vec2 force =
            world.bodies[body].mass * (accelerations[groups.rigidRoot[body]] - freeFall) - stringPulls[body];
        // On the track, the rail takes whatever acts across it.
        balls[body].force = {force.x, world.settings.track ? balls[body].force.y : force.y};
    }
}

} // namespace carom::bench
