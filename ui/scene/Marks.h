#pragma once

#include "ui/scene/Stage.h"

#include <functional>

namespace carom {

using BallColours = std::function<QColor(BallKey)>;

/// Arrows are drawn for this many balls at most, and for the selected one; more would hide the scene.
constexpr std::size_t mostMarkedBalls = 200;

void paintGrid(QPainter& painter, const Camera& camera, const Stage& stage);
/// What lies over the balls: arrows, the centre of mass, the selection and the pointer's reach.
void paintMarks(QPainter& painter, const Camera& camera, const Stage& stage);

/// Balls that are coloured by speed take one of a few shades, so that sprites can be kept.
constexpr std::size_t speedShades = 13;
std::size_t speedShade(MetresPerSecond speed);
QColor speedColour(std::size_t shade, const Theme& theme);
void paintSpeedKey(QPainter& painter, const Camera& camera, const Stage& stage);

} // namespace carom
