#pragma once

#include "physics/billiards/Table.h"
#include "ui/render/scene/RenderContext.h"

namespace carom {

/// From a cushion's nose to the outside of the table.
Metres railWidth(const billiards::Table& table);
/// Dark enough for white lines, and in the light theme light enough for the theme's text.
QColor clothColour(const billiards::Table& table, const Theme& theme);
/// Draws the table: wood, cloth, pockets, diamonds, and the cushions as the engine knows them.
void paintTableBackground(QPainter& painter, const Camera& camera, const billiards::Table& table, const Theme& theme);

} // namespace carom
