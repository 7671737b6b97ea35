#include "ui/render/scene/ScenePainter.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/series/TrailPaths.h"
#include "ui/render/scene/BodyLabels.h"
#include "ui/render/scene/Gauges.h"
#include "ui/render/scene/GridPainter.h"
#include "ui/render/scene/ImpactDiagram.h"
#include "ui/render/scene/ImpactMarks.h"
#include "ui/render/scene/Instruments.h"
#include "ui/render/scene/OverlayPainter.h"

#include <QPainter>

namespace carom {

QRectF ScenePainter::subject(const RenderContext& context) const
{
    const Vec2 extent = context.engine().extent();
    const Metres edge = border(context);
    Metres height = extent.y;
    if (hasTrack(context.engine().parameters()) && !context.balls.empty())
        height = std::min(height, 2 * std::ranges::max(context.balls, {}, &BallState::radius).radius);
    return QRectF(0, (extent.y - height) / 2, extent.x, height).adjusted(-edge, -edge, edge, edge);
}

Seconds ScenePainter::arrowTime(const RenderContext& context) const
{
    constexpr double arrowTimePerMetre = 0.05;
    const Vec2 extent = context.engine().extent();
    return arrowTimePerMetre * std::max(extent.x, extent.y);
}

Camera ScenePainter::cameraFor(const QRectF& bounds, const RenderContext& context) const
{
    const double em = context.style.em();
    const Vec2 extent = context.engine().extent();
    const QRectF whole = subject(context);

    Camera camera;
    const std::optional<QRectF>& ofLesson = context.view.lessonRegion;
    const bool framesLesson = ofLesson && context.view.isPresenting && !context.isExport && ofLesson->intersects(whole)
                              && !context.followsCentreOfMass();
    camera.region = context.view.sceneRegion.value_or(framesLesson ? *ofLesson & whole : whole);
    camera.area = bounds.marginsRemoved(gaugesMargins(bounds, context))
                      .adjusted(0, 0, 0, -keysHeight(context, coloursBySpeed(context)));
    const QRectF field = camera.area.adjusted(0, 0, 0, -footerHeight(camera.area.width(), context));
    // Over and under a track there must be room for the values and for the diagram of an impact.
    const double clearance =
        hasTrack(context.engine().parameters()) ? std::min(2.9 * em, 0.36 * field.height()) : 0.5 * em;
    const QSizeF room = field.size().shrunkBy({0.5 * em, clearance, 0.5 * em, clearance}).expandedTo({1, 1});
    const QSizeF world = orientation().mapRect(camera.region).size();
    camera.scale = std::min(room.width() / world.width(), room.height() / world.height());

    const auto longSide = [](const QRectF& rectangle) { return std::max(rectangle.width(), rectangle.height()); };
    camera.arrowTime = arrowTime(context) * std::min(1.0, longSide(camera.region) / longSide(whole));
    if (context.followsCentreOfMass())
        camera.drift = centreOfMass(context.balls).value_or(extent / 2) - extent / 2;
    if (context.drawsRelativeVelocities())
        camera.frameVelocity = FrameTransform(context.view.frame, extent, context.balls).engineVelocity({});
    const QPointF middle = camera.region.center() + QPointF(camera.drift.x, camera.drift.y);
    camera.toPixels = QTransform::fromTranslate(-middle.x(), -middle.y()) * orientation()
                      * QTransform::fromScale(camera.scale, camera.scale)
                      * QTransform::fromTranslate(field.center().x(), field.center().y());
    return camera;
}

void ScenePainter::paint(QPainter& painter, const QRectF& bounds, const RenderContext& context, const Camera& camera)
{
    const BallColours colours = [&](BallKey ball) { return colourOf(context.engine(), ball, context.style.theme); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setClipRect(camera.area.toAlignedRect());
    paintGround(painter, camera, context);
    if (context.shows(Overlay::Grid))
        paintGrid(painter, camera, context, gridColour(context.style.theme));
    if (context.shows(Overlay::Trails))
        paintTrails(painter, camera, context);
    paintBalls(painter, camera, context);
    paintImpactMarks(painter, camera, context);
    paintOverlays(painter, camera, context);
    if (!writesValuesOnBodies(camera, context))
        paintBodyLabels(painter, camera, context, colours);
    if (context.frozen)
        paintImpact(painter, camera, *context.frozen, context, colours);
    paintInstruments(painter, camera, context);
    paintFrameName(painter, camera, context);
    painter.restore();
    paintKeys(painter, camera, context, coloursBySpeed(context));
    paintGauges(painter, bounds, context, orientation(), colours);
}

QColor ScenePainter::colourOf(const Engine& /*engine*/, BallKey ball, const Theme& theme) const
{
    return theme.seriesColour(ball);
}

void ScenePainter::paintTrails(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const Trails& trails = context.run.trails();
    const TrailPaths relative =
        context.view.frame.isCentreOfMass ? pathsAboutCentreOfMass(trails, context.balls) : TrailPaths();
    const TrailPaths& paths = context.view.frame.isCentreOfMass ? relative : trails.paths();
    const Theme& theme = context.style.theme;
    for (const BallState& ball : std::span(context.balls).first(std::min(context.balls.size(), Trails::maxBalls))) {
        const auto path = paths.find(ball.key);
        if (path == paths.end())
            continue;
        const QColor colour = colourOf(context.engine(), ball.key, theme);
        QPointF newer = camera.centreOf(ball);
        for (auto point = path->second.rbegin(); point != path->second.rend(); ++point) {
            const QPointF older = camera.map(point->position);
            if (QLineF(older, newer).length() < 1 && point + 1 != path->second.rend())
                continue;
            const double age = (context.run.time() - point->time) / trails.span();
            // Qt's rasteriser has a fast path for single lines with square caps, but not for a long stroked path.
            painter.setPen(
                QPen(blend(colour, theme.paper, std::clamp(0.85 * age * age, 0.0, 1.0)), context.style.lineWidth()));
            if (camera.area.contains(older) && camera.area.contains(newer))
                painter.drawLine(older, newer);
            newer = older;
        }
    }
}

} // namespace carom
