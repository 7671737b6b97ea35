#include "physics/model/measurements/PolynomialFit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carom {

PolynomialFit::PolynomialFit(Samples samples, Seconds origin)
    : m_origin(origin)
{
    const std::size_t count = samples.size();
    if (count == 0)
        return;
    std::vector<double> left(count);
    std::ranges::transform(samples, left.begin(), &Vec2::y);
    // What is left of a term that repeated times do not determine is rounding, which is far below this.
    const Seconds smallestNorm = 1e-6 * (samples.back().x - samples.front().x);

    // The terms follow the recurrence β' P' = (τ − α) P − β P₋, where τ is the time from the origin.
    std::vector<double> previous(count);
    std::vector<double> current(count, 1 / std::sqrt(static_cast<double>(count)));
    m_derivatives[0][0] = current.front();
    double beta = 0;
    for (std::size_t term = 0;; ++term) {
        m_amplitudes[term] = std::inner_product(left.begin(), left.end(), current.begin(), 0.0);
        double alpha = 0;
        for (std::size_t point = 0; point < count; ++point) {
            left[point] -= m_amplitudes[term] * current[point];
            alpha += (samples[point].x - origin) * current[point] * current[point];
        }
        if (term == 2)
            m_residuals = left;
        if (term == maxDegree || term + 1 == count)
            return;
        for (std::size_t point = 0; point < count; ++point)
            previous[point] = (samples[point].x - origin - alpha) * current[point] - beta * previous[point];
        const double norm = std::sqrt(std::inner_product(previous.begin(), previous.end(), previous.begin(), 0.0));
        if (!(norm > smallestNorm))
            return;
        for (double& value : previous)
            value /= norm;
        std::swap(previous, current);
        for (std::size_t order = 0; order <= term + 1; ++order) {
            const double fromTime = order > 0 ? static_cast<double>(order) * m_derivatives[term][order - 1] : 0;
            const double fromPrevious = term > 0 ? beta * m_derivatives[term - 1][order] : 0;
            m_derivatives[term + 1][order] = (fromTime - alpha * m_derivatives[term][order] - fromPrevious) / norm;
        }
        beta = norm;
    }
}

Estimate PolynomialFit::parabolaDerivative(std::size_t order, double noise) const
{
    Estimate sum;
    for (std::size_t term = order; term <= 2; ++term) {
        sum.value += m_amplitudes[term] * m_derivatives[term][order];
        sum.uncertainty = std::hypot(sum.uncertainty, noise * m_derivatives[term][order]);
    }
    return sum;
}

double PolynomialFit::parabolaAt(Seconds time) const
{
    const Seconds since = time - m_origin;
    return parabolaDerivative(0).value
           + since * (parabolaDerivative(1).value + since * parabolaDerivative(2).value / 2);
}

double PolynomialFit::parabolaSquares() const
{
    return std::inner_product(m_residuals.begin(), m_residuals.end(), m_residuals.begin(), 0.0);
}

} // namespace carom
