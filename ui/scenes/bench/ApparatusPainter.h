#pragma once

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// The barrier's own points, or for an arc enough points along it to look round.
std::vector<Vec2> outlineOf(const Barrier& barrier);
QPolygonF lineOf(const Barrier& barrier, const Camera& camera);

/// What lies behind the bodies: barriers, skid marks, strings and springs. On a track, the rail's middle is `railDrop`
/// pixels under the bodies' centres.
void paintApparatus(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus,
                    std::optional<double> railDrop);
/// The impulse of each string's latest jerk.
void paintJerks(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus);

} // namespace carom
