#pragma once

#include "physics/core/Vector.h"

#include <optional>
#include <span>

namespace carom {

/// The `Line` through the points of a result plot, as it is printed: a term that is only rounding error is zero.
struct LineFit {
    double slope = 0;
    double intercept = 0;
    /// Standard errors, from the scatter about the line. Two points have no scatter, and so give none.
    std::optional<double> slopeError;
    std::optional<double> interceptError;

    /// Nothing unless two of the points differ in x.
    static std::optional<LineFit> of(std::span<const Vec2> points);
    double valueAt(double x) const { return intercept + slope * x; }
};

} // namespace carom
