#pragma once

#include "physics/tracking/Detector.h"

#include <optional>

namespace carom::tracking {

/// A place where a body is known to be.
struct Anchor {
    std::size_t frame = 0;
    Vec2 position;
};

/// For each frame of the film, the body, if it is seen.
using Trail = std::vector<std::optional<Sighting>>;

/// Chooses the sightings that are one body, forwards and backwards from its anchors, which are in order of time.
/// `reach` is how far from its centre an anchor may be, and `diagonal` is the picture's.
Trail linkSightings(std::span<const std::vector<Sighting>> frames, std::span<const Anchor> anchors, double reach,
                    double diagonal);

/// Large for a trail that moves far in many frames with little jitter, by which the best detector is known.
double smoothMotionOf(const Trail& trail);

} // namespace carom::tracking
