#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// Rings round the balls that the formulas are about, and a flash where balls have just met. Both are left out while
/// the run is frozen at an impact, which has its own diagram.
void paintImpactMarks(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
