#pragma once

#include "physics/model/text/NumberFormat.h"

#include <functional>

namespace carom {

// Arithmetic on rounded numbers need not give the rounded result: 1.125 − 0.9225 is 0.203, but 1.13 − 0.923 is not.
// So the operands of a printed line get guard figures, as many as it takes for the line to hold on a calculator.

/// Works a line out from its operands, rounded with so many guard figures.
using Working = std::function<double(int guard)>;

/// Whether the working gives what `exact` shows as at `figures` figures.
bool holdsAsPrinted(const Working& working, double exact, int figures, int guard);

/// More figures than these would not be read.
constexpr int maxGuardFigures = 5;

/// The fewest guard figures with which a line holds. Nothing if its terms cancel too nearly for that.
std::optional<int> fewestGuardFigures(const std::function<bool(int guard)>& holds);

/// How many figures to write of an operand: `figures`, and those of the guard figures that are no trailing zeros.
int figuresWithGuard(double operand, int figures, int guard);

} // namespace carom
