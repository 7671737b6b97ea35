#pragma once

#include "ui/render/scene/OverlayPainter.h"

namespace carom {

// The small instruments beside the scene: the momentum sum, the energy bars and the speed histogram.

/// How much of the picture's width they need; 0 if none is shown.
double gaugesWidth(const QRectF& bounds, const RenderContext& context);
void paintGauges(QPainter& painter, const QRectF& area, const RenderContext& context, const QTransform& orientation,
                 const BallColours& colours);

} // namespace carom
