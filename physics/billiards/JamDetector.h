#pragma once

#include "physics/billiards/MotionSegment.h"

namespace carom::billiards {

/// Finds balls that are wedged between cushions or other balls. They have nowhere to part to, and would rattle for
/// ever.
class JamDetector {
public:
    void reset(std::size_t ballCount) { m_counters.assign(ballCount, {}); }
    /// Counts a contact of the ball at this index. True if the ball is jammed, and must be stopped.
    bool countContact(std::size_t index, const MotionSegment& segment, Seconds now, Metres ballRadius);
    std::size_t memoryBytes() const { return m_counters.size() * sizeof(JamCounter); }

private:
    /// How many contacts a ball has made since it last left the neighbourhood of `anchor`.
    struct JamCounter {
        Vec3 anchor;
        int contacts = 0;
    };

    std::vector<JamCounter> m_counters;
};

} // namespace carom::billiards
