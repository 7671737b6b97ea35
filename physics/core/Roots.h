#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace carom {

/// Coefficients from the constant up: `{c, b, a}` is c + b t + a t². Any of them may be zero.
template <std::size_t Degree>
using Polynomial = std::array<double, Degree + 1>;

/// The first t in [0, limit] at which the polynomial falls from above zero to zero, as a gap does when it closes.
/// Crossings on the way up do not count.
std::optional<double> firstDownwardRoot(const Polynomial<2>& quadratic, double limit);

/// The same for a quartic; `limit` must be finite. The closed formula loses roots when the leading coefficient is
/// tiny, so this brackets them between the turning points and refines.
std::optional<double> firstDownwardRoot(const Polynomial<4>& quartic, double limit);

} // namespace carom
