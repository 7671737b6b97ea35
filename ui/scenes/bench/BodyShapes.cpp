#include "ui/scenes/bench/BodyShapes.h"

#include <QPainterPath>

namespace carom {

namespace {

QPen outlinePen(const BallShade& shade, double size, const DrawStyle& style)
{
    return {shade.rim, std::min(1.2 * style.lineWidth(), 0.1 * size), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A disc that is not lit as a sphere is, with a ring at this share of its radius.
void paintFlatDisc(QPainter& painter, double radius, double ringShare, const QColor& middle, const BallShade& shade,
                   const DrawStyle& style)
{
    const QPen pen = outlinePen(shade, radius, style);
    painter.setPen(pen);
    painter.setBrush(shade.face);
    painter.drawEllipse(QPointF(), radius - pen.widthF() / 2, radius - pen.widthF() / 2);
    painter.setPen(QPen(shade.rim, pen.widthF() / 2));
    painter.setBrush(middle);
    painter.drawEllipse(QPointF(), ringShare * radius, ringShare * radius);
}

} // namespace

std::string shapeOf(const BallState& ball, const RenderContext& context)
{
    const std::string id = context.engine().idOf(ball.key);
    for (const BallSpec& start : context.run.experiment().setup.balls.value_or(BallList())) {
        if (start.id == id)
            return start.properties["shape"].optional<std::string>().value_or("");
    }
    return {};
}

std::vector<BallState> bodiesToDraw(const RenderContext& context, const Apparatus& apparatus)
{
    std::vector<BallState> bodies(context.balls.begin(), context.balls.end());
    for (const ContactState& contact : apparatus.contacts) {
        if (contact.kind != ContactState::Kind::Joint || !contact.other)
            continue;
        for (const auto& [own, other] :
             {std::pair(contact.ball, *contact.other), std::pair(*contact.other, contact.ball)}) {
            const BallState* bullet = ballWithKey(context.balls, own);
            const BallState* block = ballWithKey(context.balls, other);
            if (!bullet || !block || bullet->radius >= block->radius || shapeOf(*bullet, context) != "bullet")
                continue;
            BallState lodged = *bullet;
            const Vec2 outwards = unit((bullet->position - block->position).xy());
            lodged.position = block->position + withHeight((block->radius - bullet->radius) * outwards);
            std::erase_if(bodies, [&lodged](const BallState& body) { return body.key == lodged.key; });
            bodies.push_back(lodged);
        }
    }
    return bodies;
}

BodyLook BodyLook::of(const BallState& ball, const RenderContext& context, const Apparatus& apparatus)
{
    constexpr double cylinderInertia = 0.5;
    constexpr double leastHoopInertia = 0.8;
    const BodyDetails& details = *std::ranges::find(apparatus.bodies, ball.key, &BodyDetails::ball);
    const Degrees angle = toDegrees(details.angle);
    if (ball.inertia > 0)
        return {ball.inertia >= leastHoopInertia  ? Form::Hoop
                : ball.inertia == cylinderInertia ? Form::Cylinder
                                                  : Form::Ball,
                angle, true};
    const std::string shape = shapeOf(ball, context);
    if (shape == "bullet")
        return {Form::Bullet};
    // A body that is smooth in a start about friction looks the same when the slider is at zero.
    const bool slides = details.feelsFriction || std::ranges::any_of(apparatus.barriers, [](const Barrier& barrier) {
                            return barrier.friction.has_value();
                        });
    if (shape != "block" && !slides)
        return {};
    return {shape != "block" && context.engine().parameters().value("gravity") == 0 ? Form::Puck : Form::Block, angle};
}

void paintBody(QPainter& painter, double radius, const BodyLook& look, const BallShade& shade, double heaviness,
               const DrawStyle& style)
{
    const QColor pale = blend(shade.face, Qt::white, 0.5);
    switch (look.form) {
    case BodyLook::Form::Ball:
        paintShadedBall(painter, {}, radius, shade, heaviness, style);
        break;
    case BodyLook::Form::Cylinder:
        paintFlatDisc(painter, radius, 0, shade.face, shade, style);
        break;
    case BodyLook::Form::Hoop:
        paintFlatDisc(painter, radius, 0.72, Theme::light().paper, shade, style);
        break;
    case BodyLook::Form::Puck:
        paintFlatDisc(painter, radius, 0.65, pale, shade, style);
        break;
    case BodyLook::Form::Block:
        painter.rotate(look.angle);
        paintBlock(painter, {-radius, -radius, 2 * radius, 2 * radius}, shade, style);
        break;
    case BodyLook::Form::Bullet:
        paintBullet(painter, radius, shade, style);
        break;
    }
    if (!look.turns)
        return;
    // The marks leave the middle free for the name, and differ so that a half turn can be told from a whole one.
    painter.rotate(look.angle);
    painter.setPen(QPen(BallShade::ink(), 0.2 * radius, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(0.62 * radius, 0), QPointF(0.97 * radius, 0));
    painter.setPen(QPen(Qt::white, 0.2 * radius, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(-0.7 * radius, 0), QPointF(-0.92 * radius, 0));
}

void paintBullet(QPainter& painter, double radius, const BallShade& shade, const DrawStyle& style)
{
    const double half = 0.42 * radius;
    QPainterPath outline({-radius, -half});
    outline.lineTo(0, -half);
    outline.quadTo({0.7 * radius, -half}, {radius, 0});
    outline.quadTo({0.7 * radius, half}, {0, half});
    outline.lineTo(-radius, half);
    outline.closeSubpath();
    painter.setPen(outlinePen(shade, radius, style));
    painter.setBrush(shade.face);
    painter.drawPath(outline);
}

void paintBlock(QPainter& painter, const QRectF& block, const BallShade& shade, const DrawStyle& style)
{
    QLinearGradient light(block.topLeft(), block.bottomLeft());
    light.setStops({{0, blend(shade.face, Qt::white, 0.45)}, {1, shade.face}});
    const QPen pen = outlinePen(shade, block.width() / 2, style);
    const double inset = pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(light);
    painter.drawRoundedRect(block.adjusted(inset, inset, -inset, -inset), 0.08 * block.width(), 0.08 * block.width());
}

} // namespace carom
