#pragma once

#include "physics/model/measurements/Samples.h"

namespace carom {

/// The parabola of one free flight.
struct Flight {
    Range time; ///< From the impact before it to the impact after it, or as far as it was seen.
    Vec2 apex; ///< Time, then height.
    double gravity = 0;

    double heightAt(Seconds when) const { return apex.y - gravity / 2 * (when - apex.x) * (when - apex.x); }
    double velocityAt(Seconds when) const { return -gravity * (when - apex.x); }
};

/// The part of a record in which the ball is free: a fall, and the flights after it.
struct FoundFlights {
    std::vector<Flight> flights; ///< The fall and at least one more. Each has a curvature of its own.
    std::vector<Vec2> samples; ///< Those that lie on the flights.
    std::size_t strayCount = 0; ///< Of those in between that do not.
    double totalHeight = 0; ///< Of all the flights, which tells how much of the record they explain.

    /// Greater for the likelier series. One bounce alone is the likeliest to be something else, such as a hand that
    /// lowers the ball and stops.
    std::pair<bool, double> merit() const { return {flights.size() > 2, totalHeight}; }
};

/// Where the ball comes nearer to a camera or moves away from it, the floor seems to sink or to rise.
enum class FloorKind : std::uint8_t { Level, Drifting };

/// Looks for every series of bounces in heights that grow upwards. A hand that holds, lifts or catches the ball,
/// and a ball at rest, follow no parabola that ends on the floor, and so are left out.
std::vector<FoundFlights> findFlights(Samples heights, double noise, FloorKind floor = FloorKind::Level);

} // namespace carom
