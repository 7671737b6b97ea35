#pragma once

#include "ui/render/cards/CardVariables.h"

#include <functional>

namespace carom {

/// Gives the number that stands for a placeholder such as `[m:A]`.
using OperandSource = std::function<Components(QStringView placeholder)>;

/// Works out a card's pattern as a reader with a calculator would. The result is never shown: it only tells how many
/// figures the operands need. It is empty if an operand is missing or the pattern has more than arithmetic in it.
Components valueOfPattern(QStringView pattern, const OperandSource& operand);

/// Component by component. What rounding leaves of terms that cancel is zero.
Components sumOf(Components first, const Components& second);

} // namespace carom
