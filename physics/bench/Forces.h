#pragma once

#include "physics/bench/Dynamics.h"

namespace carom::bench {

/// The planned step keeps no forces, so those of friction, strings and joints are solved for again when they are read.
/// This keeps the latest solution, because the curves, the trails and the cards all read the same instant. It has no
/// effect on the run, so a copy starts afresh.
class ForceCache {
public:
    ForceCache() = default;
    ForceCache(const ForceCache&) {}
    ForceCache& operator=(const ForceCache&) = delete;

    /// Call it whenever another step has been planned.
    void clear() { m_theta.reset(); }
    const Dynamics& at(const World& world, const Groups& groups, const Step& step, double theta);

private:
    Dynamics m_dynamics;
    std::optional<double> m_theta;
};

/// A point of the planned step.
struct StepPoint {
    const World& world;
    const Groups& groups;
    const Step& step;
    double theta;
    ForceCache& cache;

    /// With all the forces worked out, on sleeping bodies too.
    const Dynamics& dynamics() const { return cache.at(world, groups, step, theta); }
};

/// Every force on every body. A joined group is one body, which has the key of its first member and no internal forces.
/// On the track, the weight and the rail's answer to it are among them; on a table they act across the picture, and are
/// not.
std::vector<BodyForce> forcesAt(const StepPoint& at);

/// Sets each ball's `force`. The balls are the world's bodies, in order.
void sumForces(const StepPoint& at, std::span<BallState> balls);

/// Whether the body has friction of its own with the track or the table, which a bullet that is lodged in a block has
/// not.
bool rubsOnSurface(const World& world, Index body);

/// The sum of the forces of friction on a body and on all that is joined to it. Zero for a member that rubs on nothing
/// itself.
Vec2 frictionAt(const StepPoint& at, Index body);

/// The tension of the body's own string, or else the greatest among the ropes that are tied to it.
Newtons tensionAt(const StepPoint& at, Index body);

} // namespace carom::bench
