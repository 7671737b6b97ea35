#include "ui/scenes/bench/BenchPainter.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Statistics.h"
#include "ui/render/scene/Backdrop.h"
#include "ui/render/scene/BallShading.h"
#include "ui/render/scene/BodyLabels.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/scenes/bench/Annotations.h"
#include "ui/scenes/bench/ApparatusPainter.h"
#include "ui/scenes/bench/BodyShapes.h"
#include "ui/scenes/bench/CartPainter.h"
#include "ui/scenes/bench/ForceArrows.h"
#include "ui/scenes/bench/FreeBodyDiagram.h"
#include "ui/scenes/bench/Vehicles.h"

namespace carom {

namespace {

/// A cart is lower than its body's circle by this share of the diameter, at the top and at the bottom.
constexpr double cartInset = 0.17;

bool isOnTrack(const RenderContext& context)
{
    return hasTrack(context.engine().parameters());
}

QRectF squareAbout(Vec2 centre, Metres half)
{
    return {centre.x - half, centre.y - half, 2 * half, 2 * half};
}

/// The fixed ends of the strings and springs.
std::vector<Vec2> anchorsOf(const Apparatus& apparatus)
{
    std::vector<Vec2> anchors;
    for (const StringState& string : apparatus.strings) {
        if (!string.string.isRope())
            anchors.push_back(string.string.anchor);
    }
    for (const SpringState& state : apparatus.springs) {
        for (const SpringEnd& end : state.spring.ends) {
            if (end.isFixed())
                anchors.push_back(end.point);
        }
    }
    return anchors;
}

/// The view grown and moved by as little as it takes to hold `wanted`.
QRectF keepingInSight(QRectF view, const QRectF& wanted)
{
    const QPointF middle = view.center();
    view.setSize(view.size().expandedTo(wanted.size()));
    view.moveCenter(middle);
    view.translate(std::min(0.0, wanted.left() - view.left()) + std::max(0.0, wanted.right() - view.right()),
                   std::min(0.0, wanted.top() - view.top()) + std::max(0.0, wanted.bottom() - view.bottom()));
    return view;
}

/// Flattens a ball, about its centre, along the normal of each contact, so that its outline just reaches the other
/// side.
QTransform squashOf(const BallState& ball, const RenderContext& context, const Apparatus& apparatus, double radius)
{
    QTransform squash;
    for (const ContactState& contact : apparatus.contacts) {
        if ((contact.ball != ball.key && contact.other != ball.key)
            || contact.kind == ContactState::Kind::ReleasedSpring)
            continue;
        const bool isFirst = contact.ball == ball.key;
        const BallState* other =
            contact.other ? ballWithKey(context.balls, isFirst ? *contact.other : contact.ball) : nullptr;
        const double share = contact.squash / (ball.radius + (other ? other->radius : 0)) / 2;
        const Vec2 n = isFirst ? contact.normal : -contact.normal;
        squash *= QTransform(1 - share * n.x * n.x, -share * n.x * n.y, -share * n.x * n.y, 1 - share * n.y * n.y,
                             -share * radius * n.x, -share * radius * n.y);
    }
    return squash;
}

/// A clasp where two sides have stuck together, and a coil between those that a spring drives apart.
void paintLinks(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus)
{
    const DrawStyle& style = context.style;
    painter.setPen(style.pen(style.theme.textShade(style.theme.series[5]), 1.4));
    for (const ContactState& contact : apparatus.contacts) {
        const BallState* ball = ballWithKey(context.balls, contact.ball);
        const BallState* other = contact.other ? ballWithKey(context.balls, *contact.other) : nullptr;
        if (!ball || contact.kind == ContactState::Kind::Bumper)
            continue;
        const Metres size = 0.3 * std::min(ball->radius, other ? other->radius : ball->radius);
        const Metres squash = contact.kind == ContactState::Kind::Joint ? contact.squash : 0;
        const Vec2 from = ball->position.xy()
                          + ball->radius * (1 - squash / (ball->radius + (other ? other->radius : 0))) * contact.normal;
        const Vec2 to = other && squash == 0 ? other->position.xy() - other->radius * contact.normal : from;
        constexpr int bends = 6;
        QPolygonF coil;
        for (int bend = 0; bend <= bends; ++bend)
            coil.append(camera.map(from + (to - from) * bend / bends
                                   + (bend % 2 == 0 ? size : -size) * Vec2{-contact.normal.y, contact.normal.x}));
        painter.drawPolyline(coil);
    }
}

void paintRoundBodies(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus)
{
    const DrawStyle& style = context.style;
    const HeavinessScale heaviness(context.balls);
    for (const BallState& ball : bodiesToDraw(context, apparatus)) {
        if (!camera.sees(ball))
            continue;
        const QPointF centre = camera.centreOf(ball);
        const double radius = ball.radius * camera.scale;
        const QTransform squash = squashOf(ball, context, apparatus, radius);
        painter.save();
        painter.translate(centre);
        painter.setTransform(squash, true);
        painter.setPen(Qt::NoPen);
        const QColor colour = style.theme.seriesColour(ball.key);
        if (const std::optional<Vehicle> vehicle = Vehicle::of(ball, context))
            paintVehicleFromAbove(painter, radius, *vehicle, colour, style);
        else
            paintBody(painter, radius, BodyLook::of(ball, context, apparatus), BallShade::of(colour, style.theme),
                      heaviness.of(ball), style);
        painter.restore();

        if (!context.shows(Overlay::Labels) && !context.view.isEditing)
            continue;
        const QString name = style.elided(context.nameOf(ball.key), 8 * style.em());
        if (std::hypot(style.widthOf(name), 0.7 * style.em()) <= 1.7 * radius)
            style.drawText(painter, name, centre + squash.map(QPointF()), Qt::AlignCenter, BallShade::ink(), true);
        else if (const std::optional<QRectF> place = placeBesideBall(style.placeText(name, {}, Qt::AlignCenter).size(),
                                                                     centre, radius, camera, context))
            style.drawText(painter, name, place->center(), Qt::AlignCenter, style.theme.text, true);
    }
    paintLinks(painter, camera, context, apparatus);
}

} // namespace

QRectF BenchPainter::subject(const RenderContext& context) const
{
    const Engine& engine = context.engine();
    const Apparatus apparatus = bench::apparatusOf(engine);
    const auto isOffTrack = [&](Vec2 anchor) {
        return !isOnTrack(context) || std::abs(anchor.y - engine.extent().y / 2) > limits::overlap;
    };
    const bool isBare = apparatus.barriers.empty() && std::ranges::none_of(anchorsOf(apparatus), isOffTrack);
    QRectF box = isBare ? ScenePainter::subject(context) : QRectF(0, 0, engine.extent().x, engine.extent().y);
    if (isBare && isOnTrack(context))
        box.adjust(0, cartInset * box.height(), 0, -cartInset * box.height());
    // Under a floor on which bodies can skid, there is room for the lengths of the skids.
    if (!isOnTrack(context) && engine.parameters().value("gravity") > 0
        && (!apparatus.barriers.empty() || engine.parameters().value("friction") > 0 || context.balls.empty()))
        box.adjust(0, 0, 0, 0.12 * box.height());
    if (hasWalls(engine.parameters()) || context.balls.empty())
        return box;

    QRectF wanted;
    for (const BallState& ball : context.balls) {
        const Metres inset = isOnTrack(context) ? cartInset * 2 * ball.radius : 0;
        wanted |= squareAbout(ball.position.xy(), ball.radius).adjusted(0, inset, 0, -inset);
    }
    for (const Vec2 anchor : anchorsOf(apparatus))
        wanted |= squareAbout(anchor, 0.01 * std::min(box.width(), box.height()));
    // The camera adds this drift again when it follows the centre of mass.
    if (const std::optional<Vec2> centre = centreOfMass(context.balls); centre && context.followsCentreOfMass())
        wanted.translate(engine.extent().x / 2 - centre->x, engine.extent().y / 2 - centre->y);
    return keepingInSight(box, wanted);
}

Seconds BenchPainter::arrowTime(const RenderContext& context) const
{
    const Experiment& experiment = context.run.experiment();
    const Seconds usual = ScenePainter::arrowTime(context);
    MetresPerSecond fastest = 0;
    for (const BallSpec& ball : experiment.setup.balls.value_or(BallList()))
        fastest = std::max(fastest, length(ball.velocity.value_or(Vec2())));
    if (!experiment.problem || fastest == 0)
        return usual;
    // A problem may have any speed, and its longest arrow takes between these shares of the box.
    const Seconds crossing = context.engine().extent().x / fastest;
    return std::clamp(usual, 0.05 * crossing, 0.15 * crossing);
}

bool BenchPainter::writesValuesOnBodies(const Camera& camera, const RenderContext& context) const
{
    // The labels must keep clear of a free-body diagram, so they are then painted with it.
    return context.shows(Overlay::Forces) || (isOnTrack(context) && CartPainter(camera, context).fitsValues());
}

void BenchPainter::paintGround(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const double railDrop = CartPainter(camera, context).railDrop();
    paintBackdrop(painter, camera, context, railDrop);
    if (!isOnTrack(context))
        paintRoads(painter, camera, context);
    else if (!context.shows(Overlay::Grid) && !context.frozen && context.view.showsValues.value_or(true))
        paintMetreScale(painter, camera, context,
                        camera.map(context.engine().extent() / 2).y() + railDrop + 2.4 * context.style.lineWidth());
    paintApparatus(painter, camera, context, bench::apparatusOf(context.engine()),
                   isOnTrack(context) ? std::optional(railDrop) : std::nullopt);
}

void BenchPainter::paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const Apparatus apparatus = bench::apparatusOf(context.engine());
    std::optional<double> trackDrop;
    if (isOnTrack(context)) {
        const CartPainter carts(camera, context);
        carts.paint(painter, apparatus);
        trackDrop = carts.railDrop() + 2.5 * context.style.em();
    } else {
        paintRoundBodies(painter, camera, context, apparatus);
    }
    paintAnnotations(painter, camera, context);
    paintSkidLengths(painter, camera, context, apparatus);
    paintJerks(painter, camera, context, apparatus);
    paintContactForces(painter, camera, context, apparatus, trackDrop);
    if (context.shows(Overlay::Forces)) {
        const std::vector<QRectF> diagram = paintFreeBodyDiagram(painter, camera, context);
        const BallColours colours = [&](BallKey ball) { return colourOf(context.engine(), ball, context.style.theme); };
        if (!isOnTrack(context) || !CartPainter(camera, context).fitsValues())
            paintBodyLabels(painter, camera, context, colours, freeBodyOf(context), diagram);
    }
    paintProblemNotes(painter, camera, context);
}

} // namespace carom
