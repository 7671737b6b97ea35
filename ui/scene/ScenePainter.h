#pragma once

#include "ui/scene/Stage.h"

namespace carom {

/// Draws a scene: for the window, for exports and for the command line alike. A subclass draws its own ground and
/// balls; the overlays are the same for all.
class ScenePainter {
public:
    virtual ~ScenePainter() = default;

    Camera cameraFor(const QRectF& bounds, const Stage& stage) const;
    void paint(QPainter& painter, const QRectF& bounds, const Stage& stage, const Camera& camera);

    /// The colour by which a ball is known, in formulas too.
    virtual QColor colourOf(const Engine& engine, BallKey ball, const Theme& theme) const;

protected:
    /// Turns the world's axes into the picture's, in which y points down.
    virtual QTransform orientation() const { return {}; }
    /// How far the ground reaches beyond the playing area.
    virtual Metres border(const Stage& /*stage*/) const { return 0; }
    /// The height in pixels that is kept free under the ground, for a key.
    virtual double footerHeight(double /*width*/, const Stage& /*stage*/) const { return 0; }
    /// Whether the balls are drawn in the colours of their speeds, and so need that key.
    virtual bool coloursBySpeed(const Stage& /*stage*/) const { return false; }
    virtual void paintGround(QPainter& painter, const Camera& camera, const Stage& stage) = 0;
    virtual void paintTrails(QPainter& painter, const Camera& camera, const Stage& stage);
    virtual void paintBalls(QPainter& painter, const Camera& camera, const Stage& stage) = 0;
};

} // namespace carom
