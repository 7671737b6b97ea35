#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// The distance between grid lines, for the part of the world that is in view.
Metres gridStep(const Camera& camera, const RenderContext& context);

/// Lines at round coordinates of the chosen frame, with their numbers.
void paintGrid(QPainter& painter, const Camera& camera, const RenderContext& context, QColor colour);

/// Says so in a corner if the centre-of-mass frame is chosen, and if the scene is the model beside measurements.
void paintFrameName(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
