#include "ui/render/scene/ScenePainter.h"

#include "physics/model/series/Statistics.h"
#include "ui/render/scene/Gauges.h"
#include "ui/render/scene/ImpactDiagram.h"
#include "ui/render/scene/OverlayPainter.h"

#include <QPainter>

namespace carom {

Camera ScenePainter::cameraFor(const QRectF& bounds, const RenderContext& context) const
{
    const double em = context.style.em();
    const Vec2 extent = context.engine().extent();
    const Metres edge = 2 * border(context);
    const QSizeF world = orientation().mapRect(QRectF(0, 0, extent.x + edge, extent.y + edge)).size();

    Camera camera;
    camera.area = bounds.adjusted(0, 0, -gaugesWidth(bounds, context), -keysHeight(context, coloursBySpeed(context)));
    const QRectF field = camera.area.adjusted(0, 0, 0, -footerHeight(camera.area.width(), context));
    const QSizeF room = field.size().shrunkBy(QMarginsF(0.5, 0.5, 0.5, 0.5) * em).expandedTo({1, 1});
    camera.scale = std::min(room.width() / world.width(), room.height() / world.height());
    constexpr double arrowTimePerMetre = 0.05;
    camera.arrowTime = arrowTimePerMetre * std::max(extent.x, extent.y);

    const Vec2 middle = context.shows(Overlay::Follow) ? centreOfMass(context.balls).value_or(extent / 2) : extent / 2;
    camera.toPixels = QTransform::fromTranslate(-middle.x, -middle.y) * orientation()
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
    paintOverlays(painter, camera, context);
    if (context.frozen)
        paintImpact(painter, camera, *context.frozen, context, colours);
    painter.restore();
    paintKeys(painter, camera, context, coloursBySpeed(context));
    paintGauges(painter, QRectF(camera.area.topRight(), bounds.bottomRight()), context, orientation(), colours);
}

QColor ScenePainter::colourOf(const Engine& /*engine*/, BallKey ball, const Theme& theme) const
{
    return theme.seriesColour(ball);
}

void ScenePainter::paintTrails(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const Trails& trails = context.run.trails();
    const Theme& theme = context.style.theme;
    for (const BallState& ball : std::span(context.balls).first(std::min(context.balls.size(), Trails::maxBalls))) {
        const auto path = trails.paths().find(ball.key);
        if (path == trails.paths().end())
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
