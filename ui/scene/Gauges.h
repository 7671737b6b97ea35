#pragma once

#include "ui/scene/Marks.h"

namespace carom {

// The small instruments beside the scene: the momentum sum, the energy bars and the speed histogram.

/// How much of the picture's width they need; 0 if none is shown.
double gaugesWidth(const QRectF& bounds, const Stage& stage);
void paintGauges(QPainter& painter, const QRectF& area, const Stage& stage, const QTransform& orientation,
                 const BallColours& colours);

} // namespace carom
