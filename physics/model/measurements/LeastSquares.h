#pragma once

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

    static LeastSquares solve(const std::vector<Unknown>& unknowns, std::size_t residualCount,
                              const Residuals& residualsAt);

    /// The residuals' standard deviation, allowing for the parameters that were fitted.
    double deviation() const;
    /// A parameter's standard error, widened for few points and for residuals that come in runs of one sign.
    double errorOf(std::size_t parameter) const;
};

} // namespace carom
