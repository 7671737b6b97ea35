#pragma once

#include "ui/render/scene/OverlayPainter.h"

namespace carom {

/// Draws one event over the scene: the normal, the velocities before and after, and the impulse.
void paintImpact(QPainter& painter, const Camera& camera, const Event& event, const RenderContext& context,
                 const BallColours& colours);

} // namespace carom
