#pragma once

#include "physics/model/measurements/Samples.h"

#include <optional>

namespace carom {

/// The value of a point that stands for an impact which was not heard. Its time is only a guess, and is not fitted.
constexpr double missedImpact = 1;

/// What the times of a ball's successive impacts tell of its bounces.
struct TimedBounces {
    Estimate restitution; ///< Without the loss to the air.
    double drag = 0; ///< In 1/m.
    Seconds timing = 0; ///< The standard deviation of the times' errors.
    Seconds rms = 0; ///< Of the residuals.
    /// The series in a vacuum that suits the times best: each flight lasts this share of the one before.
    Estimate ratio;
    Seconds firstImpact = 0;
    Seconds firstFlight = 0;

    /// Needs three impacts or more, whose times were rounded to `resolution`. Nothing if the fit fails.
    static std::optional<TimedBounces> of(Samples impacts, Seconds resolution);
};

} // namespace carom
