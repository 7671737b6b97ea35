#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// The distance between the ruler's ends, with its unit.
QString rulerReading(std::span<const Vec2> ends);
/// The angle between the protractor's arms, from 0° to 180°.
QString protractorReading(std::span<const Vec2> points);

/// The ruler and the protractor of the view, each with its reading.
void paintInstruments(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
