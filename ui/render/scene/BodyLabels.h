#pragma once

#include "ui/render/scene/OverlayPainter.h"

namespace carom {

/// Writes mass and velocity beside the bodies while the view asks for them. Without that choice, a few bodies still
/// get their masses if size alone would mislead about those. The balls in `omitted` get no label, and no label covers a
/// place in `taken`.
void paintBodyLabels(QPainter& painter, const Camera& camera, const RenderContext& context, const BallColours& colours,
                     std::span<const BallKey> omitted = {}, std::span<const QRectF> taken = {});

/// A signed number for motion along a track or straight up and down, and otherwise the speed.
QString velocityText(Vec2 velocity, bool isOnTrack);

} // namespace carom
