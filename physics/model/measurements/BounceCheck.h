#pragma once

#include "physics/model/measurements/FlightSearch.h"
#include "physics/model/measurements/SeriesFit.h"

namespace carom {

/// Flights that have been shown to be those of a bouncing ball.
struct CheckedBounces {
    std::vector<Vec2> samples; ///< Without stray points, and without those of a hand at either end.
    std::size_t strayCount = 0;
    SeriesFit separate; ///< With a restitution for each bounce, and with air drag.

    /// `found` was found in `heights`. Throws an InputError with the reason if it may as well be another motion.
    static CheckedBounces of(const FoundFlights& found, Samples heights);
};

[[noreturn]] void refuseAsNoBounce();
[[noreturn]] void refuseAsChance();

} // namespace carom
