#pragma once

#include "ui/render/scene/RenderContext.h"

#include <algorithm>
#include <functional>

namespace carom {

using BallColours = std::function<QColor(BallKey)>;

/// Arrows are drawn for this many balls at most, and for the selected one; more would hide the scene.
constexpr std::size_t maxMarkedBalls = 200;

/// The part of the box that is in view.
QRectF visibleBox(const Camera& camera, const RenderContext& context);
/// What lies over the balls: arrows, the centre of mass, the selection and the pointer's reach.
void paintOverlays(QPainter& painter, const Camera& camera, const RenderContext& context);

/// Balls that are coloured by speed take one of a few shades, so that each colour is mixed once a frame.
constexpr std::size_t speedShades = 13;
constexpr MetresPerSecond maxShadeSpeed = 6;
inline std::size_t speedShade(MetresPerSecond speed)
{
    return static_cast<std::size_t>(std::min(1.0, speed / maxShadeSpeed) * (speedShades - 1));
}
QColor speedColour(std::size_t shade, const Theme& theme);

/// The height in pixels of the strip under the camera's area that holds the keys to arrows and speed colours.
/// No ball is drawn there, so the keys cover none. 0 if there is no key.
double keysHeight(const RenderContext& context, bool hasSpeedKey);
void paintKeys(QPainter& painter, const Camera& camera, const RenderContext& context, bool hasSpeedKey);

bool coversBall(const QRectF& place, const Camera& camera, const RenderContext& context);
/// A place for a label above, beside or under a ball, at which it covers no ball. Nothing if there is none.
std::optional<QRectF> placeBesideBall(QSizeF size, QPointF centre, double radius, const Camera& camera,
                                      const RenderContext& context);

} // namespace carom
