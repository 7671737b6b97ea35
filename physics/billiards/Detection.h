#pragma once

#include "physics/billiards/Track.h"
#include "physics/core/Event.h"

namespace carom::billiards {

/// An event that will happen unless another comes first.
struct Prediction {
    Seconds time = never;
    EventKind kind = EventKind::Transition;
    std::size_t ball = 0; ///< Its place among the tracks.
    std::size_t other = 0; ///< The other ball's place, or that of the cushion, jaw or pocket in the table's list.

    /// True when the event is the end of the ball's state of motion.
    bool endsTrack() const { return kind == EventKind::Transition || kind == EventKind::Table; }
};

/// What would next happen to a ball if it were alone on the table.
Prediction predictAlone(const Track& track, std::size_t place, const Table& table, Seconds now);

/// How long until two centres close to `distance`, if they do within `horizon`.
std::optional<Seconds> timeToMeet(const Path& a, const Path& b, Metres distance, Seconds horizon);

} // namespace carom::billiards
