#pragma once

#include "physics/model/measurements/Samples.h"

namespace carom {

/// A cart that starts with the velocity v, is slowed steadily by friction, stops after the time T and stays there:
/// x = x₀ + v (τ − τ² / 2T), where τ is the time since the start but at most T. It may stop after the last point.
class StoppingFit {
public:
    /// The samples lie after `start`, and must outlive this.
    StoppingFit(Samples samples, Seconds start);

    /// The least sum of squared residuals for any v and T.
    double squares() const { return m_squares; }
    std::vector<double> residuals() const;
    /// x₀ of that best fit.
    double startingPosition() const { return lineFor(m_duration).at(0); }

    /// The mean and standard deviation of v over all v and T, weighted by how well they suit the points and the
    /// expected deceleration. A cart that stops within a few points leaves v open, which the best fit would not show.
    Estimate startingVelocity(double noise, Estimate deceleration) const;

private:
    /// The points against τ − τ² / 2T, in which they lie on a line of slope v.
    std::vector<Vec2> straightened(Seconds duration) const;
    Line lineFor(Seconds duration) const { return Line::through(straightened(duration)); }

    Samples m_samples;
    Seconds m_start;
    Range m_logDurations; ///< The logarithms of the shortest and the longest T that are tried.
    Seconds m_duration = 0;
    double m_squares = 0;
};

} // namespace carom
