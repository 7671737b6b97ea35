#pragma once

#include "physics/model/measurements/Samples.h"

#include <QStringList>

namespace carom {

/// The factor for a standard error that was estimated with so few degrees of freedom. With it, the truth lies within
/// the error in at least 68 % of cases, and within twice the error in at least 93 %.
double wideningForFew(double freedom);

/// The least-squares line through the origin, for trials in which y should be proportional to x.
struct Proportion {
    /// The relative error that is assumed of a ruler or a light gate while there are too few trials to show it.
    static constexpr double assumedError = 0.02;
    static constexpr std::size_t fewestForScatter = 3;

    Estimate slope; ///< Σ x y / Σ x²
    double rms = 0; ///< Of the residuals.
    std::vector<Vec2> points = {}; ///< Those that were fitted.
    /// For each point that was given, whether it lies so far off that it was taken for a slip and left out.
    std::vector<bool> isSlip = {};
    /// Where the points lie on several distinct lines, only that of the first point is fitted. These are the others'
    /// slopes, and their points count as slips.
    std::vector<double> otherSlopes = {};

    /// Every x must be above zero, and there must be a point. The values of y were rounded to `resolution`.
    /// `isKnownSlip` is empty, or marks points that are to be left out in any case.
    static Proportion of(std::span<const Vec2> points, double resolution, const std::vector<bool>& isKnownSlip = {});

    /// The lowest and the highest y / x of the points that were fitted.
    Range ratios() const;
    /// Says that the trials are not all alike, if so, where the slope is this power of e. Otherwise it is empty.
    QString noteOnSpread(int power) const;
};

} // namespace carom
