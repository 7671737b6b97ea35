#pragma once

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/BallShading.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// The ball's property `shape`; empty if it has none.
std::string shapeOf(const BallState& ball, const RenderContext& context);

/// The bodies in the order in which they are drawn, and at the places where they are drawn. The engine joins a bullet
/// to the face of its block, and the picture shows it lodged behind that face.
std::vector<BallState> bodiesToDraw(const RenderContext& context, const Apparatus& apparatus);

/// How a body off the track is drawn. One that friction cannot turn must not look as if it ought to roll.
struct BodyLook {
    enum class Form : std::uint8_t { Ball, Cylinder, Hoop, Block, Puck, Bullet };

    Form form = Form::Ball;
    Degrees angle = 0; ///< Clockwise, as the painter turns.
    bool turns = false; ///< It gets marks that show its angle.

    static BodyLook of(const BallState& ball, const RenderContext& context, const Apparatus& apparatus);
};

// The round ones and the bullet are drawn about the painter's origin.

void paintBody(QPainter& painter, double radius, const BodyLook& look, const BallShade& shade, double heaviness,
               const DrawStyle& style);
void paintBullet(QPainter& painter, double radius, const BallShade& shade, const DrawStyle& style);
void paintBlock(QPainter& painter, const QRectF& block, const BallShade& shade, const DrawStyle& style);

} // namespace carom
