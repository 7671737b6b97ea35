#pragma once

#include "physics/bench/Step.h"

namespace carom::bench {

/// A spring at one instant.
struct SpringPoint {
    Metres extension = 0; ///< Below zero, it is compressed.
    MetresPerSecond rate = 0; ///< Of the extension.
    Vec2 direction; ///< From its first end to its second.
    Vec2 force; ///< On its first end.
    Joules energy = 0;
};

/// With its ends in these states. The law of a buffer that is engaged goes on past its length, so that a step of the
/// integrator across the release stays smooth.
SpringPoint evaluateSpring(const World& world, const Spring& spring, const BodyState& first, const BodyState& second);
/// At the world's instant.
SpringPoint evaluateSpring(const World& world, const Spring& spring);
SpringPoint evaluateSpring(const World& world, const Spring& spring, const Step& step, double theta);
/// Where an end is at the world's instant.
Vec2 placeOfEnd(const World& world, const Spring& spring, std::size_t end);

/// Engages the buffers that are compressed, and releases the others.
void engageBuffers(World& world);
/// Throws a Refusal, with a place such as `springs[1].length`, for a spring that cannot be.
void replaceSprings(World& world, const std::vector<SpringSpec>& springs);

} // namespace carom::bench
