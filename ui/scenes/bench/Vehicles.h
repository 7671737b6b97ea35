#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// A body whose `shape` is a car or a lorry. It moves as any other does.
struct Vehicle {
    bool isLorry = false;
    Degrees heading = 0; ///< At the start, anticlockwise from the right.

    /// Nothing for a plain body.
    static std::optional<Vehicle> of(const BallState& ball, const RenderContext& context);
};

/// Draws the vehicle from the side, with its wheels on `road`, which is a y in pixels. `squash` is that of its left and
/// of its right end, in pixels; only that end crumples.
void paintVehicleFromSide(QPainter& painter, const Camera& camera, const RenderContext& context, const BallState& ball,
                          const Vehicle& vehicle, double road, std::array<double, 2> squash);
/// Draws it about the painter's origin, within the outline of its disk.
void paintVehicleFromAbove(QPainter& painter, double radius, const Vehicle& vehicle, const QColor& colour,
                           const DrawStyle& style);
/// A road along the path on which each vehicle in the plane sets off.
void paintRoads(QPainter& painter, const Camera& camera, const RenderContext& context);

} // namespace carom
