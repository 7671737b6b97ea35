#pragma once

#include "physics/core/Engine.h"

namespace carom::benchmark {

/// The same start for every engine.
struct Trial {
    std::string name;
    std::string description;
    Setup setup; ///< Of the `disks` scene.
    Seconds duration = 0;
    int rounds = 1; ///< The engines take turns so many times, and each is given its median time.
    bool withBox2D = true;
    bool withChipmunk = true;

    double gravity() const { return setup.parameters.value("gravity"); }
    double restitution() const { return setup.parameters.value("restitution"); }
};

/// An engine in the benchmark.
class Contender {
public:
    virtual ~Contender() = default;

    virtual void advance(Seconds until) = 0;
    /// Updates the positions and velocities of the balls that it was started with.
    virtual void read(std::vector<BallState>& balls) const = 0;
    virtual std::uint64_t collisions() const = 0;
};

/// The peers are stepped four times a frame, which is what makes them usable here.
constexpr double peerStepsPerSecond = 240;

/// Whether a peer may stop computing bodies that lie still. Watching for that has a cost of its own.
enum class Sleep : std::uint8_t { Forbidden, Allowed };

std::unique_ptr<Contender> startBox2D(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep);
std::unique_ptr<Contender> startChipmunk(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep);

} // namespace carom::benchmark
