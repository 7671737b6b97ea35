#include "ui/render/scene/Backdrop.h"

#include "ui/render/scene/GridPainter.h"

#include <QPainter>

namespace carom {

namespace {

/// In whole pixels, which Qt fills much faster, and within the picture, however far the view is zoomed in.
QRect pixelsOf(const QRectF& rectangle, const Camera& camera)
{
    const QRectF seen = rectangle.intersected(camera.area.adjusted(-1, -1, 1, 1));
    return {QPoint(qRound(seen.left()), qRound(seen.top())),
            QPoint(qRound(seen.right()) - 1, qRound(seen.bottom()) - 1)};
}

void paintAir(QPainter& painter, const QRect& area, const Theme& theme)
{
    QLinearGradient light(0, area.top(), 0, area.bottom());
    light.setStops({{0, blend(theme.paper, theme.series[0], theme.isDark() ? 0.04 : 0.2)},
                    {1, blend(theme.paper, theme.series[0], theme.isDark() ? 0.16 : 0.02)}});
    painter.fillRect(area, light);
}

/// Dots at the grid's crossings give a sense of size, and show that the view moves when it follows the balls.
void paintDots(QPainter& painter, const QRectF& area, const Camera& camera, const RenderContext& context)
{
    const double pitch = gridStep(camera, context) * camera.scale / 2;
    const double side = std::max(1.0, std::round(context.style.lineWidth()));
    const QPointF origin = camera.map({0, context.engine().extent().y});
    const auto firstAfter = [pitch, side](double edge, double anchor) {
        return anchor + pitch * std::ceil((edge + side - anchor) / pitch);
    };
    const QPointF first(firstAfter(area.left(), origin.x()), firstAfter(area.top(), origin.y()));
    const QColor colour = blend(context.style.theme.paper, context.style.theme.accent, 0.3);
    for (int row = 0; first.y() + row * pitch < area.bottom() - side; ++row) {
        for (int column = 0; first.x() + column * pitch < area.right() - side; ++column)
            painter.fillRect(
                QRectF(first + QPointF(column, row) * pitch - QPointF(side, side) / 2, QSizeF(side, side)).toRect(),
                colour);
    }
}

/// With no drop the balls are threaded on the rail, as the centres of all sizes lie on one line.
void paintRail(QPainter& painter, const QRectF& box, double drop, bool hasStops, const Camera& camera,
               const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const double half = 2.4 * style.lineWidth();
    const QRectF& reach = hasStops ? box : camera.area;
    const QRectF rail(reach.left(), box.center().y() + drop - half, reach.width(), 2 * half);
    // It is pale between thin edges, so that arrows along it stay clear.
    const double edge = std::max(1.0, std::round(0.4 * style.lineWidth()));
    painter.fillRect(pixelsOf(rail, camera), style.theme.line);
    painter.fillRect(pixelsOf(rail.adjusted(0, edge, 0, -edge), camera),
                     blend(style.theme.paper, style.theme.line, 0.16));
    if (!hasStops)
        return;
    double height = 2 * style.em();
    for (const BallState& ball : context.balls)
        height = std::max(height, 2.2 * ball.radius * camera.scale);
    const double width = 0.45 * style.em();
    for (const double left : {box.left() - width, box.right()})
        painter.fillRect(pixelsOf({left, box.center().y() - height / 2, width, height}, camera),
                         wallColour(style.theme));
}

void paintWalls(QPainter& painter, const QRectF& box, const Camera& camera, const RenderContext& context)
{
    const Theme& theme = context.style.theme;
    const double thickness = 0.3 * context.style.em();
    const QRect outer = pixelsOf(box.adjusted(-thickness, -thickness, thickness, thickness), camera);
    for (const QRect& side : QRegion(outer) - pixelsOf(box, camera))
        painter.fillRect(side, wallColour(theme));
    if (context.isExport)
        return;
    // Under gravity the box stands on a floor that crosses the whole picture.
    const QRectF& area = camera.area;
    const Parameters& parameters = context.engine().parameters();
    const bool hasFloor = parameters.find("gravity") && parameters.value("gravity") > 0;
    const QRect ground =
        hasFloor ? pixelsOf(
            {QPointF(area.left(), box.bottom()), QPointF(area.right(), std::max(box.bottom(), area.bottom()))}, camera)
                 : QRect();
    for (const QRect& part : QRegion(pixelsOf(area, camera)) - outer - ground)
        painter.fillRect(part, blend(theme.window, theme.accent, theme.isDark() ? 0.03 : 0.27));
    for (const QRect& part : QRegion(ground) - outer)
        painter.fillRect(part, blend(wallColour(theme), theme.window, theme.isDark() ? 0.7 : 0.42));
}

} // namespace

QColor wallColour(const Theme& theme)
{
    return theme.isDark() ? blend(theme.line, theme.accent, 0.3) : blend(theme.accent, theme.text, 0.45);
}

void paintBackdrop(QPainter& painter, const Camera& camera, const RenderContext& context, double railDrop)
{
    const Parameters& parameters = context.engine().parameters();
    const QRectF box(camera.map({}), camera.map(context.engine().extent()));
    const bool isBoxed = hasWalls(parameters) && !hasTrack(parameters);
    const QRectF air = isBoxed ? box.intersected(camera.area) : camera.area;
    if (!air.isEmpty()) {
        paintAir(painter, pixelsOf(air, camera), context.style.theme);
        if (!context.shows(Overlay::Grid) && !context.isExport)
            paintDots(painter, air, camera, context);
    }
    if (isBoxed)
        paintWalls(painter, box, camera, context);
    else if (hasTrack(parameters))
        paintRail(painter, box, railDrop, hasWalls(parameters), camera, context);
}

} // namespace carom
