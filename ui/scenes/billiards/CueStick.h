#pragma once

#include "physics/billiards/Strike.h"
#include "ui/render/scene/RenderContext.h"

namespace carom {

/// The cue stick's axis in the picture, from its tip to its butt. A faster shot draws it further back, and a raised
/// cue looks shorter from above.
QLineF stickAxis(const Camera& camera, const BallState& ball, const Strike& strike);
/// Draws as much of it as is in the picture.
void paintStick(QPainter& painter, const Camera& camera, const BallState& ball, const Strike& strike);

} // namespace carom
