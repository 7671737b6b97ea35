#pragma once

#include "physics/billiards/MotionSegment.h"
#include "physics/billiards/TableEvents.h"

namespace carom::billiards {

/// An event that will happen unless another comes first.
struct Prediction {
    Seconds time = never;
    EventKind kind = events::transition;
    std::size_t ball = 0; ///< Its index among the segments.
    std::size_t other = 0; ///< The other ball's index, or that of the cushion, jaw or pocket in the table's list.

    /// True when the event is the end of the ball's state of motion.
    bool endsSegment() const { return kind == events::transition || kind == events::landing; }
};

/// What would next happen to a ball if it were alone on the table.
Prediction predictAlone(const MotionSegment& segment, std::size_t ball, const Table& table, Seconds now);

/// How long until two centres close to `distance`, if they do within `horizon`.
std::optional<Seconds> timeOfBallImpact(const Path& a, const Path& b, Metres distance, Seconds horizon);

} // namespace carom::billiards
