#pragma once

#include "physics/model/measurements/Estimate.h"

#include <functional>
#include <span>
#include <vector>

namespace carom {

/// Minimises a sum of squares with MINPACK's Levenberg–Marquardt method.
struct LeastSquares {
    using Residuals = std::function<void(std::span<const double> parameters, std::span<double> residuals)>;

    struct Unknown {
        double start = 0;
        double scale = 1; ///< The size of a change that matters. It must not be zero.
    };

    std::vector<double> parameters;
    /// The parameters' standard errors if each residual has a standard deviation of 1.
    std::vector<double> unitErrors;
    std::vector<double> residuals;
    /// False if there were too few residuals, or they do not determine every parameter.
    bool isDetermined = false;
    /// The parameters' covariances if each residual has a standard deviation of 1, row by row.
    std::vector<double> unitCovariances = {};
    /// The logarithm of the likelihood integrated over the parameters (Laplace's method), for such residuals. It
    /// compares models, and takes the scale of each unknown for the width of its prior.
    double logEvidence = 0;

    static LeastSquares solve(const std::vector<Unknown>& unknowns, std::size_t residualCount,
                              const Residuals& residualsAt);

    /// The residuals' standard deviation, allowing for the parameters that were fitted.
    double deviation() const;
    /// A function of the parameters. Its standard error is widened for few points, and for residuals that come in runs.
    Estimate estimateOf(const std::function<double(std::span<const double> parameters)>& quantity) const;
};

} // namespace carom
