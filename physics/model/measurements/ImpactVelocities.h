#pragma once

#include "physics/model/measurements/CollisionSearch.h"

#include <functional>

namespace carom {

/// The velocities of two carts at the instant of their collision, with friction and drag allowed for.
struct ImpactVelocities {
    /// One for each path: those of A and B before the collision, and then after it.
    using Values = std::array<double, 4>;
    using Formula = std::function<double(const Values&)>;

    Values values = {};
    /// Each independent source of error, as the shift of the four values by one standard deviation of it.
    std::vector<Values> errors = {};
    std::array<Estimate, 4> positions = {}; ///< Of each path, continued to the instant.
    std::array<Estimate, 4> accelerations = {}; ///< The mean of each path.
    std::vector<double> residuals = {};

    /// Nothing if a stretch has too few points.
    static std::optional<ImpactVelocities> at(const CollisionSite& site, Samples first, Samples second);

    /// A function of the four velocities, with their errors propagated.
    Estimate derive(const Formula& formula) const;
};

} // namespace carom
