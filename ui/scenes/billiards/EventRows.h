#pragma once

#include "physics/model/run/Snapshot.h"

#include <deque>

namespace carom {

/// One line in the list of events: an event, or a burst of small impacts that starts with it.
struct EventRow {
    std::uint64_t number = 0; ///< Of its first event.
    Seconds time = 0;
    EventKind kind = EventKind::Ball;
    std::array<BallKey, 2> balls = {}; ///< The same ball twice, unless two met.
    Motion motion = Motion::Free; ///< Of the first ball, afterwards.
    int events = 1; ///< Above 1 for a burst.

    friend bool operator==(const EventRow&, const EventRow&) = default;
};

/// Small impacts that follow each other closely and share a ball become one row, which also takes in the changes of
/// state that its balls go through between them. Of the changes that presses cause, only the last are kept.
std::vector<EventRow> foldEvents(const std::deque<NumberedEvent>& events);

} // namespace carom
