#pragma once

#include "physics/bench/Step.h"

#include <bitset>

namespace carom::bench {

/// Finds the first instant of a step at which two things touch, a body reaches a buffer or a slack string comes taut.
class TouchSearch {
public:
    /// Learns which pairs are in contact already. Call it whenever the world's contacts have changed.
    void noteContacts(const World& world);
    /// Cuts the step short at that instant, if there is one.
    void cutShort(const World& world, Step& step);

private:
    /// Holds a body throughout the step.
    struct Bounds {
        Vec2 low;
        Vec2 high;
        bool isStill = false;
    };

    void searchPairs(const World& world, Step& step);
    void searchFixed(const World& world, Index body, Step& step) const;

    std::vector<std::bitset<maxBodies>> m_touchedBodies; ///< By body.
    std::vector<std::bitset<4>> m_touchedWalls;
    std::vector<std::pair<Index, Index>> m_touchedSegments; ///< A body, then a segment.
    std::vector<std::pair<Index, Index>> m_openCorners; ///< A body, then a corner.
    std::vector<Bounds> m_bounds;
    std::vector<Index> m_leftToRight;
};

} // namespace carom::bench
