#pragma once

#include "ui/render/style/DrawStyle.h"

#include <QPen>

namespace carom {

/// Dash pattern 0 is solid. There are enough of them for every quantity that can share a legend.
QPen curvePen(const DrawStyle& style, const QColor& colour, std::size_t dash);
std::size_t dashPatternCount();
/// No two runs have the same colour.
QColor colourOfRun(std::size_t run, const Theme& theme);
/// The pen of one of several runs, on the chart and on the table.
QPen runPen(const DrawStyle& style, std::size_t run, bool isDashed = true);

} // namespace carom
