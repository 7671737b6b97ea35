#include "ui/render/scene/ImpactMarks.h"

#include "physics/model/series/Statistics.h"

#include <QPainter>

namespace carom {

namespace {

constexpr Seconds flashTime = 0.22;

void paintFlash(QPainter& painter, const Camera& camera, const RenderContext& context, const Event& impact)
{
    const DrawStyle& style = context.style;
    const double age = (context.run.time() - impact.time) / flashTime;
    // The flash is as large as the closing speed's arrow would be, within limits, so a resting contact has none.
    const double size = std::min(0.6 * impact.closingSpeed * camera.arrowTime * camera.scale, 1.9 * style.em());
    if (!impact.isCollision() || age < 0 || age >= 1 || size < 0.6 * style.em())
        return;
    const BallState& ball = impact.before[0];
    const QPointF contact = camera.map(ball.position.xy() + ball.radius * impact.normal.xy());

    const double reach = size * (0.55 + 0.45 * std::sqrt(age));
    const auto faded = [age](QColor colour, double opacity) {
        colour.setAlphaF(static_cast<float>(opacity * (1 - age * age)));
        return colour;
    };
    QRadialGradient glow(contact, reach);
    glow.setStops({{0, faded(0xFFFFFF, 1)}, {0.3, faded(0xFFD84A, 0.95)}, {1, faded(0xFF9F1C, 0.35)}});
    constexpr int rays = 8;
    QPolygonF star;
    for (int corner = 0; corner < 2 * rays; ++corner) {
        const double length = reach * (corner % 2 == 1 ? 0.3 : corner % 4 == 0 ? 1 : 0.7);
        star.append(contact + QLineF::fromPolar(length, 180.0 * corner / rays).p2());
    }
    painter.setPen(QPen(faded(0xC75B00, 0.9), 0));
    painter.setBrush(glow);
    painter.drawPolygon(star);
}

void paintRing(QPainter& painter, const Camera& camera, const RenderContext& context, BallKey key)
{
    const BallState* ball = ballWithKey(context.balls, key);
    if (!ball || !camera.sees(*ball))
        return;
    const DrawStyle& style = context.style;
    const double radius = ball->radius * camera.scale + 2 * style.lineWidth();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {style.pen(style.theme.textShade(style.theme.series[5]), 1.9), style.pen(0xFFD84A, 1.1)}) {
        painter.setPen(pen);
        painter.drawEllipse(camera.centreOf(*ball), radius, radius);
    }
}

} // namespace

void paintImpactMarks(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    if (context.frozen)
        return;
    // Where the impact's balls are all that there are, rings would tell nothing.
    if (const std::optional<Event>& marked = context.marked; marked && context.balls.size() > marked->ballCount()) {
        for (const BallState& ball : std::span(marked->before).first(marked->ballCount()))
            paintRing(painter, camera, context, ball.key);
    }
    if (context.isExport)
        return;
    // In a crowd the latest impact is another in every frame, and would only flicker.
    const LatestImpacts latest =
        context.balls.size() <= Trails::maxBalls ? context.run.progress().latest : LatestImpacts();
    for (const std::optional<Event>& impact : {latest.wall, latest.ball}) {
        if (impact)
            paintFlash(painter, camera, context, *impact);
    }
    if (context.marked && (!latest.ball || latest.ball->time != context.marked->time)
        && context.marked->kind == EventKind::Ball)
        paintFlash(painter, camera, context, *context.marked);
}

} // namespace carom
