#include "ui/scene/Marks.h"

#include "physics/model/Confines.h"
#include "physics/model/Numbers.h"
#include "physics/model/Statistics.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

constexpr MetresPerSecond maxShadeSpeed = 6;

/// The part of the box that is in view.
QRectF visibleBox(const Camera& camera, const Stage& stage)
{
    return QRectF(camera.map({}), camera.map(stage.engine().extent())).normalized().intersected(camera.area);
}

/// Where the line from `from` towards `to` leaves the area, or `to` if it does not.
QPointF cutToArea(QPointF from, QPointF to, const QRectF& area)
{
    double share = 1;
    const QPointF inside = keptInside(QRectF(to, to), area).topLeft();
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

    static ArrowStyle ofVelocity(const Ink& ink) { return {ink.theme.text, 1}; }
    static ArrowStyle ofMomentum(const Ink& ink) { return {ink.theme.series[5], 2.4}; }
};

/// An arrow that leaves the picture loses its head, so that nobody reads a length off it.
void paintVector(QPainter& painter, const Camera& camera, const Ink& ink, QPointF from, QPointF to,
                 const ArrowStyle& style)
{
    const auto& [colour, weight] = style;
    // The arrow's length counts from the ball's centre, but its shaft starts further out so as not to hide the name.
    const double size = QLineF(from, to).length();
    if (size > 0)
        from += (to - from) * std::min(0.4, 0.55 * ink.em() / size);
    if (camera.area.contains(to)) {
        ink.drawArrow(painter, from, to, colour, weight);
        return;
    }
    painter.setPen(ink.pen(colour, weight));
    painter.drawLine(from, cutToArea(from, to, camera.area));
}

void paintArrows(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const Ink& ink = stage.ink;
    const bool showsVelocity = stage.view.showsVelocities();
    if (!showsVelocity && !stage.shows(Overlay::Momentum))
        return;
    // All momentum arrows share one scale, at which a ball of the mean mass has one as long as its velocity arrow.
    Kilograms meanMass = 0;
    for (const BallState& ball : stage.balls)
        meanMass += ball.mass / static_cast<double>(stage.balls.size());

    const std::size_t stride = stage.balls.size() / (maxMarkedBalls + 1) + 1;
    for (std::size_t index = 0; index < stage.balls.size(); ++index) {
        const BallState& ball = stage.balls[index];
        if ((index % stride != 0 && ball.key != stage.selected) || !camera.sees(ball)
            || (stage.frozen && stage.frozen->involves(ball.key)))
            continue;
        const QPointF centre = camera.centreOf(ball);
        const QPointF velocity = camera.arrowTip(ball) - centre;
        if (stage.shows(Overlay::Momentum))
            paintVector(painter, camera, ink, centre, centre + ball.mass / meanMass * velocity,
                        ArrowStyle::ofMomentum(ink));
        if (showsVelocity)
            paintVector(painter, camera, ink, centre, centre + velocity, ArrowStyle::ofVelocity(ink));
    }
}

/// Shown with momentum arrows, which could be taken for velocity arrows. Returns the x at which the key ends.
double paintArrowKey(QPainter& painter, QPointF at, const Stage& stage)
{
    const Ink& ink = stage.ink;
    const double em = ink.em();
    const auto entry = [&](const QString& name, const ArrowStyle& style) {
        ink.drawArrow(painter, at, at + QPointF(1.8 * em, 0), style.colour, style.weight);
        ink.drawText(painter, name, at + QPointF(2.2 * em, 0), Qt::AlignLeft, ink.theme.quietText);
        at.rx() += 3.2 * em + ink.widthOf(name);
    };
    entry(QCoreApplication::translate("Marks", "momentum"), ArrowStyle::ofMomentum(ink));
    if (stage.view.showsVelocities())
        entry(QCoreApplication::translate("Marks", "velocity"), ArrowStyle::ofVelocity(ink));
    return at.x();
}

/// Ends at `end`, or further right if it would otherwise start left of `minX`.
void paintSpeedKey(QPainter& painter, QPointF end, double minX, const Ink& ink)
{
    const double em = ink.em();
    const QString top = QStringLiteral("%1+ m/s").arg(formatPlain(maxShadeSpeed));
    const double stepWidth = 0.33 * em;
    const double barWidth = speedShades * stepWidth;
    const double barStart = std::max(minX + em, end.x() - ink.widthOf(top) - 0.4 * em - barWidth);
    for (std::size_t shade = 0; shade < speedShades; ++shade) {
        painter.fillRect(
            QRectF(barStart + static_cast<double>(shade) * stepWidth, end.y() - 0.3 * em, stepWidth + 0.5, 0.6 * em),
            speedColour(shade, ink.theme));
    }
    ink.drawText(painter, formatPlain(0), {barStart - 0.4 * em, end.y()}, Qt::AlignRight, ink.theme.quietText);
    ink.drawText(painter, top, {barStart + barWidth + 0.4 * em, end.y()}, Qt::AlignLeft, ink.theme.quietText);
}

void paintCentreOfMass(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const std::optional<Vec2> centre = centreOfMass(stage.balls);
    if (!centre || !camera.area.contains(camera.map(*centre)))
        return;
    const double radius = 0.55 * stage.ink.em();
    const QRectF disc(camera.map(*centre) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    constexpr int quarter = 90 * 16;
    painter.setPen(stage.ink.pen(stage.ink.theme.text, 0.7));
    painter.setBrush(stage.ink.theme.paper);
    painter.drawEllipse(disc);
    painter.setBrush(stage.ink.theme.text);
    painter.drawPie(disc, 0, quarter);
    painter.drawPie(disc, 2 * quarter, quarter);
}

void paintReach(QPainter& painter, const Camera& camera, const Stage& stage, Vec2 pointer)
{
    const Ink& ink = stage.ink;
    const QPointF centre = camera.map(pointer);
    const double reach = stage.engine().parameters().value("pull_radius") * camera.scale;
    painter.setBrush(Qt::NoBrush);
    // Rings fade outwards as the pull does. A translucent disc of this size would take a quarter of a frame to fill.
    constexpr int rings = 4;
    for (int ring = 1; ring < rings; ++ring) {
        painter.setPen(QPen(blend(ink.theme.text, ink.theme.paper, 0.2 + 0.15 * ring), 0));
        painter.drawEllipse(centre, reach * ring / rings, reach * ring / rings);
    }
    constexpr int dashes = 48;
    painter.setPen(QPen(ink.theme.text, ink.lineWidth()));
    for (int dash = 0; dash < dashes; ++dash) {
        const auto onRim = [&](double place) { return QLineF::fromPolar(reach, 360 * place / dashes).p2() + centre; };
        if (camera.area.contains(onRim(dash)))
            painter.drawLine(onRim(dash), onRim(dash + 0.55));
    }
    painter.setPen(ink.pen(ink.theme.paper));
    painter.setBrush(ink.theme.text);
    painter.drawEllipse(centre, 0.45 * ink.em(), 0.45 * ink.em());
}

} // namespace

void paintGrid(QPainter& painter, const Camera& camera, const Stage& stage)
{
    const Ink& ink = stage.ink;
    const QRectF area = hasWalls(stage.engine().parameters()) ? visibleBox(camera, stage) : camera.area;
    const Vec2 corner = camera.unmap(area.topLeft());
    const Vec2 opposite = camera.unmap(area.bottomRight());
    const Vec2 extent = stage.engine().extent();
    const Metres step = roundStep(std::max(extent.x, extent.y) / 10);
    QColor colour = stage.run.experiment().scene->playsShots ? Qt::white : ink.theme.line;
    colour.setAlphaF(0.55F);

    for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const double first = std::floor(std::min(corner.*axis, opposite.*axis) / step + 1e-6) + 1;
        const double last = std::max(corner.*axis, opposite.*axis) - step / 100;
        for (int index = 0; (first + index) * step < last; ++index) {
            const Metres value = (first + index) * step;
            const auto along = [&](Vec2 end) {
                return camera.map(axis == &Vec2::x ? Vec2{value, end.y} : Vec2{end.x, value});
            };
            const QLineF line(along(corner), along(opposite));
            painter.setPen(QPen(colour, ink.lineWidth() / 2));
            painter.drawLine(line);
            const bool isUpright = std::abs(line.dx()) < std::abs(line.dy());
            const double inset = 0.4 * ink.em();
            ink.drawTag(painter, formatPlain(value) + (index == 0 ? QStringLiteral(" m") : QString()),
                        line.p1() + (isUpright ? QPointF(0, inset / 2) : QPointF(inset, 0)),
                        isUpright ? Qt::AlignTop : Qt::AlignLeft, ink.theme.quietText);
        }
    }
}

void paintMarks(QPainter& painter, const Camera& camera, const Stage& stage)
{
    paintArrows(painter, camera, stage);
    if (stage.shows(Overlay::CentreOfMass))
        paintCentreOfMass(painter, camera, stage);
    if (const std::optional<Vec2> pointer = stage.run.progress().pointer)
        paintReach(painter, camera, stage, *pointer);
    if (!stage.selected || stage.isExport)
        return;
    const BallState* ball = ballWithKey(stage.balls, *stage.selected);
    if (!ball || !camera.sees(*ball))
        return;
    const double radius = ball->radius * camera.scale + 2.2 * stage.ink.lineWidth();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {stage.ink.pen(stage.ink.theme.paper, 2), stage.ink.pen(stage.ink.theme.text)}) {
        painter.setPen(pen);
        painter.drawEllipse(camera.centreOf(*ball), radius, radius);
    }
}

std::size_t speedShade(MetresPerSecond speed)
{
    return static_cast<std::size_t>(std::min(1.0, speed / maxShadeSpeed) * (speedShades - 1));
}

QColor speedColour(std::size_t shade, const Theme& theme)
{
    const double heat = static_cast<double>(shade) / (speedShades - 1);
    return heat < 0.5 ? blend(theme.series[0], theme.series[3], 2 * heat)
                      : blend(theme.series[3], theme.series[1], 2 * heat - 1);
}

double keysHeight(const Stage& stage, bool hasSpeedKey)
{
    return hasSpeedKey || stage.shows(Overlay::Momentum) ? 1.2 * stage.ink.em() : 0;
}

void paintKeys(QPainter& painter, const Camera& camera, const Stage& stage, bool hasSpeedKey)
{
    const double em = stage.ink.em();
    // The keys line up with the box where they fit under it, and otherwise with the whole picture.
    const QRectF box = visibleBox(camera, stage);
    const double neededWidth = (hasSpeedKey ? 10 * em : 0) + (stage.shows(Overlay::Momentum) ? 20 * em : 0);
    const bool alignsWithBox = !stage.shows(Overlay::Follow) && box.width() >= neededWidth;
    const QRectF span = alignsWithBox ? box : camera.area.adjusted(0.5 * em, 0, -0.5 * em, 0);
    const double y = camera.area.bottom() + keysHeight(stage, hasSpeedKey) / 2 - 0.1 * em;
    double x = span.left();
    if (stage.shows(Overlay::Momentum) && !stage.frozen)
        x = paintArrowKey(painter, {x, y}, stage);
    if (hasSpeedKey)
        paintSpeedKey(painter, {span.right(), y}, x, stage.ink);
}

bool coversBall(const QRectF& place, const Camera& camera, const Stage& stage)
{
    return std::ranges::any_of(stage.balls, [&](const BallState& ball) {
        const QPointF centre = camera.centreOf(ball);
        const QPointF nearest = keptInside(QRectF(centre, centre), place).topLeft();
        return ball.isInPlay() && QLineF(centre, nearest).length() < ball.radius * camera.scale;
    });
}

std::optional<QRectF> placeBesideBall(QSizeF size, QPointF centre, double radius, const Camera& camera,
                                      const Stage& stage)
{
    const double across = radius + size.width() / 2 + stage.ink.lineWidth();
    const double down = radius + size.height() / 2 + 1;
    for (const QPointF offset : {QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0), QPointF(0, down)}) {
        QRectF place({}, size);
        place.moveCenter(centre + offset);
        place = keptInside(place, camera.area);
        if (!coversBall(place, camera, stage))
            return place;
    }
    return std::nullopt;
}

} // namespace carom
