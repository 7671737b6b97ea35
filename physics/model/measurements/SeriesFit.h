#pragma once

#include "physics/model/measurements/BounceSeries.h"

#include <functional>

namespace carom {

/// A series of bounces, fitted to heights by least squares.
struct SeriesFit {
    /// The release, the first impact and the floor are always fitted. What is not fitted stays as in the start.
    struct Options {
        bool sharesRestitution = false;
        bool fitsGravity = true;
        bool fitsDrag = true;
        bool fitsTurnTime = false;
        bool fitsDistortions = false; ///< The perspective and the time of contact.
        /// The points' standard deviation, which weighs them against what is known of the drag of balls.
        double noise = 0;
        /// Turns the residual at a time into the one whose square is summed.
        std::function<double(Seconds time, double residual)> weigh = {};
    };

    BounceSeries series;
    bool isDetermined = false;
    double sumOfSquares = 0;
    double freedom = 1; ///< The number of points less the number of parameters.
    /// With standard errors, which are zero for what was not fitted.
    Estimate gravity = {};
    Estimate drag = {};
    Estimate dropHeight = {};
    std::vector<Estimate> restitutions = {};

    static SeriesFit to(Samples samples, const BounceSeries& start, const Options& options);

    double variance() const { return sumOfSquares / freedom; }
};

} // namespace carom
