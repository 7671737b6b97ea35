#include "ui/scenes/billiards/TableBackground.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

using billiards::Circle;
using billiards::Segment;
using billiards::Table;

/// Two inches, which is where the facings of the pockets end.
constexpr Metres cushionWidth = 0.0508;

QRectF surfaceGrownBy(Metres margin, const Camera& camera, const Table& table)
{
    return QRectF(camera.map({-margin, -margin}), camera.map(table.size + Vec2{margin, margin})).normalized();
}

void paintCircle(QPainter& painter, const Camera& camera, const Circle& circle)
{
    painter.drawEllipse(camera.map(circle.centre), circle.radius * camera.scale, circle.radius * camera.scale);
}

bool isRail(const Segment& cushion)
{
    return cushion.from.x == cushion.to.x || cushion.from.y == cushion.to.y;
}

/// The rubber behind a rail's nose. It ends along a pocket's facing, or where there is none in a mitre.
QPolygonF outlineOf(const Segment& rail, const Camera& camera, const Table& table)
{
    const Vec2 outwards = dot(rail.normal(), rail.from - table.size / 2) > 0 ? rail.normal() : -rail.normal();
    QPolygonF outline;
    for (const Segment& way : {rail, Segment{rail.to, rail.from}}) {
        const auto facing = std::ranges::find_if(table.cushions, [&way](const Segment& other) {
            return !isRail(other) && length(other.to - way.to) < cushionWidth / 2;
        });
        const Segment end = facing != table.cushions.end()
                                ? *facing
                                : Segment{way.to + cushionWidth * (outwards + unit(way.to - way.from)), way.to};
        outline << camera.map(way.to) << camera.map(end.to) << camera.map(end.from);
        if (outline.size() == 3)
            std::ranges::reverse(outline);
    }
    return outline;
}

void paintWood(QPainter& painter, const Camera& camera, const Table& table, const Theme& theme)
{
    const QRectF outside = surfaceGrownBy(railWidth(table), camera, table);
    const QColor wood = theme.isDark() ? QColor(0x573520) : QColor(0x80492A);
    QLinearGradient polish(outside.topLeft(), outside.bottomRight());
    polish.setStops({{0, wood.lighter(118)}, {0.3, wood}, {0.55, wood.lighter(110)}, {1, wood.darker(125)}});
    const double corner = 0.075 * camera.scale;
    painter.setPen(QPen(wood.darker(190), 0.005 * camera.scale));
    painter.setBrush(polish);
    painter.drawRoundedRect(outside, corner, corner);
    const double bevel = 0.011 * camera.scale;
    painter.setPen(QPen(wood.lighter(140), 0.003 * camera.scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(outside.adjusted(bevel, bevel, -bevel, -bevel), corner - bevel, corner - bevel);
}

/// The diamonds on the rails, which divide the length into eighths and the width into quarters.
void paintDiamonds(QPainter& painter, const Camera& camera, const Table& table)
{
    const Metres out = (cushionWidth + railWidth(table)) / 2 - 0.004;
    const double size = 0.012 * camera.scale;
    const auto diamond = [&](Vec2 place) {
        painter.drawPolygon(QPolygonF({{size, 0}, {0, size}, {-size, 0}, {0, -size}}).translated(camera.map(place)));
    };
    painter.setBrush(QColor(0xF3EAD6));
    for (int eighth = 1; eighth < 8; ++eighth) {
        for (const Metres x : {-out, table.size.x + out}) {
            if (eighth != 4 || table.pockets.empty())
                diamond({x, table.size.y * eighth / 8});
        }
    }
    for (int quarter = 1; quarter < 4; ++quarter) {
        for (const Metres y : {-out, table.size.y + out})
            diamond({table.size.x * quarter / 4, y});
    }
}

void paintCushions(QPainter& painter, const Camera& camera, const Table& table, const QColor& cloth)
{
    // The rubber is drawn twice, first with a wide dark edge, which is left showing as its shadow.
    for (const QPen& pen :
         {QPen(cloth.darker(185), 0.006 * camera.scale, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin), QPen(Qt::NoPen)}) {
        painter.setPen(pen);
        painter.setBrush(cloth.darker(128));
        for (const Segment& cushion : table.cushions) {
            if (isRail(cushion))
                painter.drawPolygon(outlineOf(cushion, camera, table));
        }
        for (const Circle& jaw : table.jaws)
            paintCircle(painter, camera, jaw);
    }
}

} // namespace

Metres railWidth(const Table& table)
{
    return table.pockets.empty() ? 0.135 : 0.15;
}

QColor clothColour(const Table& table, const Theme& theme)
{
    if (table.pockets.empty())
        return theme.isDark() ? 0x1B4670 : 0x2F78B7;
    return theme.isDark() ? 0x15533E : 0x278560;
}

void paintTableBackground(QPainter& painter, const Camera& camera, const Table& table, const Theme& theme)
{
    paintWood(painter, camera, table, theme);
    painter.setPen(Qt::NoPen);
    paintDiamonds(painter, camera, table);
    painter.setBrush(QColor(0x33231A));
    for (const Circle& pocket : table.pockets)
        paintCircle(painter, camera, {pocket.centre, pocket.radius + 0.011});

    const QColor cloth = clothColour(table, theme);
    const QRectF bed = surfaceGrownBy(cushionWidth, camera, table);
    QRadialGradient lamp(bed.center(), 0.58 * bed.width());
    lamp.setStops({{0, cloth.lighter(106)}, {0.6, cloth}, {1, cloth.darker(112)}});
    painter.setBrush(lamp);
    painter.drawRect(bed);
    painter.setBrush(cloth.lighter(135));
    for (const Vec2 spot : {table.headSpot(), table.footSpot()})
        paintCircle(painter, camera, {spot, 0.007});

    painter.setBrush(QColor(0x0B0D0F));
    for (const Circle& pocket : table.pockets)
        paintCircle(painter, camera, pocket);
    paintCushions(painter, camera, table, cloth);
}

} // namespace carom
