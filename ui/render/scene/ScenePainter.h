#pragma once

#include "ui/render/scene/RenderContext.h"

namespace carom {

/// Draws a scene: for the window, for exports and for the command line alike. A subclass draws its own ground and
/// balls; the overlays are the same for all.
class ScenePainter {
public:
    virtual ~ScenePainter() = default;

    Camera cameraFor(const QRectF& bounds, const RenderContext& context) const;
    void paint(QPainter& painter, const QRectF& bounds, const RenderContext& context, const Camera& camera);

    /// The colour by which a ball is known, in formulas too.
    virtual QColor colourOf(const Engine& engine, BallKey ball, const Theme& theme) const;

protected:
    /// Turns the world's axes into the picture's, in which y points down.
    virtual QTransform orientation() const { return {}; }
    /// The part of the world that fills the picture until the user zooms, in metres. By default it is the whole
    /// ground, or on a track the strip in which the balls move.
    virtual QRectF subject(const RenderContext& context) const;
    /// A velocity arrow reaches where its ball would be after this time, until the user zooms in.
    virtual Seconds arrowTime(const RenderContext& context) const;
    /// How far the ground reaches beyond the playing area.
    virtual Metres border(const RenderContext& /*context*/) const { return 0; }
    /// The height in pixels that is kept free under the ground, for a key.
    virtual double footerHeight(double /*width*/, const RenderContext& /*context*/) const { return 0; }
    /// Whether the balls are drawn in the colours of their speeds, and so need that key.
    virtual bool coloursBySpeed(const RenderContext& /*context*/) const { return false; }
    virtual QColor gridColour(const Theme& theme) const { return theme.line; }
    /// Whether `paintBalls` writes mass and velocity on the bodies themselves, so that they need no labels beside them.
    virtual bool writesValuesOnBodies(const Camera& /*camera*/, const RenderContext& /*context*/) const
    {
        return false;
    }
    /// In the window it must fill the camera's whole area, which is not cleared first.
    virtual void paintGround(QPainter& painter, const Camera& camera, const RenderContext& context) = 0;
    virtual void paintTrails(QPainter& painter, const Camera& camera, const RenderContext& context);
    virtual void paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context) = 0;
};

/// The scenes' own painters stand above the shared code, which is handed this in order to draw any scene.
using ScenePainterFactory = std::unique_ptr<ScenePainter> (*)(const SceneDescription& scene);

} // namespace carom
