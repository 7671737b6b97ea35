#pragma once

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// The heights and the angles of the run's problem, each with its value.
void paintAnnotations(QPainter& painter, const Camera& camera, const RenderContext& context);
/// Says so if the problem has no collision, or is not played in real time.
void paintProblemNotes(QPainter& painter, const Camera& camera, const RenderContext& context);
/// Ticks and numbers under a track whose lower edge is at this y, in pixels.
void paintMetreScale(QPainter& painter, const Camera& camera, const RenderContext& context, double top);

/// How far the foremost body of each skid has slid so far.
void paintSkidLengths(QPainter& painter, const Camera& camera, const RenderContext& context,
                      const Apparatus& apparatus);

} // namespace carom
