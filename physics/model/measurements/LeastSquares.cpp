#include "physics/model/measurements/LeastSquares.h"

#include "physics/model/measurements/Samples.h"

#include <algorithm>
#include <cmath>
#include <cminpack.h>
#include <numeric>

namespace carom {

namespace {

/// MINPACK's difference steps are relative to each variable, so they would vanish for one near zero. It is therefore
/// given variables that start here and change by about 1.
constexpr double minpackOrigin = 10;

struct MinpackProblem {
    const std::vector<LeastSquares::Unknown>& unknowns;
    const LeastSquares::Residuals& residualsAt;
    std::vector<double>& parameters;

    void takeVariables(const double* variables) const
    {
        for (std::size_t index = 0; index < unknowns.size(); ++index)
            parameters[index] = unknowns[index].start + (variables[index] - minpackOrigin) * unknowns[index].scale;
    }

    static int evaluate(void* self, int count, int /*unknownCount*/, const double* variables, double* residuals,
                        int /*flag*/)
    {
        const MinpackProblem& problem = *static_cast<const MinpackProblem*>(self);
        const std::span<double> all(residuals, static_cast<std::size_t>(count));
        problem.takeVariables(variables);
        problem.residualsAt(problem.parameters, all);
        return std::ranges::all_of(all, [](double residual) { return std::isfinite(residual); }) ? 0 : -1;
    }
};

} // namespace

LeastSquares LeastSquares::solve(const std::vector<Unknown>& unknowns, std::size_t residualCount,
                                 const Residuals& residualsAt)
{
    const std::size_t size = unknowns.size();
    LeastSquares result = {std::vector<double>(size), std::vector<double>(size), std::vector<double>(residualCount)};
    MinpackProblem problem = {unknowns, residualsAt, result.parameters};
    std::vector<double> variables(size, minpackOrigin);
    problem.takeVariables(variables.data());
    if (residualCount < size)
        return result;

    const int rows = static_cast<int>(residualCount);
    const int columns = static_cast<int>(size);
    constexpr double tolerance = 1e-8;
    constexpr double functionPrecision = 1e-14;
    constexpr int maxIterations = 40;
    constexpr int scaleAsGiven = 2;
    constexpr double firstStepBound = 0.05; // Times the length of the variables, so about one scale.
    std::vector<double> scales(size, 1);
    std::vector<double> jacobian(residualCount * size);
    std::vector<int> pivots(size);
    std::vector<double> work(4 * size + residualCount);
    int evaluations = 0;
    const int status =
        lmdif(&MinpackProblem::evaluate, &problem, rows, columns, variables.data(), result.residuals.data(), tolerance,
              tolerance, 0, maxIterations * (columns + 1), functionPrecision, scales.data(), scaleAsGiven,
              firstStepBound, 0, &evaluations, jacobian.data(), rows, pivots.data(), work.data(), &work[size],
              &work[2 * size], &work[3 * size], &work[4 * size]);
    problem.takeVariables(variables.data());
    if (status <= 0)
        return result;

    // The diagonal is that of R in the Jacobian's QR decomposition, so its product is √det(JᵀJ).
    result.logEvidence =
        -std::inner_product(result.residuals.begin(), result.residuals.end(), result.residuals.begin(), 0.0) / 2;
    for (std::size_t index = 0; index < size; ++index)
        result.logEvidence -= std::log(std::abs(jacobian[index * residualCount + index]));

    // This leaves a variance of zero for a parameter that the residuals do not determine.
    covar(columns, jacobian.data(), rows, pivots.data(), tolerance, work.data());
    for (std::size_t index = 0; index < size; ++index)
        result.unitErrors[index] = std::sqrt(jacobian[index * residualCount + index]) * std::abs(unknowns[index].scale);
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < size; ++column)
            result.unitCovariances.push_back(jacobian[row * residualCount + column] * unknowns[row].scale
                                             * unknowns[column].scale);
    }
    result.isDetermined =
        std::ranges::all_of(result.unitErrors, [](double error) { return error > 0 && std::isfinite(error); });
    return result;
}

double LeastSquares::deviation() const
{
    const double freedom = static_cast<double>(std::ssize(residuals) - std::ssize(parameters));
    return std::sqrt(std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0)
                     / std::max(1.0, freedom));
}

Estimate LeastSquares::estimateOf(const std::function<double(std::span<const double>)>& quantity) const
{
    const double value = quantity(parameters);
    if (!isDetermined)
        return {value, 0};
    const std::size_t size = parameters.size();
    const double spread = deviation();
    std::vector<double> slopes;
    for (std::size_t index = 0; index < size; ++index) {
        std::vector<double> moved = parameters;
        const double step = std::max(1e-3 * unitErrors[index] * spread, 1e-9 * (1 + std::abs(moved[index])));
        moved[index] += step;
        slopes.push_back((quantity(moved) - value) / step);
    }
    double variance = 0;
    for (std::size_t index = 0; index < size * size; ++index)
        variance += slopes[index / size] * unitCovariances[index] * slopes[index % size];
    return {value, std::sqrt(std::max(0.0, variance)) * spread * errorInflation(residuals, size)};
}

} // namespace carom
