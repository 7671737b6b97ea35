#pragma once

#include "physics/model/run/ComparedRuns.h"
#include "ui/render/style/DrawStyle.h"
#include "ui/render/view/ViewState.h"

#include <QTransform>

namespace carom {

/// Everything that a picture of the scene shows. It points into the run, so it is made afresh for each drawing.
struct RenderContext {
    const Run& run;
    const std::vector<BallState>& balls;
    const std::vector<ComparedRuns::Curve>& kept;
    const ViewState& view;
    const DrawStyle& style;
    std::optional<Event> frozen = {};
    std::optional<BallKey> selected = {};
    bool isExport = false; ///< Everything is drawn as vectors, however many balls there are.

    const Engine& engine() const { return run.engine(); }
    bool shows(Overlay overlay) const { return view.overlays.has(overlay); }
    QString nameOf(BallKey key) const { return QString::fromStdString(engine().idOf(key)); }
};

/// Maps metres to the pixels of a picture.
struct Camera {
    QRectF area; ///< The part of the picture that shows the world.
    QTransform toPixels;
    double scale = 1; ///< Pixels per metre.
    /// A velocity arrow reaches where the ball would be after this time.
    Seconds arrowTime = 1;

    QPointF map(Vec2 point) const { return toPixels.map(QPointF(point.x, point.y)); }
    QPointF centreOf(const BallState& ball) const { return map(ball.position.xy()); }
    /// For a difference of two points.
    QPointF mapVector(Vec2 vector) const { return map(vector) - map({}); }
    QPointF arrowTip(const BallState& ball) const { return map((ball.position + arrowTime * ball.velocity).xy()); }
    Vec2 unmap(QPointF pixel) const
    {
        const QPointF point = toPixels.inverted().map(pixel);
        return {point.x(), point.y()};
    }
    /// Whether any of the ball can be seen.
    bool sees(const BallState& ball) const
    {
        const double radius = ball.radius * scale;
        return ball.isInPlay() && area.adjusted(-radius, -radius, radius, radius).contains(centreOf(ball));
    }
};

} // namespace carom
