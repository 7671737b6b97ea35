#include "ui/scenes/disks/MotionMarks.h"

#include "ui/render/scene/OverlayPainter.h"

#include <QPainter>

namespace carom {

namespace {

/// With more balls than this, they would hide their springs anyway.
constexpr std::size_t maxBallsWithSprings = 2000;

QPointF acrossOf(QPointF direction)
{
    return QPointF(-direction.y(), direction.x()) / std::hypot(direction.x(), direction.y());
}

/// The outline of a tail that narrows from the ball's width to a point along its recent path.
QPolygonF streakOf(const BallState& ball, const std::deque<TrailPoint>& path, Seconds now, const Camera& camera)
{
    constexpr Seconds streakTime = 0.2;
    const double radius = ball.radius * camera.scale;
    QPolygonF spine({camera.centreOf(ball)});
    QPointF heading;
    for (auto point = path.rbegin(); point != path.rend() && now - point->time < streakTime; ++point) {
        const QPointF step = camera.map(point->position) - spine.last();
        const double size = std::hypot(step.x(), step.y());
        if (size < 0.25 * radius)
            continue;
        // The tail ends at a bounce, where its outline would fold over, and at a jump, as after Respawn.
        constexpr double cosineOfSharpTurn = 0.7;
        const bool isBounce = !heading.isNull() && QPointF::dotProduct(heading, step) < cosineOfSharpTurn * size;
        if (isBounce || size > 3 * radius + 4 * length(ball.velocity) * camera.scale / samplesPerSecond)
            break;
        heading = step / size;
        spine.append(spine.last() + step);
    }
    QPolygonF outline({spine.last()});
    for (qsizetype index = spine.size() - 2; index >= 0; --index) {
        const double taper = 1 - static_cast<double>(index) / static_cast<double>(spine.size() - 1);
        const QPointF across = 0.85 * radius * taper * acrossOf(spine[index + 1] - spine[index]);
        outline.append(spine[index] + across);
        outline.prepend(spine[index] - across);
    }
    return outline;
}

void appendCoil(QList<QLineF>& lines, QPointF from, QPointF to, double halfWidth)
{
    constexpr int bends = 14;
    const QPointF across = halfWidth * acrossOf(to - from);
    QPointF last = from;
    for (int bend = 0; bend < bends; ++bend) {
        const QPointF next = from + (to - from) * (bend + 0.5) / bends + (bend % 2 == 0 ? across : -across);
        lines.append({std::exchange(last, next), next});
    }
    lines.append({last, to});
}

} // namespace

void paintStreaks(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    if (context.isExport || context.frozen || context.view.isEditing || context.shows(Overlay::Trails)
        || context.view.frame.isCentreOfMass || context.balls.size() > Trails::maxBalls)
        return;
    // Antialiasing would cost more than all the balls do, and hardly shows at so faint an edge.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const BallState& ball : context.balls) {
        const auto path = context.run.trails().paths().find(ball.key);
        if (path == context.run.trails().paths().end() || !camera.sees(ball))
            continue;
        QColor colour = context.style.theme.seriesColour(ball.key);
        colour.setAlphaF(0.24F);
        painter.setBrush(colour);
        painter.drawPolygon(streakOf(ball, path->second, context.run.time(), camera), Qt::WindingFill);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintSprings(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const std::vector<BallState>& balls = context.balls;
    const Parameters& parameters = context.engine().parameters();
    if (!parameters.find("spring") || parameters.value("spring") <= 0 || balls.size() > maxBallsWithSprings)
        return;
    const DrawStyle& style = context.style;
    QList<QLineF> lines;
    for (std::size_t index = 0; index < balls.size(); index += balls.size() / (maxMarkedBalls + 1) + 1) {
        const QPointF home = camera.map(context.engine().inspect(balls[index].key).place("home"));
        const QPointF centre = camera.centreOf(balls[index]);
        const double radius = balls[index].radius * camera.scale;
        if (!camera.area.contains(home) && !camera.sees(balls[index]))
            continue;
        // A cross marks the home. It is wider than a small ball, so that it shows while the ball rests there.
        const double arm = std::min(radius + 0.25 * style.em(), 0.9 * style.em());
        lines.append({home - QPointF(arm, 0), home + QPointF(arm, 0)});
        lines.append({home - QPointF(0, arm), home + QPointF(0, arm)});
        if (QLineF(home, centre).length() > radius)
            appendCoil(lines, home, centre, std::clamp(0.7 * radius, 0.22 * style.em(), 0.6 * style.em()));
    }
    // Qt draws hairlines several times faster than wider ones, which only a few springs can afford.
    constexpr std::size_t maxWideSprings = 20;
    painter.setPen(
        QPen(style.theme.line, balls.size() <= maxWideSprings || context.isExport ? 0.7 * style.lineWidth() : 0));
    painter.drawLines(lines);
}

} // namespace carom
