#include "ui/scene/ScenePainter.h"

#include "physics/model/Statistics.h"
#include "ui/scene/Gauges.h"
#include "ui/scene/ImpactDiagram.h"
#include "ui/scene/Marks.h"

#include <QPainter>

namespace carom {

Camera ScenePainter::cameraFor(const QRectF& bounds, const Stage& stage) const
{
    const double em = stage.ink.em();
    const Vec2 extent = stage.engine().extent();
    const Metres edge = 2 * border(stage);
    const QSizeF world = orientation().mapRect(QRectF(0, 0, extent.x + edge, extent.y + edge)).size();

    Camera camera;
    camera.area = bounds.adjusted(0, 0, -gaugesWidth(bounds, stage), -keysHeight(stage, coloursBySpeed(stage)));
    const QRectF field = camera.area.adjusted(0, 0, 0, -footerHeight(camera.area.width(), stage));
    const QSizeF room = field.size().shrunkBy(QMarginsF(0.5, 0.5, 0.5, 0.5) * em).expandedTo({1, 1});
    camera.scale = std::min(room.width() / world.width(), room.height() / world.height());
    constexpr double arrowTimePerMetre = 0.05;
    camera.arrowTime = arrowTimePerMetre * std::max(extent.x, extent.y);

    const Vec2 middle = stage.shows(Overlay::Follow) ? centreOfMass(stage.balls).value_or(extent / 2) : extent / 2;
    camera.toPixels = QTransform::fromTranslate(-middle.x, -middle.y) * orientation()
                      * QTransform::fromScale(camera.scale, camera.scale)
                      * QTransform::fromTranslate(field.center().x(), field.center().y());
    return camera;
}

void ScenePainter::paint(QPainter& painter, const QRectF& bounds, const Stage& stage, const Camera& camera)
{
    const BallColours colours = [&](BallKey ball) { return colourOf(stage.engine(), ball, stage.ink.theme); };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setClipRect(camera.area.toAlignedRect());
    paintGround(painter, camera, stage);
    if (stage.shows(Overlay::Grid))
        paintGrid(painter, camera, stage);
    if (stage.shows(Overlay::Trails))
        paintTrails(painter, camera, stage);
    paintBalls(painter, camera, stage);
    paintMarks(painter, camera, stage);
    if (stage.frozen)
        paintImpact(painter, camera, *stage.frozen, stage, colours);
    painter.restore();
    paintKeys(painter, camera, stage, coloursBySpeed(stage));
    paintGauges(painter, QRectF(camera.area.topRight(), bounds.bottomRight()), stage, orientation(), colours);
}

QColor ScenePainter::colourOf(const Engine& /*engine*/, BallKey ball, const Theme& theme) const
{
    return theme.seriesColour(ball);
}

void ScenePainter::paintTrails(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const Trails& trails = stage.run.trails();
    const Theme& theme = stage.ink.theme;
    for (const BallState& ball : std::span(stage.balls).first(std::min(stage.balls.size(), Trails::mostBalls))) {
        const auto path = trails.paths().find(ball.key);
        if (path == trails.paths().end())
            continue;
        const QColor colour = colourOf(stage.engine(), ball.key, theme);
        QPointF newer = camera.centreOf(ball);
        for (auto point = path->second.rbegin(); point != path->second.rend(); ++point) {
            const QPointF older = camera.map(point->position);
            if (QLineF(older, newer).length() < 1 && point + 1 != path->second.rend())
                continue;
            const double age = (stage.run.time() - point->time) / trails.span();
            // Qt's rasteriser has a fast path for single lines with square caps, but not for a long stroked path.
            painter.setPen(
                QPen(blend(colour, theme.paper, std::clamp(0.85 * age * age, 0.0, 1.0)), stage.ink.lineWidth()));
            if (camera.area.contains(older) && camera.area.contains(newer))
                painter.drawLine(older, newer);
            newer = older;
        }
    }
}

} // namespace carom
