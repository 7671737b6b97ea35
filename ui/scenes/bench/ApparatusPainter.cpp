#include "ui/scenes/bench/ApparatusPainter.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/scene/Backdrop.h"

#include <QPainterPath>

namespace carom {

namespace {

/// A band of grit along a surface that has friction. `line` is where the band's middle runs.
void paintRoughness(QPainter& painter, const DrawStyle& style, const QPolygonF& line)
{
    QPen grit(blend(wallColour(style.theme), style.theme.series[1], 0.45), 2.6 * style.lineWidth(), Qt::CustomDashLine,
              Qt::FlatCap);
    grit.setDashPattern({0.35, 0.55});
    painter.setPen(grit);
    painter.drawPolyline(line);
}

void paintBarrier(QPainter& painter, const Camera& camera, const DrawStyle& style, const Barrier& barrier, bool isRough)
{
    const QPolygonF line = lineOf(barrier, camera);
    QColor shadow = wallColour(style.theme);
    shadow.setAlphaF(0.2F);
    painter.setPen(QPen(shadow, 4 * style.lineWidth(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line.translated(0, 2 * style.lineWidth()));
    if (isRough)
        paintRoughness(painter, style, line.translated(0, 1.8 * style.lineWidth()));
    painter.setPen(style.pen(wallColour(style.theme), 1.8));
    painter.drawPolyline(line);
}

void paintAnchor(QPainter& painter, const DrawStyle& style, QPointF place)
{
    painter.setPen(style.pen(wallColour(style.theme), 1.2));
    painter.setBrush(style.theme.paper);
    painter.drawEllipse(place, 0.25 * style.em(), 0.25 * style.em());
}

void paintString(QPainter& painter, const Camera& camera, const DrawStyle& style, const StringSpec& string, Vec2 from,
                 Vec2 to)
{
    const QPointF far = camera.map(to);
    const QPointF end = camera.map(from);
    // A slack string is drawn as a parabola of about its true length, which for a sag s is d + 8 s² / (3 d).
    const Metres distance = length(from - to);
    const Metres spare = std::max(0.0, string.length - distance);
    const double sag = camera.scale * std::sqrt(spare * (3 * distance / 8 + spare / 4));
    const QPointF across =
        QLineF(far, end).isNull() ? QPointF(0, 1) : QLineF({}, end - far).normalVector().unitVector().p2();
    QPainterPath path(far);
    path.quadTo((far + end) / 2 + 2 * sag * (across.y() < 0 ? -across : across), end);
    painter.strokePath(path, style.pen(style.theme.text, string.isRope() ? 1.2 : 0.7));
    if (!string.isRope())
        paintAnchor(painter, style, far);
}

/// A coil between the surfaces of its two ends. A buffer is no longer than its length, and has a plate at its free end.
void paintSpring(QPainter& painter, const Camera& camera, const DrawStyle& style, const SpringState& state)
{
    const SpringSpec& spring = state.spring;
    const std::size_t root = spring.ends[1].isFixed() ? 1 : 0;
    const Vec2 span = state.places[1 - root] - state.places[root];
    const Metres reach = spring.pushesOnly ? std::min(length(span), spring.length) : length(span);
    const QPointF from = camera.map(state.places[root] + std::min(reach, state.radii[root]) * unit(span));
    const QPointF to = camera.map(state.places[root] + std::max(0.0, reach - state.radii[1 - root]) * unit(span));
    const QPointF along = camera.mapVector(unit(span)) / camera.scale;
    const double width =
        std::clamp(0.3 * std::max(state.radii[0], state.radii[1]) * camera.scale, 0.3 * style.em(), 1.5 * style.em());
    const QPointF across = width * QPointF(-along.y(), along.x());

    constexpr int bends = 14;
    constexpr double lead = 0.06;
    QPolygonF coil = {from, from + lead * (to - from)};
    for (int bend = 0; bend < bends; ++bend)
        coil.append(from + (lead + (1 - 2 * lead) * (bend + 0.5) / bends) * (to - from)
                    + (bend % 2 == 0 ? across : -across));
    coil << to - lead * (to - from) << to;
    painter.setPen(style.pen(style.theme.textShade(style.theme.series[2]), 1.2));
    painter.drawPolyline(coil);
    if (spring.pushesOnly) {
        const QPointF plate = to - 1.2 * style.lineWidth() * along;
        painter.setPen(QPen(style.theme.text, 2.4 * style.lineWidth(), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(plate - 1.2 * across, plate + 1.2 * across);
    }
    if (spring.ends[root].isFixed()) {
        const QPointF post = from - 2 * style.lineWidth() * along;
        painter.setPen(QPen(wallColour(style.theme), 4 * style.lineWidth(), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(post - 2 * across, post + 2 * across);
    }
}

/// `drop` is how far under a body's centre its mark lies, in pixels; nothing puts it under the body's lowest point.
void paintSkidMarks(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus,
                    std::optional<double> drop)
{
    QColor rubber = context.style.theme.text;
    rubber.setAlphaF(0.6F);
    painter.setPen(QPen(rubber, 2.4 * context.style.lineWidth(), Qt::SolidLine, Qt::FlatCap));
    for (const BodyDetails& body : apparatus.bodies) {
        if (const BallState* ball = ballWithKey(context.balls, body.ball);
            ball && body.skid && !context.view.frame.isCentreOfMass)
            painter.drawLine(QLineF(camera.map(body.skid->from), camera.centreOf(*ball))
                                 .translated(0, drop.value_or(ball->radius * camera.scale)));
    }
}

} // namespace

std::vector<Vec2> outlineOf(const Barrier& barrier)
{
    constexpr int pieces = 64;
    const std::optional<bench::Arc> arc =
        barrier.isArc ? bench::Arc::through(barrier.points.at(0), barrier.points.at(1), barrier.points.at(2))
                      : std::nullopt;
    if (!arc)
        return barrier.points;
    std::vector<Vec2> points;
    for (int point = 0; point <= pieces; ++point)
        points.push_back(arc->pointAt(static_cast<double>(point) / pieces));
    return points;
}

QPolygonF lineOf(const Barrier& barrier, const Camera& camera)
{
    QPolygonF line;
    for (const Vec2 point : outlineOf(barrier))
        line.append(camera.map(point));
    return line;
}

void paintApparatus(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus,
                    std::optional<double> railDrop)
{
    const DrawStyle& style = context.style;
    const Parameters& parameters = context.engine().parameters();
    const Vec2 box = context.engine().extent();
    const bool isOnTable = !railDrop && parameters.value("gravity") == 0;
    if (railDrop && parameters.value("surface_friction") > 0) {
        const double y = camera.map(box / 2).y() + *railDrop;
        const bool hasStops = hasWalls(parameters);
        paintRoughness(painter, style,
                       {QPointF(hasStops ? camera.map({}).x() : camera.area.left(), y),
                        QPointF(hasStops ? camera.map(box).x() : camera.area.right(), y)});
    } else if (!railDrop && !isOnTable && hasWalls(parameters) && parameters.value("friction") > 0) {
        paintRoughness(painter, style, lineOf({{{0, box.y}, box}}, camera).translated(0, 1.3 * style.lineWidth()));
    }
    for (const Barrier& barrier : apparatus.barriers)
        paintBarrier(painter, camera, style, barrier, barrier.friction.value_or(parameters.value("friction")) > 0);
    paintSkidMarks(painter, camera, context, apparatus,
                   railDrop    ? std::optional(*railDrop - 1.2 * style.lineWidth())
                   : isOnTable ? std::optional(0.0)
                               : std::nullopt);

    for (const StringState& string : apparatus.strings) {
        const BallState* ball = ballWithKey(context.balls, string.ball);
        if (!ball)
            continue;
        paintString(painter, camera, style, string.string, ball->position.xy(), string.farEnd);
        if (const BallState* twin = string.twinBall ? ballWithKey(context.balls, *string.twinBall) : nullptr)
            paintString(painter, camera, style, string.string, twin->position.xy(),
                        string.farEnd + (twin->position - ball->position).xy());
    }
    for (const SpringState& spring : apparatus.springs)
        paintSpring(painter, camera, style, spring);
}

void paintJerks(QPainter& painter, const Camera& camera, const RenderContext& context, const Apparatus& apparatus)
{
    const DrawStyle& style = context.style;
    for (const StringState& string : apparatus.strings) {
        const BallState* ball = ballWithKey(context.balls, string.ball);
        if (!ball || !string.jerk || !context.showsValues())
            continue;
        const QString text = QStringLiteral("J = %1 N·s").arg(formatValue(string.jerk->impulse));
        const QPointF middle = camera.map((ball->position.xy() + string.farEnd) / 2) - QPointF(0, 0.4 * style.em());
        style.drawTag(
            painter, text,
            clampedTo(style.placeText(text, middle, Qt::AlignHCenter | Qt::AlignBottom), camera.area).center(),
            Qt::AlignCenter, style.theme.text);
    }
}

} // namespace carom
