#pragma once

#include "physics/core/Units.h"
#include "physics/tracking/Linking.h"

namespace carom::tracking {

/// When a film's frames were really taken. Time stamps may jitter, and frames may be stored twice or be lost without a
/// trace. The true clock is known by the bodies' moving smoothly on it.
struct FrameClock {
    /// For each frame, at the pace of a player. There is none for a frame that repeats the one before.
    std::vector<std::optional<Seconds>> times;
    Seconds period = 0; ///< The usual time from one new picture to the next.
    std::size_t repeatedCount = 0;
    bool isEvenedOut = false; ///< The time stamps were not believed.

    /// Beside an impact or a gap, a lost frame looks much like a stray point. `suspectsLosses` decides for the former.
    static FrameClock of(std::span<const Seconds> stamps, std::span<const Trail> trails, bool suspectsLosses = false);
};

} // namespace carom::tracking
