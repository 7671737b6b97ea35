#include "physics/model/measurements/DropChoice.h"

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// Whether the ball of `earlier` would still be bouncing when `later` begins, and about as high.
bool continuesDrop(const Fit& earlier, const Fit& later)
{
    const FittedDrop& first = std::get<FittedDrop>(earlier.motion);
    const FittedDrop& second = std::get<FittedDrop>(later.motion);
    // A fall of duration T is followed by flights of 2 e T, 2 e² T and so on, so the time until the ball rests is
    // T (1 + e) / (1 − e) from the top of any flight.
    const double factor = (1 + first.modelRestitution) / (1 - first.modelRestitution);
    const auto fallOf = [](const FittedDrop& drop) { return std::sqrt(2 * drop.modelHeight / drop.modelGravity); };
    const Seconds fallByThen = fallOf(first) - (second.release - first.release) / factor;
    constexpr double tolerance = 0.15; // Of the first fall's duration, for an e that changes as the ball slows.
    return earlier.window.low < later.window.low && std::abs(fallOf(second) - fallByThen) < tolerance * fallOf(first);
}

} // namespace

Fit firstWithOthers(std::vector<Fit> drops)
{
    std::vector<OtherDrop> others;
    for (const Fit& other : std::span(drops).subspan(1)) {
        if (!continuesDrop(other, drops.front())
            && std::ranges::none_of(drops, [&](const Fit& earlier) { return continuesDrop(earlier, other); }))
            others.push_back({other.window, other.restitution});
    }
    std::ranges::sort(others, {}, [](const OtherDrop& other) { return other.window.low; });
    std::get<FittedDrop>(drops.front().motion).others = std::move(others);
    return std::move(drops.front());
}

} // namespace carom
