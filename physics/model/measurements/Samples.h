#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"
#include "physics/model/measurements/Estimate.h"

#include <span>
#include <vector>

namespace carom {

/// Measured points in order of time: x is the time and y the value.
using Samples = std::span<const Vec2>;

Samples samplesIn(Samples samples, Range time);
/// At most `count` of them, evenly spread.
std::vector<Vec2> thinned(Samples samples, std::size_t count);
/// The lowest and the highest of each of so many equal groups, which look like all of them on a chart.
std::vector<Vec2> envelopeOf(Samples samples, std::size_t groups);

/// Zero if there are none.
double medianOf(std::vector<double> values);
double rootMeanSquare(std::span<const double> values);

/// For a normal distribution, the standard deviation over the median of the absolute values.
constexpr double deviationsPerMedian = 1.4826;

/// Cauchy's loss, as a residual: it is the plain one below `scale`, and grows ever more slowly above.
double robustResidual(double residual, double scale);

/// The standard deviation of the noise, from how far each point lies off the cubic through its four neighbours. It
/// takes the median, so the kinks at impacts and wild points do not count. It is at least the values' rounding.
double noiseOf(Samples samples);

/// The factor by which a formal standard error is too small, given the residuals of a fit with so many parameters.
double errorInflation(std::span<const double> residuals, std::size_t parameters);

/// The standard deviation among estimates beyond what their own uncertainties explain (DerSimonian and Laird, 1986).
double excessScatter(std::span<const Estimate> estimates);

/// The straight line of least squares.
struct Line {
    Vec2 centre; ///< The points' mean.
    double slope = 0;
    double deviation = 0; ///< Of the residuals.
    double count = 0;
    double sumOfSquaredTimes = 0; ///< About the centre. It is zero if the points do not determine a line.

    static Line through(Samples samples);

    double at(Seconds time) const { return centre.y + slope * (time - centre.x); }
    /// Standard errors, for points with this noise.
    double slopeError(double noise) const;
    double errorAt(Seconds time, double noise) const;
};

} // namespace carom
