#pragma once

#include "physics/model/measurements/FlightSearch.h"

namespace carom {

/// One vertical flight under gravity g and air drag k, with the acceleration −g − k v |v|.
struct AirFlight {
    Seconds top = 0;
    Seconds landing = 0;
    double height = 0;
    double launchSpeed = 0;
    double landingSpeed = 0;

    static AirFlight launched(Seconds time, double speed, double gravity, double drag);
    static AirFlight lasting(Seconds duration, double gravity, double drag);
    static AirFlight dropped(Seconds release, Seconds landing, double gravity, double drag);
};

/// A ball that is let go above a floor and bounces through the air. Lengths are in the unit of the measurements.
struct BounceSeries {
    Seconds release = 0;
    Seconds firstImpact = 0;
    double floor = 0;
    double gravity = 0;
    /// k, per unit of length. The formulas hold below zero too, so that a fit can pass through zero smoothly.
    double drag = 0;
    std::vector<double> restitutions = {}; ///< One for each bounce, and at least one.
    /// How long a soft ball stays on the floor, while its centre dips by half a sine wave.
    Seconds contactTime = 0;
    /// The corner at each impact is rounded off over this time, as a camera's exposure or a bowl's bottom does it.
    Seconds turnTime = 0;
    /// A tilted camera sees a height h of a drop H as h + p h (1 − h / H), to first order in this p.
    double perspective = 0;

    /// The bounces in a vacuum whose impacts are at the times of these flights' own.
    static BounceSeries through(std::span<const Flight> flights);

    Seconds fallTime() const { return firstImpact - release; }
    double dropHeight() const { return AirFlight::dropped(release, firstImpact, gravity, drag).height; }

    /// The fall, and the flight after each bounce.
    std::vector<AirFlight> flights() const;
    /// Measured minus modelled height, for each sample.
    void residuals(Samples samples, std::span<double> result) const;
    std::vector<double> residuals(Samples samples) const;
};

} // namespace carom
