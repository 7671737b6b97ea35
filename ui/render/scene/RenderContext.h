#pragma once

#include "physics/model/run/ComparedRuns.h"
#include "physics/model/run/FrameReadout.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/BallName.h"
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

    std::optional<Event> marked = {}; ///< The impact that the formulas in view are about.
    bool isBesideMeasurements = false; ///< The scene then says that it is the model.

    const Engine& engine() const { return run.engine(); }
    bool shows(Overlay overlay) const { return view.overlays.has(overlay); }
    QString nameOf(BallKey key) const { return shownBallName(engine().idOf(key)); }
    FrameReadout readout() const { return {view.frame, engine(), balls}; }
    bool followsCentreOfMass() const { return shows(Overlay::Follow) || view.frame.isCentreOfMass; }
    /// Whether velocities are drawn relative to the centre of mass. An impact with a wall changes the velocity of
    /// that centre, so it is drawn as an observer at rest sees it.
    bool drawsRelativeVelocities() const
    {
        return view.frame.isCentreOfMass && (!frozen || frozen->kind == EventKind::Ball);
    }
    /// Whether formulas and diagrams use signed numbers in place of vectors.
    bool usesSchoolNotation() const { return hasTrack(engine().parameters()) && !shows(Overlay::VectorFormulas); }
    /// Whether mass and velocity are written on the bodies. By default they are on a few, unless all are alike anyway.
    bool showsValues() const
    {
        constexpr std::size_t fewBodies = 4;
        return view.showsValues.value_or(balls.size() <= fewBodies && !run.experiment().scene->hasFixedMasses);
    }
};

/// Maps metres to the pixels of a picture.
struct Camera {
    QRectF area; ///< The part of the picture that shows the world.
    QTransform toPixels;
    double scale = 1; ///< Pixels per metre.
    /// A velocity arrow reaches where the ball would be after this time.
    Seconds arrowTime = 1;
    Vec2 drift; ///< How far following the centre of mass has moved the view, in metres.
    Vec2 frameVelocity; ///< Of the observer for whom velocities are drawn.
    QRectF region; ///< The part of the world that was fitted into the picture, in metres and before the drift.

    QPointF map(Vec2 point) const { return toPixels.map(QPointF(point.x, point.y)); }
    QPointF centreOf(const BallState& ball) const { return map(ball.position.xy()); }
    /// For a difference of two points.
    QPointF mapVector(Vec2 vector) const { return map(vector) - map({}); }
    Vec2 velocityOf(const BallState& ball) const { return ball.velocity.xy() - frameVelocity; }
    QPointF arrowTip(const BallState& ball) const { return map(ball.position.xy() + arrowTime * velocityOf(ball)); }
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
