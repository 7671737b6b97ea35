#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// Each force on the selected body, or else on the first, as a labelled arrow from its centre. All are to one scale.
void paintFreeBodyDiagram(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
