#pragma once

#include "physics/core/Parameters.h"

namespace carom {

/// An axis with ticks at round numbers.
struct AxisScale {
    Range range = {0, 1};
    double step = 1;

    /// Covers the data and zero, with at most about `steps` steps, none finer than `finest`.
    static AxisScale covering(Range data, int steps, double finest = 0);
    /// Covers the data and zero with only a small margin, so its ends need not be ticks.
    static AxisScale around(Range data, int steps, double finest = 0);
    /// Exactly this range.
    static AxisScale within(Range range, int steps);
    /// This scale while the data still fits it and fills a fair part, so that it changes seldom; else a new one with
    /// room to grow.
    AxisScale updatedFor(Range data, int steps, double finest = 0) const;

    std::vector<double> ticks() const;
    /// From 0 at the low end to 1 at the high end.
    double share(double value) const { return (value - range.low) / (range.high - range.low); }
    double valueAt(double share) const { return range.low + share * (range.high - range.low); }
};

} // namespace carom
