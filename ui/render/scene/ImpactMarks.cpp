#include "ui/render/scene/ImpactMarks.h"

#include "physics/model/series/Statistics.h"
#include "ui/render/scene/StampCache.h"

#include <QPainter>

namespace carom {

namespace {

constexpr Seconds flashTime = 0.22;

void paintStar(QPainter& painter, QPointF centre, double reach, double opacity)
{
    const auto faded = [opacity](QColor colour, double share) {
        colour.setAlphaF(static_cast<float>(opacity * share));
        return colour;
    };
    QRadialGradient glow(centre, reach);
    glow.setStops({{0, faded(0xFFFFFF, 1)}, {0.3, faded(0xFFD84A, 0.95)}, {1, faded(0xFF9F1C, 0.35)}});
    constexpr int rays = 8;
    QPolygonF star;
    for (int corner = 0; corner < 2 * rays; ++corner) {
        const double length = reach * (corner % 2 == 1 ? 0.3 : corner % 4 == 0 ? 1 : 0.7);
        star.append(centre + QLineF::fromPolar(length, 180.0 * corner / rays).p2());
    }
    painter.setPen(QPen(faded(0xC75B00, 0.9), 0));
    painter.setBrush(glow);
    painter.drawPolygon(star);
}

void paintFlash(QPainter& painter, const Camera& camera, const RenderContext& context, const Event& impact)
{
    const DrawStyle& style = context.style;
    const double age = (context.run.time() - impact.time) / flashTime;
    // The flash is as large as the closing speed's arrow would be, within limits, so a resting contact has none.
    const double size = std::min(0.6 * impact.closingSpeed * camera.arrowTime * camera.scale, 1.9 * style.em());
    // A contact that takes time is seen by its squash and its forces, and is over when its event comes.
    if (!impact.isCollision() || impact.duration > 0 || age < 0 || age >= 1 || size < 0.6 * style.em())
        return;
    const BallState& ball = impact.before[0];
    const QPointF contact = camera.map(ball.position.xy() + ball.radius * impact.normal.xy());

    // In a few stages and whole pixels, so that the same few pictures serve every flash.
    constexpr double stages = 8;
    const double stage = std::floor(age * stages);
    const double reach = std::round(size * (0.55 + 0.45 * std::sqrt(stage / stages)));
    paintStamp(
        painter, context, QStringLiteral("flash %1").arg(stage), contact.toPoint(), reach,
        [&](QPainter& target, QPointF centre) { paintStar(target, centre, reach, 1 - std::pow(stage / stages, 2)); });
}

void paintRing(QPainter& painter, const Camera& camera, const RenderContext& context, BallKey key)
{
    const BallState* ball = ballWithKey(context.balls, key);
    if (!ball || !camera.sees(*ball))
        return;
    const DrawStyle& style = context.style;
    const double radius = ball->radius * camera.scale + 2 * style.lineWidth();
    paintStamp(painter, context, QStringLiteral("ring"), camera.centreOf(*ball), radius + style.lineWidth(),
               [&](QPainter& target, QPointF centre) {
                   target.setBrush(Qt::NoBrush);
                   for (const QPen& pen :
                        {style.pen(style.theme.textShade(style.theme.series[5]), 1.9), style.pen(0xFFD84A, 1.1)}) {
                       target.setPen(pen);
                       target.drawEllipse(centre, radius, radius);
                   }
               });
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
    const bool isCrowd = context.balls.size() > Trails::maxBalls;
    const LatestImpacts& latest = context.run.progress().latest;
    for (const std::optional<Event>* impact : {&latest.wall, &latest.ball}) {
        if (*impact && !isCrowd)
            paintFlash(painter, camera, context, **impact);
    }
    if (context.marked && (isCrowd || !latest.ball || latest.ball->time != context.marked->time)
        && context.marked->kind == EventKind::Ball)
        paintFlash(painter, camera, context, *context.marked);
}

} // namespace carom
