#include "ui/render/scene/Instruments.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"

#include <QPainter>
#include <QPainterPath>

namespace carom {

namespace {

QColor instrumentBody(const Theme& theme)
{
    QColor colour = theme.highlight;
    colour.setAlphaF(0.8F);
    return colour;
}

void paintReading(QPainter& painter, const Camera& camera, const DrawStyle& style, const QString& text, QPointF centre)
{
    const double em = style.em();
    const QRectF place =
        clampedTo(style.placeText(text, centre, Qt::AlignCenter).adjusted(-0.45 * em, -0.1 * em, 0.45 * em, 0.1 * em),
                  camera.area);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.theme.text);
    painter.drawRoundedRect(place, 0.35 * em, 0.35 * em);
    style.drawText(painter, text, place.center(), Qt::AlignCenter, style.theme.paper, true);
}

void paintGrips(QPainter& painter, const Camera& camera, const RenderContext& context, std::span<const Vec2> points)
{
    if (context.isExport)
        return;
    const double radius = 0.42 * context.style.em();
    painter.setPen(context.style.pen(context.style.theme.accent));
    painter.setBrush(Qt::NoBrush);
    for (const Vec2 point : points)
        painter.drawEllipse(camera.map(point + camera.drift), radius, radius);
}

void paintRuler(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const std::vector<Vec2>& ends = context.view.ruler;
    const QLineF edge(camera.map(ends[0] + camera.drift), camera.map(ends[1] + camera.drift));
    const QPointF along = edge.length() > 0 ? (edge.p2() - edge.p1()) / edge.length() : QPointF(1, 0);
    const QPointF across = 1.1 * style.em() * QPointF(-along.y(), along.x());
    painter.setPen(style.pen(style.theme.text, 0.5));
    painter.setBrush(instrumentBody(style.theme));
    painter.drawPolygon(QPolygonF({edge.p1(), edge.p2(), edge.p2() + across, edge.p1() + across}));

    // Every fifth and tenth mark is longer, which reads rightly only if the marks are a power of ten apart.
    const Metres mark = std::pow(10.0, std::ceil(std::log10(0.25 * style.em() / camera.scale)));
    constexpr int maxMarks = 2000;
    for (int index = 1; index < maxMarks && index * mark * camera.scale < edge.length(); ++index) {
        const QPointF start = edge.p1() + index * mark * camera.scale * along;
        painter.drawLine(start, start + (index % 10 == 0 ? 0.85 : index % 5 == 0 ? 0.55 : 0.3) * across);
    }
    paintGrips(painter, camera, context, ends);
    const QString reading = rulerReading(ends);
    const double clearance = 1.8 + 0.5 * std::abs(along.y()) * style.widthOf(reading) / style.em();
    paintReading(painter, camera, style, reading, edge.center() + clearance * across);
}

void paintProtractor(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const std::vector<Vec2>& points = context.view.protractor;
    const QPointF vertex = camera.map(points[1] + camera.drift);
    const QLineF first(vertex, camera.map(points[0] + camera.drift));
    const QLineF second(vertex, camera.map(points[2] + camera.drift));
    const Degrees sweep = std::remainder(first.angleTo(second), 360);
    const double radius = std::clamp(0.7 * std::min(first.length(), second.length()), 1.5 * style.em(), 5 * style.em());
    const auto at = [&](double distance, Degrees turn) {
        return vertex + QLineF::fromPolar(distance, first.angle() + turn).p2();
    };

    QPainterPath sector(vertex);
    sector.arcTo(QRectF(vertex - QPointF(radius, radius), vertex + QPointF(radius, radius)), first.angle(), sweep);
    painter.setPen(style.pen(style.theme.text, 0.5));
    painter.setBrush(instrumentBody(style.theme));
    painter.drawPath(sector);
    for (int turn = 10; turn < std::abs(sweep); turn += 10) {
        const Degrees signedTurn = std::copysign(turn, sweep);
        painter.drawLine(at(radius, signedTurn), at((turn % 30 == 0 ? 0.75 : 0.87) * radius, signedTurn));
    }
    painter.setPen(style.pen(style.theme.text, 0.8));
    painter.drawLine(first);
    painter.drawLine(second);
    paintGrips(painter, camera, context, points);
    paintReading(painter, camera, style, protractorReading(points), at(radius + 2 * style.em(), sweep / 2));
}

} // namespace

QString rulerReading(std::span<const Vec2> ends)
{
    return formatValue(length(ends[1] - ends[0])) + QStringLiteral(" m");
}

QString protractorReading(std::span<const Vec2> points)
{
    const Vec2 first = points[0] - points[1];
    const Vec2 second = points[2] - points[1];
    return formatValue(withoutResidue(toDegrees(std::atan2(std::abs(cross(first, second)), dot(first, second))), 1))
           + u'°';
}

void paintInstruments(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    if (!context.view.ruler.empty())
        paintRuler(painter, camera, context);
    if (!context.view.protractor.empty())
        paintProtractor(painter, camera, context);
}

} // namespace carom
