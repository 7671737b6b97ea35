#include "ui/scenes/bench/Annotations.h"

#include "physics/model/cards/CardSubjects.h"
#include "physics/model/scenario/Problems.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <QCoreApplication>

namespace carom {
namespace {

void paintTagWithin(QPainter& painter, const Camera& camera, const DrawStyle& style, const QString& text,
                    QPointF anchor, QPointF outwards, const QColor& colour)
{
    QRectF place({}, style.placeText(text, {}, Qt::AlignCenter).size() + QSizeF(0.9, 0.4) * style.em());
    // The tag moves out until its edge meets the anchor.
    const double reach = outwards.isNull() ? 1 : std::max(std::abs(outwards.x()), std::abs(outwards.y()));
    place.moveCenter(anchor + QPointF(outwards.x() * place.width(), outwards.y() * place.height()) / (2 * reach));
    style.drawTag(painter, text, clampedTo(place, camera.area).center(), Qt::AlignCenter, colour);
}

void paintLength(QPainter& painter, const Camera& camera, const RenderContext& context, const Annotation& mark,
                 const QColor& colour, bool isValueOnLine = false)
{
    const DrawStyle& style = context.style;
    const QLineF line(camera.map(mark.from), camera.map(mark.to));
    const bool isUpright = std::abs(mark.to.y - mark.from.y) >= std::abs(mark.to.x - mark.from.x);
    const QPointF tick = 0.4 * style.em() * (isUpright ? QPointF(1, 0) : QPointF(0, 1));
    painter.setPen(style.pen(colour, 0.8));
    painter.drawLine(line);
    for (const QPointF end : {line.p1(), line.p2()})
        painter.drawLine(end - tick, end + tick);
    // The value stands on the side that is away from the ball.
    const BallState* ball = ballWithKey(context.balls, mark.ball);
    const QPointF outwards = isValueOnLine ? QPointF()
                             : !isUpright  ? QPointF(0, -1)
                                           : QPointF(ball && ball->position.x > mark.from.x ? -1 : 1, 0);
    paintTagWithin(painter, camera, style,
                   QStringLiteral("%1 = %2 m").arg(toQString(mark.symbol), formatValue(mark.value)),
                   line.center() + 0.4 * style.em() * outwards, outwards, colour);
}

void paintAngle(QPainter& painter, const Camera& camera, const RenderContext& context, const Annotation& mark,
                const QColor& colour)
{
    const DrawStyle& style = context.style;
    const QPointF vertex = camera.map(mark.from);
    const double first = QLineF({}, camera.mapVector(mark.reference)).angle();
    const double radius = 3.2 * style.em();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(style.pen(colour, 0.7, Qt::DashLine));
    for (const double angle : {first, first + mark.value})
        painter.drawLine(QLineF::fromPolar(1.5 * radius, angle).translated(vertex));
    constexpr int perDegree = 16;
    painter.setPen(style.pen(colour, 0.9));
    painter.drawArc(QRectF(vertex - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), qRound(perDegree * first),
                    qRound(perDegree * mark.value));
    // The value stands at the end of the line from which it is counted, because the ball and its label are on the arm.
    constexpr Degrees lean = 20;
    const QPointF outwards = QLineF::fromPolar(1, first + std::copysign(lean, mark.value)).p2();
    paintTagWithin(painter, camera, style,
                   QStringLiteral("%1 = %2°").arg(toQString(mark.symbol), formatValue(std::abs(mark.value))),
                   vertex + QLineF::fromPolar(1.5 * radius, first).p2(), outwards, colour);
}

} // namespace

void paintAnnotations(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const Experiment& experiment = context.run.experiment();
    // They are an observer's at rest, and the diagram of an impact has its own.
    if (!context.view.showsValues.value_or(true) || context.frozen || context.view.frame.isCentreOfMass
        || !suitsItsProblem(experiment) || !experiment.problem || !experiment.problem->spec->annotate)
        return;
    const Event* collision = collisionInQuestion(context.run);
    if (collision && collision->time > context.run.time())
        collision = nullptr;
    const Theme& theme = context.style.theme;
    for (const Annotation& mark : experiment.problem->spec->annotate(problemSetupOf(experiment), collision)) {
        const QColor colour = theme.textShade(theme.seriesColour(mark.ball));
        if (mark.kind == Annotation::Kind::Length)
            paintLength(painter, camera, context, mark, colour);
        else
            paintAngle(painter, camera, context, mark, colour);
    }
}

void paintSkidLengths(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus)
{
    constexpr std::size_t mostBodies = 4;
    const bool isOnTrack = hasTrack(context.engine().parameters());
    const bool isSeenFromSide = isOnTrack || context.engine().parameters().value("gravity") != 0;
    if (!context.showsValues() || context.frozen || context.view.frame.isCentreOfMass
        || context.balls.size() > mostBodies)
        return;
    std::vector<QRectF> taken;
    // The body that was struck comes first, so that its length stays in its place when another one appears.
    for (std::size_t index = apparatus.bodies.size(); index-- > 0;) {
        const BodyDetails& body = apparatus.bodies[index];
        const BallState* ball = ballWithKey(context.balls, body.ball);
        const auto joinsLater = [&body](const ContactState& contact) {
            return contact.kind == ContactState::Kind::Joint && contact.ball == body.ball;
        };
        if (!ball || !body.skid || std::ranges::any_of(apparatus.contacts, joinsLater))
            continue;
        const Vec2 way =
            isSeenFromSide ? Vec2{ball->position.x - body.skid->from.x, 0} : ball->position.xy() - body.skid->from;
        if (length(way) * camera.scale < context.style.em())
            continue;
        // It stands clear of the body, and on the track also of the body's label and of the metre scale.
        const Metres em = context.style.em() / camera.scale;
        const Metres under = ball->radius + (isOnTrack ? 2.6 : 1.2) * em;
        const auto placeAt = [&](Metres drop) {
            const Vec2 start = body.skid->from + Vec2{0, drop};
            const QRectF value(camera.map(start + way / 2) - QPointF(3, 0.65) * context.style.em(),
                               QSizeF(6, 1.3) * context.style.em());
            return value | QRectF(camera.map(start), camera.map(start + way)).normalized();
        };
        const auto isFree = [&](Metres drop) {
            const QRectF place = placeAt(drop);
            return std::ranges::none_of(taken, [&place](const QRectF& other) { return other.intersects(place); });
        };
        // Where another length is in the way, it goes a line lower, or over the body if the picture ends there.
        Metres drop = under;
        while (isSeenFromSide && !isFree(drop))
            drop += 1.4 * em;
        if (drop > under && placeAt(drop).bottom() > camera.area.bottom()) {
            drop = -ball->radius - (isOnTrack ? 3.6 : 1.2) * em;
            while (!isFree(drop))
                drop -= 1.4 * em;
        }
        taken.push_back(placeAt(drop));
        const Vec2 from = body.skid->from + Vec2{0, drop};
        paintLength(painter, camera, context, {Annotation::Kind::Length, "d", length(way), body.ball, from, from + way},
                    context.style.theme.textShade(context.style.theme.seriesColour(body.ball)), true);
    }
}

void paintProblemNotes(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    const double width = camera.area.width() - style.em();
    const double scale = context.run.timeScale();
    if (const std::optional<Text> remark = remarkOn(context.run.experiment())) {
        style.drawTag(painter, style.elided(translated(*remark), width),
                      {camera.area.center().x(), camera.area.top() + 0.3 * style.em()}, Qt::AlignHCenter | Qt::AlignTop,
                      style.theme.textShade(style.theme.series[5]));
    } else if (scale != 1 && !context.isExport) {
        const QString text = scale < 1 ? QCoreApplication::translate("Annotations", "Slowed down %1 times")
                                       : QCoreApplication::translate("Annotations", "Sped up %1 times");
        style.drawTag(painter, style.elided(text.arg(formatPlain(std::max(scale, 1 / scale))), width),
                      camera.area.topLeft() + QPointF(0.6, 0.3) * style.em(), Qt::AlignLeft | Qt::AlignTop,
                      style.theme.quietText);
    }
}

void paintMetreScale(QPainter& painter, const Camera& camera, const RenderContext& context, double top)
{
    const DrawStyle& style = context.style;
    const double em = style.em();
    const FrameTransform frame(context.view.frame, context.engine().extent(), context.balls);
    const auto shownAt = [&](double pixel) { return frame.point(camera.unmap({pixel, top})).x; };
    Range reach = {shownAt(camera.area.left()), shownAt(camera.area.right())};
    if (hasWalls(context.engine().parameters()))
        reach = {std::max(reach.low, frame.point({}).x),
                 std::min(reach.high, frame.point(context.engine().extent()).x)};

    constexpr int ticksPerNumber = 5;
    const Metres step = roundStep(4.5 * em / camera.scale) / ticksPerNumber;
    const double first = std::ceil(reach.low / step);
    for (int index = 0; index * step <= reach.high - first * step; ++index) {
        const double tick = first + index;
        const bool isNumbered = std::fmod(tick, ticksPerNumber) == 0;
        const double x = camera.map(frame.enginePoint({tick * step, 0})).x();
        painter.setPen(QPen(style.theme.line, 0.6 * style.lineWidth()));
        painter.drawLine(QLineF(x, top, x, top + (isNumbered ? 0.45 : 0.25) * em));
        if (!isNumbered)
            continue;
        const QString text = formatPlain(tick * step + 0) + QStringLiteral(" m");
        const QRectF place = style.placeText(text, {x, top + 0.45 * em}, Qt::AlignHCenter | Qt::AlignTop);
        if (place.left() >= camera.area.left() && place.right() <= camera.area.right())
            style.drawText(painter, text, place.center(), Qt::AlignCenter, style.theme.quietText);
    }
}

} // namespace carom
