#pragma once

#include "ui/scene/Marks.h"

namespace carom {

/// Draws one event over the scene: the normal, the velocities before and after, and the impulse.
void paintImpact(QPainter& painter, const Camera& camera, const Event& event, const Stage& stage,
                 const BallColours& colours);

} // namespace carom
