#include "ui/render/scene/OverlayPainter.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

/// Where the line from `from` towards `to` leaves the area, or `to` if it does not.
QPointF cutToArea(QPointF from, QPointF to, const QRectF& area)
{
    double share = 1;
    const QPointF inside = clampedTo(QRectF(to, to), area).topLeft();
    if (inside.x() != to.x())
        share = std::min(share, (inside.x() - from.x()) / (to.x() - from.x()));
    if (inside.y() != to.y())
        share = std::min(share, (inside.y() - from.y()) / (to.y() - from.y()));
    return from + std::clamp(share, 0.0, 1.0) * (to - from);
}

/// Shared by the arrows and their key.
struct ArrowStyle {
    QColor colour;
    double weight = 1;

    static ArrowStyle ofVelocity(const DrawStyle& style) { return {style.theme.text, 1}; }
    static ArrowStyle ofMomentum(const DrawStyle& style) { return {style.theme.series[5], 2.4}; }
};

/// An arrow that leaves the picture loses its head, so that nobody reads a length off it.
void paintVector(QPainter& painter, const Camera& camera, const DrawStyle& style, QPointF from, QPointF to,
                 const ArrowStyle& arrowStyle)
{
    const auto& [colour, weight] = arrowStyle;
    // The arrow's length counts from the ball's centre, but its shaft starts further out so as not to hide the name.
    const double size = QLineF(from, to).length();
    if (size > 0)
        from += (to - from) * std::min(0.4, 0.55 * style.em() / size);
    if (camera.area.contains(to)) {
        style.drawArrow(painter, from, to, colour, weight);
        return;
    }
    painter.setPen(style.pen(colour, weight));
    painter.drawLine(from, cutToArea(from, to, camera.area));
}

void paintArrows(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const bool showsVelocity = context.view.showsVelocities();
    if (!showsVelocity && !context.shows(Overlay::Momentum))
        return;
    // All momentum arrows share one scale, at which a ball of the mean mass has one as long as its velocity arrow.
    Kilograms meanMass = 0;
    for (const BallState& ball : context.balls)
        meanMass += ball.mass / static_cast<double>(context.balls.size());

    const std::size_t stride = context.balls.size() / (maxMarkedBalls + 1) + 1;
    for (std::size_t index = 0; index < context.balls.size(); ++index) {
        const BallState& ball = context.balls[index];
        if ((index % stride != 0 && ball.key != context.selected) || !camera.sees(ball)
            || (context.frozen && context.frozen->involves(ball.key)))
            continue;
        const QPointF centre = camera.centreOf(ball);
        const QPointF velocity = camera.arrowTip(ball) - centre;
        if (context.shows(Overlay::Momentum))
            paintVector(painter, camera, style, centre, centre + ball.mass / meanMass * velocity,
                        ArrowStyle::ofMomentum(style));
        if (showsVelocity)
            paintVector(painter, camera, style, centre, centre + velocity, ArrowStyle::ofVelocity(style));
    }
}

/// Shown with momentum arrows, which could be taken for velocity arrows. Returns the x at which the key ends.
double paintArrowKey(QPainter& painter, QPointF at, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const double em = style.em();
    const auto entry = [&](const QString& name, const ArrowStyle& arrowStyle) {
        style.drawArrow(painter, at, at + QPointF(1.8 * em, 0), arrowStyle.colour, arrowStyle.weight);
        style.drawText(painter, name, at + QPointF(2.2 * em, 0), Qt::AlignLeft, style.theme.quietText);
        at.rx() += 3.2 * em + style.widthOf(name);
    };
    entry(QCoreApplication::translate("Marks", "momentum"), ArrowStyle::ofMomentum(style));
    if (context.view.showsVelocities())
        entry(QCoreApplication::translate("Marks", "velocity"), ArrowStyle::ofVelocity(style));
    return at.x();
}

/// Ends at `end`, or further right if it would otherwise start left of `minX`.
void paintSpeedKey(QPainter& painter, QPointF end, double minX, const DrawStyle& style)
{
    const double em = style.em();
    const QString top = QStringLiteral("%1+ m/s").arg(formatPlain(maxShadeSpeed));
    const double stepWidth = 0.33 * em;
    const double barWidth = speedShades * stepWidth;
    const double barStart = std::max(minX + em, end.x() - style.widthOf(top) - 0.4 * em - barWidth);
    for (std::size_t shade = 0; shade < speedShades; ++shade) {
        painter.fillRect(
            QRectF(barStart + static_cast<double>(shade) * stepWidth, end.y() - 0.3 * em, stepWidth + 0.5, 0.6 * em),
            speedColour(shade, style.theme));
    }
    style.drawText(painter, formatPlain(0), {barStart - 0.4 * em, end.y()}, Qt::AlignRight, style.theme.quietText);
    style.drawText(painter, top, {barStart + barWidth + 0.4 * em, end.y()}, Qt::AlignLeft, style.theme.quietText);
}

void paintCentreOfMass(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const std::optional<Vec2> centre = centreOfMass(context.balls);
    if (!centre || !camera.area.contains(camera.map(*centre)))
        return;
    const double radius = 0.55 * context.style.em();
    const QRectF disc(camera.map(*centre) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    constexpr int quarter = 90 * 16;
    painter.setPen(context.style.pen(context.style.theme.text, 0.7));
    painter.setBrush(context.style.theme.paper);
    painter.drawEllipse(disc);
    painter.setBrush(context.style.theme.text);
    painter.drawPie(disc, 0, quarter);
    painter.drawPie(disc, 2 * quarter, quarter);
}

void paintReach(QPainter& painter, const Camera& camera, const RenderContext& context, Vec2 pointer)
{
    const DrawStyle& style = context.style;
    const QPointF centre = camera.map(pointer);
    const double reach = context.engine().parameters().value("pull_radius") * camera.scale;
    painter.setBrush(Qt::NoBrush);
    // Rings fade outwards as the pull does. A translucent disc of this size would take a quarter of a frame to fill.
    constexpr int rings = 4;
    for (int ring = 1; ring < rings; ++ring) {
        painter.setPen(QPen(blend(style.theme.text, style.theme.paper, 0.2 + 0.15 * ring), 0));
        painter.drawEllipse(centre, reach * ring / rings, reach * ring / rings);
    }
    constexpr int dashes = 48;
    painter.setPen(QPen(style.theme.text, style.lineWidth()));
    for (int dash = 0; dash < dashes; ++dash) {
        const auto onRim = [&](double place) { return QLineF::fromPolar(reach, 360 * place / dashes).p2() + centre; };
        if (camera.area.contains(onRim(dash)))
            painter.drawLine(onRim(dash), onRim(dash + 0.55));
    }
    painter.setPen(style.pen(style.theme.paper));
    painter.setBrush(style.theme.text);
    painter.drawEllipse(centre, 0.45 * style.em(), 0.45 * style.em());
}

} // namespace

QRectF visibleBox(const Camera& camera, const RenderContext& context)
{
    return QRectF(camera.map({}), camera.map(context.engine().extent())).normalized().intersected(camera.area);
}

void paintOverlays(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    paintArrows(painter, camera, context);
    if (context.shows(Overlay::CentreOfMass))
        paintCentreOfMass(painter, camera, context);
    if (const std::optional<Vec2> pointer = context.run.progress().pointer)
        paintReach(painter, camera, context, *pointer);
    if (!context.selected || context.isExport)
        return;
    const BallState* ball = ballWithKey(context.balls, *context.selected);
    if (!ball || !camera.sees(*ball))
        return;
    const double radius = ball->radius * camera.scale + 2.2 * context.style.lineWidth();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {context.style.pen(context.style.theme.paper, 2), context.style.pen(context.style.theme.text)}) {
        painter.setPen(pen);
        painter.drawEllipse(camera.centreOf(*ball), radius, radius);
    }
}

QColor speedColour(std::size_t shade, const Theme& theme)
{
    const double heat = static_cast<double>(shade) / (speedShades - 1);
    return heat < 0.5 ? blend(theme.series[0], theme.series[3], 2 * heat)
                      : blend(theme.series[3], theme.series[1], 2 * heat - 1);
}

double keysHeight(const RenderContext& context, bool hasSpeedKey)
{
    return hasSpeedKey || context.shows(Overlay::Momentum) ? 1.2 * context.style.em() : 0;
}

void paintKeys(QPainter& painter, const Camera& camera, const RenderContext& context, bool hasSpeedKey)
{
    const double em = context.style.em();
    // The keys line up with the box where they fit under it, and otherwise with the whole picture.
    const QRectF box = visibleBox(camera, context);
    const double neededWidth = (hasSpeedKey ? 10 * em : 0) + (context.shows(Overlay::Momentum) ? 20 * em : 0);
    const bool alignsWithBox =
        !context.followsCentreOfMass() && !context.view.sceneRegion && box.width() >= neededWidth;
    const QRectF span = alignsWithBox ? box : camera.area.adjusted(0.5 * em, 0, -0.5 * em, 0);
    const double y = camera.area.bottom() + keysHeight(context, hasSpeedKey) / 2 - 0.1 * em;
    double x = span.left();
    if (context.shows(Overlay::Momentum) && !context.frozen)
        x = paintArrowKey(painter, {x, y}, context);
    if (hasSpeedKey)
        paintSpeedKey(painter, {span.right(), y}, x, context.style);
}

bool coversBall(const QRectF& place, const Camera& camera, const RenderContext& context)
{
    return std::ranges::any_of(context.balls, [&](const BallState& ball) {
        const QPointF centre = camera.centreOf(ball);
        const QPointF nearest = clampedTo(QRectF(centre, centre), place).topLeft();
        return ball.isInPlay() && QLineF(centre, nearest).length() < ball.radius * camera.scale;
    });
}

std::optional<QRectF> placeBesideBall(QSizeF size, QPointF centre, double radius, const Camera& camera,
                                      const RenderContext& context)
{
    const double across = radius + size.width() / 2 + context.style.lineWidth();
    const double down = radius + size.height() / 2 + 1;
    for (const QPointF offset : {QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0), QPointF(0, down)}) {
        QRectF place({}, size);
        place.moveCenter(centre + offset);
        place = clampedTo(place, camera.area);
        if (!coversBall(place, camera, context))
            return place;
    }
    return std::nullopt;
}

} // namespace carom
