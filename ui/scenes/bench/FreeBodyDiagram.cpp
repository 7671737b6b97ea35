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

std::vector<BallKey> freeBodyOf(const RenderContext& context)
{
    if (!context.shows(Overlay::Forces) || context.balls.empty())
        return {};
    const BallState* selected = context.selected ? ballWithKey(context.balls, *context.selected) : nullptr;
    std::vector<BallKey> members = {selected ? selected->key : context.balls.front().key};
    const Apparatus apparatus = bench::apparatusOf(context.engine());
    for (std::size_t next = 0; next < members.size(); ++next) {
        const BallKey member = members[next];
        for (const ContactState& contact : apparatus.contacts) {
            if (contact.kind != ContactState::Kind::Joint || (contact.ball != member && contact.other != member))
                continue;
            const BallKey joined = contact.ball == member ? contact.other.value_or(member) : contact.ball;
            if (std::ranges::count(members, joined) == 0)
                members.push_back(joined);
        }
    }
    return members;
}

std::vector<QRectF> paintFreeBodyDiagram(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    // A force below this share of the largest is what the integration has left of a zero.
    constexpr double residue = 1e-5;
    const std::vector<BallKey> members = freeBodyOf(context);
    const auto isOutside = [&members](BallKey key) { return std::ranges::count(members, key) == 0; };
    std::vector<BallState> drawn = bodiesToDraw(context, bench::apparatusOf(context.engine()));
    std::erase_if(drawn, [&](const BallState& ball) { return isOutside(ball.key); });
    if (std::ranges::none_of(drawn, [&camera](const BallState& ball) { return camera.sees(ball); }))
        return {};
    Kilograms mass = 0;
    for (const BallState& ball : drawn)
        mass += ball.mass;
    std::vector<BodyForce> forces = bench::forcesOf(context.engine());
    std::erase_if(forces, [&](const BodyForce& one) { return isOutside(one.ball); });

    // The scale stays that of the weight until a force outgrows it, so the arrows grow and shrink with their forces.
    Newtons largest = 0;
    Newtons fullScale = 1.3 * mass * earthGravity;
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
    const QPointF onBody = camera.map(centreOfMass(drawn).value_or(Vec2()));
    QRectF reach(onBody, QSizeF(1, 1));
    for (const BodyForce& one : forces)
        reach |= QRectF(onBody + (pixelsPerNewton * length(one.force) + 1.5 * em) * directionOf(one), QSizeF(1, 1));
    QPointF shift = clampedTo(reach, camera.area).topLeft() - reach.topLeft();
    const double bodyRadius = std::ranges::max(drawn, {}, &BallState::radius).radius * camera.scale;
    // A diagram that is lifted leaves a line free over the body, where the length of its skid may stand.
    if (shift.y() < 0)
        shift.setY(std::min(
            shift.y(), std::max(onBody.y() - bodyRadius - 2.1 * em - reach.bottom(), camera.area.top() - reach.top())));
    const QPointF centre = onBody + shift;
    const double radius = shift.isNull() ? bodyRadius : 0;
    if (!shift.isNull()) {
        painter.setPen(style.pen(style.theme.text, 0.5, Qt::DotLine));
        painter.drawLine(onBody - QPointF(0, std::copysign(bodyRadius, -shift.y())), centre);
    }

    std::vector<QRectF> covered;
    if (forces.empty()) {
        const QString text = QCoreApplication::translate("FreeBodyDiagram", "No resultant force");
        covered.push_back(style.placeText(text, centre + QPointF(0, radius + em), Qt::AlignCenter));
        style.drawTag(painter, text, covered.back().center(), Qt::AlignCenter, style.theme.text);
    }
    const auto colourOf = [&](const BodyForce& one) {
        return style.theme.textShade(style.theme.series[styleOf(one.kind).colourIndex]);
    };
    for (const BodyForce& one : forces) {
        const QPointF tip = centre + pixelsPerNewton * length(one.force) * directionOf(one);
        style.drawArrow(painter, centre, tip, style.theme.paper, 3);
        style.drawArrow(painter, centre, tip, colourOf(one), 2);
        covered.push_back(QRectF(centre, tip).normalized().adjusted(-0.3 * em, -0.3 * em, 0.3 * em, 0.3 * em));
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
    covered.insert(covered.end(), taken.begin(), taken.end());
    return covered;
}

} // namespace carom
