#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// A short, fading tail along the path that each ball has just come. The window draws them while trails are off.
void paintStreaks(QPainter& painter, const Camera& camera, const RenderContext& context);

/// Each ball's home, and the spring that joins it to the ball. In a crowd only some are drawn.
void paintSprings(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
