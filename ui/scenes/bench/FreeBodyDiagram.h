#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// The bodies whose forces the overlay shows: the selected one, or else the first, and all that are joined to it. Empty
/// while the overlay is off.
std::vector<BallKey> freeBodyOf(const RenderContext& context);

/// Each force on the free body as a labelled arrow from its centre of mass. All are to one scale. Returns the places of
/// the arrows and their labels.
std::vector<QRectF> paintFreeBodyDiagram(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
