#pragma once

#include "ui/render/scene/OverlayPainter.h"

namespace carom {

// The small instruments beside the scene: the momentum sum, the energy bars and the speed histogram.

/// What they take of the picture: its right side, or its foot if the picture is upright. Nothing if none is shown.
QMarginsF gaugesMargins(const QRectF& bounds, const RenderContext& context);

void paintGauges(QPainter& painter, const QRectF& bounds, const RenderContext& context, const QTransform& orientation,
                 const BallColours& colours);

} // namespace carom
