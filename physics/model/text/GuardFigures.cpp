#include "physics/model/text/GuardFigures.h"

#include <cmath>

namespace carom {

bool holdsAsPrinted(const Working& working, double exact, int figures, int guard)
{
    const double worked = working(guard);
    // Terms such as 2/3 and 2 · 1/3 cancel at no number of figures. One guard figure puts the rest below their last,
    // and it shrinks with each further figure.
    if (exact == 0)
        return worked == 0 || (guard > 0 && std::abs(working(guard + 3)) < std::abs(worked) / 10);
    // Nor do such terms ever reach a result that ends in a half, so coming this close to it is enough.
    const double reach = 1e-3 * std::pow(10.0, std::floor(std::log10(std::abs(exact))) + 1 - figures);
    return roundToFigures(worked, figures) == roundToFigures(exact, figures) || std::abs(worked - exact) < reach;
}

std::optional<int> fewestGuardFigures(const std::function<bool(int)>& holds)
{
    for (int guard = 0; guard <= maxGuardFigures; ++guard) {
        if (holds(guard))
            return guard;
    }
    return std::nullopt;
}

int figuresWithGuard(double operand, int figures, int guard)
{
    const double shown = roundToFigures(operand, figures + guard);
    while (guard > 0 && roundToFigures(operand, figures + guard - 1) == shown)
        --guard;
    return figures + guard;
}

} // namespace carom
