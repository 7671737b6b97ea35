#pragma once

#include "ui/render/scene/RenderContext.h"

#include <functional>

namespace carom {

/// Draws a small shape that recurs from frame to frame, from Qt's pixmap cache: antialiased curves and text cost many
/// times more than a blit. The shape is placed to the nearest half pixel. Exports and large shapes are drawn directly.
///
/// `key` must name everything that the shape depends on, apart from `reach` and the style. `paint` draws it around a
/// given centre, and no further than `reach` from there.
void paintStamp(QPainter& painter, const RenderContext& context, const QString& key, QPointF centre, double reach,
                const std::function<void(QPainter&, QPointF)>& paint);

} // namespace carom
