#pragma once

#include "physics/model/measurements/Samples.h"

#include <array>

namespace carom {

/// The least-squares polynomials of every degree up to four, as one sum of terms that are orthonormal over the points
/// (Forsythe, 1957). Each term's amplitude is therefore independent of the others, and has the noise of one point.
class PolynomialFit {
public:
    static constexpr std::size_t maxDegree = 4;

    /// Derivatives are taken at `origin`. A term that the points do not determine is zero.
    PolynomialFit(Samples samples, Seconds origin);

    double amplitude(std::size_t term) const { return m_amplitudes[term]; }
    /// A derivative of one term, for an amplitude of 1.
    double termDerivative(std::size_t term, std::size_t order) const { return m_derivatives[term][order]; }

    /// Whether the points determine a parabola and leave a residual.
    bool hasParabola() const { return m_residuals.size() > 3 && m_derivatives[2][2] > 0; }
    /// A derivative of the parabola, with its standard error for points with this noise.
    Estimate parabolaDerivative(std::size_t order, double noise = 0) const;
    double parabolaAt(Seconds time) const;
    const std::vector<double>& parabolaResiduals() const { return m_residuals; }
    /// The sum of the squares of those.
    double parabolaSquares() const;

private:
    using Terms = std::array<double, maxDegree + 1>;

    Seconds m_origin;
    Terms m_amplitudes = {};
    std::array<Terms, maxDegree + 1> m_derivatives = {};
    std::vector<double> m_residuals;
};

} // namespace carom
