#pragma once

#include "benchmarks/disks/Contender.h"

namespace carom::benchmark {

/// What one engine did in one trial.
struct Result {
    double cpuPerSecond = 0; ///< Processor seconds for each simulated second.
    double drift = 0; ///< The largest change in total energy, as a share of the first.
    double overlap = 0; ///< The worst that was seen, in radii of the smaller ball.
    std::uint64_t collisions = 0;
};

struct PeerResult {
    std::string name;
    Result result;
};

/// One trial on every engine.
struct Comparison {
    std::vector<PeerResult> peers;
    Result euler;
    Result exact;

    // Of the exact method alone.
    double cpuPerCollision = 0;
    double bytesPerBall = 0;
    std::optional<Seconds> restTime;
    double cpuPerHourAtRest = 0;

    /// How many times faster the exact method is than the fastest run of a peer.
    double lead() const;
};

Comparison compare(const Trial& trial);

} // namespace carom::benchmark
