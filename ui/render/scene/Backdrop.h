#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// What lies behind the balls of a scene with a box: its walls and floor, or a track's rail and end stops. In the
/// window it fills the camera's whole area; an export leaves the paper around the box blank.
/// The rail lies `railDrop` pixels under the bodies' centres, for those that stand on it.
void paintBackdrop(QPainter& painter, const Camera& camera, const RenderContext& context, double railDrop = 0);

QColor wallColour(const Theme& theme);

} // namespace carom
