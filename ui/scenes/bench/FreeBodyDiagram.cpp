#include "ui/scenes/bench/FreeBodyDiagram.h"

#include "physics/bench/BenchScene.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/scenes/bench/BodyShapes.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ForceStyle {
    QString label; ///< With the size as %1.
    std::size_t colourIndex = 0;
};

ForceStyle styleOf(BodyForce::Kind kind)
{
    switch (kind) {
    case BodyForce::Kind::Weight:
        return {QCoreApplication::translate("FreeBodyDiagram", "Weight %1 N"), 4};
    case BodyForce::Kind::Normal:
        return {QCoreApplication::translate("FreeBodyDiagram", "Normal force %1 N"), 0};
    case BodyForce::Kind::Friction:
        return {QCoreApplication::translate("FreeBodyDiagram", "Friction %1 N"), 5};
    case BodyForce::Kind::Tension:
        return {QCoreApplication::translate("FreeBodyDiagram", "Tension %1 N"), 3};
    case BodyForce::Kind::Spring:
        return {QCoreApplication::translate("FreeBodyDiagram", "Spring force %1 N"), 2};
    case BodyForce::Kind::Contact:
        break;
    }
    return {QCoreApplication::translate("FreeBodyDiagram", "Contact force %1 N"), 1};
}

} // namespace

void paintFreeBodyDiagram(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    // A force below this share of the largest is what the integration has left of a zero.
    constexpr double residue = 1e-5;
    const BallState* chosen = context.selected ? ballWithKey(context.balls, *context.selected) : nullptr;
    if (!chosen && !context.balls.empty())
        chosen = &context.balls.front();
    if (!chosen || !camera.sees(*chosen))
        return;
    const std::vector<BallState> drawn = bodiesToDraw(context, bench::apparatusOf(context.engine()));
    const auto ball = std::ranges::find(drawn, chosen->key, &BallState::key);
    std::vector<BodyForce> forces = bench::forcesOf(context.engine());
    std::erase_if(forces, [ball](const BodyForce& one) { return one.ball != ball->key; });

    // The scale stays that of the weight until a force outgrows it, so the arrows grow and shrink with their forces.
    Newtons largest = 0;
    Newtons fullScale = 1.3 * ball->mass * earthGravity;
    for (const BodyForce& one : forces) {
        largest = std::max(largest, length(one.force));
        fullScale = one.kind == BodyForce::Kind::Weight ? 1.3 * length(one.force) : fullScale;
    }
    const DrawStyle& style = context.style;
    const double em = style.em();
    const double pixelsPerNewton = std::min(8 * em, 0.28 * camera.area.height()) / std::max(fullScale, largest);
    std::erase_if(forces, [largest](const BodyForce& one) { return length(one.force) <= residue * largest; });

    const auto directionOf = [&](const BodyForce& one) { return camera.mapVector(unit(one.force)) / camera.scale; };

    // Where an arrow or its label would leave the picture, the diagram moves off the body, and a line leads to it.
    const QPointF onBody = camera.centreOf(*ball);
    QRectF reach(onBody, QSizeF(1, 1));
    for (const BodyForce& one : forces)
        reach |= QRectF(onBody + (pixelsPerNewton * length(one.force) + 1.5 * em) * directionOf(one), QSizeF(1, 1));
    QPointF shift = clampedTo(reach, camera.area).topLeft() - reach.topLeft();
    const double bodyRadius = ball->radius * camera.scale;
    if (shift.y() < 0)
        shift.setY(std::min(
            shift.y(), std::max(onBody.y() - bodyRadius - 0.3 * em - reach.bottom(), camera.area.top() - reach.top())));
    const QPointF centre = onBody + shift;
    const double radius = shift.isNull() ? bodyRadius : 0;
    if (!shift.isNull()) {
        painter.setPen(style.pen(style.theme.text, 0.5, Qt::DotLine));
        painter.drawLine(onBody - QPointF(0, std::copysign(bodyRadius, -shift.y())), centre);
    }

    if (forces.empty()) {
        style.drawTag(painter, QCoreApplication::translate("FreeBodyDiagram", "No resultant force"),
                      centre + QPointF(0, radius + em), Qt::AlignCenter, style.theme.text);
    }
    const auto colourOf = [&](const BodyForce& one) {
        return style.theme.textShade(style.theme.series[styleOf(one.kind).colourIndex]);
    };
    for (const BodyForce& one : forces) {
        const QPointF tip = centre + pixelsPerNewton * length(one.force) * directionOf(one);
        style.drawArrow(painter, centre, tip, style.theme.paper, 3);
        style.drawArrow(painter, centre, tip, colourOf(one), 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.theme.text);
    if (!shift.isNull())
        painter.drawEllipse(centre, 0.25 * em, 0.25 * em);
    std::vector<QRectF> taken;
    for (const BodyForce& one : forces) {
        const QString text = styleOf(one.kind).label.arg(formatValue(length(one.force)));
        const QPointF along = directionOf(one);
        const QSizeF size = style.placeText(text, {}, Qt::AlignCenter).size() + QSizeF(0.8 * em, 0.3 * em);
        QRectF place({}, size);
        place.moveCenter(centre + std::max(radius, pixelsPerNewton * length(one.force)) * along
                         + 0.58 * QPointF(along.x() * size.width(), along.y() * size.height()));
        place = clampedTo(place, camera.area);
        const auto isCovered = [&place](const QRectF& other) { return other.intersects(place); };
        for (std::size_t tries = 0; tries < taken.size() && std::ranges::any_of(taken, isCovered); ++tries)
            place.translate(0, place.center().y() < camera.area.center().y() ? size.height() : -size.height());
        taken.push_back(place);
        style.drawTag(painter, text, place.center(), Qt::AlignCenter, colourOf(one));
    }
}

} // namespace carom
