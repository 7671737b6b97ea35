#pragma once

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// An arrow with its value for the force of each contact on each of its bodies, and a notice if a bumper has bottomed
/// out. On a track the arrows stand `trackDrop` pixels under the bodies' centres.
void paintContactForces(QPainter& painter, const Camera& camera, const RenderContext& context,
                        const Apparatus& apparatus, std::optional<double> trackDrop);

} // namespace carom
