#include "physics/core/Roots.h"

#include "physics/core/Assertion.h"

#include <cmath>
#include <limits>

namespace carom {
namespace {

/// Enough to halve a bracket of 1e30 down to 1e-30, should Newton's method never take hold.
constexpr int maxRefinements = 200;
/// Relative. Newton's method doubles the digits, so a step this small lands within rounding of the root.
constexpr double finalStep = 1e-12;

template <std::size_t Size>
double valueAt(const std::array<double, Size>& polynomial, double t)
{
    double value = polynomial[Size - 1];
    for (std::size_t power = Size - 1; power-- > 0;)
        value = value * t + polynomial[power];
    return value;
}

template <std::size_t Size>
std::array<double, Size - 1> derivativeOf(const std::array<double, Size>& polynomial)
{
    std::array<double, Size - 1> derivative = {};
    for (std::size_t power = 1; power < Size; ++power)
        derivative[power - 1] = static_cast<double>(power) * polynomial[power];
    return derivative;
}

/// The root of a polynomial that is monotonic between two ends of opposite sign: Newton's method, kept in the bracket.
template <std::size_t Size>
double rootBetween(const std::array<double, Size>& polynomial, double low, double high)
{
    CAROM_ASSERT(low <= high);
    CAROM_ASSERT((valueAt(polynomial, low) > 0) != (valueAt(polynomial, high) > 0));
    const std::array<double, Size - 1> slope = derivativeOf(polynomial);
    double t = low;
    double value = valueAt(polynomial, t);
    const bool startsAbove = value > 0;
    for (int refinement = 0; refinement < maxRefinements && value != 0; ++refinement) {
        const double gradient = valueAt(slope, t);
        double next = gradient != 0 ? t - value / gradient : std::numeric_limits<double>::infinity();
        if (next < low || next > high)
            next = (low + high) / 2;
        if (std::abs(next - t) <= finalStep * t)
            return next;
        if (next == low || next == high)
            next = (low + high) / 2; // Rounding noise would otherwise send it from end to end.
        t = next;
        value = valueAt(polynomial, t);
        ((value > 0) == startsAbove ? low : high) = t;
    }
    return t;
}

/// Where the quadratic falls through zero. Each branch adds numbers of one sign, so nothing cancels.
std::optional<double> fallingRoot(const Polynomial<2>& quadratic)
{
    const auto [c, b, a] = quadratic;
    const double discriminant = b * b - 4 * a * c;
    if (discriminant <= 0)
        return std::nullopt;
    if (b < 0)
        return 2 * c / (std::sqrt(discriminant) - b);
    if (a == 0)
        return std::nullopt;
    return -(b + std::sqrt(discriminant)) / (2 * a);
}

/// The ends of the stretches of [0, limit] on which the cubic is monotonic, in order. Some may be empty.
std::array<double, 3> monotonicStretches(const Polynomial<3>& cubic, double limit)
{
    const Polynomial<2> slope = derivativeOf(cubic);
    const double peak = firstDownwardRoot(slope, limit).value_or(limit);
    const double trough = firstDownwardRoot(Polynomial<2>{-slope[0], -slope[1], -slope[2]}, limit).value_or(limit);
    return peak < trough ? std::array{peak, trough, limit} : std::array{trough, peak, limit};
}

} // namespace

std::optional<double> firstDownwardRoot(const Polynomial<2>& quadratic, double limit)
{
    const std::optional<double> root = fallingRoot(quadratic);
    return root && *root >= 0 && *root <= limit ? root : std::nullopt;
}

std::optional<double> firstDownwardRoot(const Polynomial<4>& quartic, double limit)
{
    CAROM_ASSERT(std::isfinite(limit));
    const Polynomial<3> slope = derivativeOf(quartic);
    double from = 0;
    const auto fallBefore = [&](double to) -> std::optional<double> {
        if (valueAt(quartic, from) > 0 && valueAt(quartic, to) <= 0)
            return rootBetween(quartic, from, to);
        from = to;
        return std::nullopt;
    };

    double start = 0;
    for (const double end : monotonicStretches(slope, limit)) {
        if ((valueAt(slope, start) > 0) != (valueAt(slope, end) > 0)) {
            if (const std::optional<double> root = fallBefore(rootBetween(slope, start, end)))
                return root;
        }
        if (const std::optional<double> root = fallBefore(end))
            return root;
        start = end;
    }
    return std::nullopt;
}

} // namespace carom
