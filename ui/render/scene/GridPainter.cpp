#include "ui/render/scene/GridPainter.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/render/style/ModelLabel.h"

#include <QCoreApplication>
#include <QPainter>

namespace carom {

Metres gridStep(const Camera& camera, const RenderContext& context)
{
    const Vec2 size =
        context.view.sceneRegion ? Vec2{camera.region.width(), camera.region.height()} : context.engine().extent();
    // The second term keeps the numbers of neighbouring lines apart in a small picture.
    return roundStep(std::max(std::max(size.x, size.y) / 10, 2 * context.style.em() / camera.scale));
}

void paintGrid(QPainter& painter, const Camera& camera, const RenderContext& context, QColor colour)
{
    const DrawStyle& style = context.style;
    const QRectF area = hasWalls(context.engine().parameters()) ? visibleBox(camera, context) : camera.area;
    if (area.isEmpty())
        return;
    // The numbers stand along the left edge, and along the top or the bottom edge, whichever y is counted from.
    const bool isYUp = context.view.frame.isYUp;
    const FrameTransform frame(context.view.frame, context.engine().extent(), context.balls);
    const Vec2 corner = frame.point(camera.unmap(isYUp ? area.bottomLeft() : area.topLeft()));
    const Vec2 opposite = frame.point(camera.unmap(isYUp ? area.topRight() : area.bottomRight()));
    const Metres step = gridStep(camera, context);
    const double inset = 0.4 * style.em();
    colour.setAlphaF(0.55F);
    for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const double first = std::floor(std::min(corner.*axis, opposite.*axis) / step + 1e-6) + 1;
        const double last = std::max(corner.*axis, opposite.*axis) - step / 100;
        for (int index = 0; (first + index) * step < last; ++index) {
            const Metres value = (first + index) * step;
            const auto along = [&](Vec2 end) {
                return camera.map(frame.enginePoint(axis == &Vec2::x ? Vec2{value, end.y} : Vec2{end.x, value}));
            };
            const QLineF line(along(corner), along(opposite));
            painter.setPen(QPen(colour, style.lineWidth() * (value == 0 ? 1 : 0.5)));
            painter.drawLine(line);
            const bool isUpright = std::abs(line.dx()) < std::abs(line.dy());
            const QString text = formatPlain(value) + (index == 0 ? QStringLiteral(" m") : QString());
            if (isUpright)
                style.drawTag(painter, text, line.p1() + QPointF(0, (isYUp ? -inset : inset) / 2),
                              isYUp ? Qt::AlignBottom : Qt::AlignTop, style.theme.quietText);
            else
                style.drawTag(painter, text, line.p1() + QPointF(inset, 0), Qt::AlignLeft, style.theme.quietText);
        }
    }
}

void paintFrameName(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    QStringList parts;
    if (context.isBesideMeasurements)
        parts.append(ModelLabel::alone());
    if (context.view.frame.isCentreOfMass)
        parts.append(context.drawsRelativeVelocities()
                         ? QCoreApplication::translate("Marks", "Centre-of-mass frame")
                         : QCoreApplication::translate("Marks", "This impact as an observer at rest sees it"));
    if (parts.isEmpty())
        return;
    const DrawStyle& style = context.style;
    const QString name = parts.join(QStringLiteral(" · "));
    style.drawTag(painter, style.elided(name, camera.area.width() - 1.2 * style.em()),
                  camera.area.topRight() + QPointF(-0.6, 0.3) * style.em(), Qt::AlignRight | Qt::AlignTop,
                  style.theme.accent);
}

} // namespace carom
