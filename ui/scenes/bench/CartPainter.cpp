#include "ui/scenes/bench/CartPainter.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/scene/BallShading.h"
#include "ui/render/scene/BodyLabels.h"
#include "ui/scenes/bench/BodyShapes.h"
#include "ui/scenes/bench/FreeBodyDiagram.h"
#include "ui/scenes/bench/Vehicles.h"

#include <QLinearGradient>

namespace carom {

namespace {

// As shares of a cart's radius.
constexpr double chassisHalfLength = 0.68;
constexpr double chassisAbove = 0.58;
constexpr double shortestBumper = 0.05;
// As shares of the smallest cart's radius.
constexpr double chassisBelow = 0.4;
constexpr double wheelRadius = 0.15;
constexpr double plateHalfHeight = 0.26;

/// The widest value, such as "−0.123 m/s", in multiples of its text's size.
constexpr double valueWidth = 5.1;

} // namespace

CartPainter::CartPainter(const Camera& camera, const RenderContext& context)
    : m_camera(camera)
    , m_context(context)
{
    if (context.balls.empty())
        return;
    m_smallest = std::ranges::min(context.balls, {}, &BallState::radius).radius * camera.scale;
    const double em = context.style.em();
    const double size = std::min(1.5 * em, 0.95 * 2 * chassisHalfLength * m_smallest / valueWidth);
    // A velocity arrow starts in the middle of its cart, and would strike the values through.
    if (context.showsValues() && !context.view.showsVelocities() && size >= 0.95 * em
        && std::ranges::none_of(context.balls, [&](const BallState& ball) { return !shapeOf(ball, context).empty(); }))
        m_valueSize = qRound(size);
}

double CartPainter::railDrop() const
{
    return (chassisBelow + 1.3 * wheelRadius) * m_smallest + 2.4 * m_context.style.lineWidth();
}

void CartPainter::paint(QPainter& painter, const Apparatus& apparatus) const
{
    for (const BallState& cart : bodiesToDraw(m_context, apparatus)) {
        if (!m_camera.sees(cart))
            continue;
        const std::array<End, 2> ends = endsOf(cart, apparatus);
        if (const std::optional<Vehicle> vehicle = Vehicle::of(cart, m_context)) {
            const double road = m_camera.centreOf(cart).y() + (chassisBelow + 1.3 * wheelRadius) * m_smallest;
            paintVehicleFromSide(painter, m_camera, m_context, cart, *vehicle, road,
                                 {std::max(0.0, ends[0].squash), std::max(0.0, ends[1].squash)});
        } else if (const std::string shape = shapeOf(cart, m_context); !shape.empty()) {
            paintSlider(painter, cart, shape == "bullet");
        } else {
            paintCart(painter, cart, ends);
        }
    }
}

std::array<CartPainter::End, 2> CartPainter::endsOf(const BallState& cart, const Apparatus& apparatus) const
{
    std::array<End, 2> ends;
    for (const ContactState& contact : apparatus.contacts) {
        if (contact.ball != cart.key && contact.other != cart.key)
            continue;
        Metres squash = contact.squash;
        if (const BallState* other =
                contact.other ? ballWithKey(m_context.balls, contact.ball == cart.key ? *contact.other : contact.ball)
                              : nullptr) {
            const Metres reach = cart.radius + other->radius;
            squash = (reach - length(other->position - cart.position)) * cart.radius / reach;
        }
        const bool isRight = (contact.normal.x > 0) == (contact.ball == cart.key);
        ends[isRight ? 1 : 0] = {squash * m_camera.scale, contact.kind};
    }
    return ends;
}

void CartPainter::paintCart(QPainter& painter, const BallState& cart, const std::array<End, 2>& ends) const
{
    const DrawStyle& style = m_context.style;
    const QPointF centre = m_camera.centreOf(cart);
    const double radius = cart.radius * m_camera.scale;
    const std::array<double, 2> tips = {centre.x() - radius + ends[0].squash, centre.x() + radius - ends[1].squash};
    // A squash that is longer than the bumper shortens the chassis at that end, and leaves the other end as it is.
    const double left = std::max(centre.x() - chassisHalfLength * radius, tips[0] + shortestBumper * radius);
    const double right = std::min(centre.x() + chassisHalfLength * radius, tips[1] - shortestBumper * radius);
    const double chassisLength = std::max(1.0, right - left);
    const QRectF chassis(left, centre.y() - chassisAbove * radius, chassisLength,
                         chassisAbove * radius + chassisBelow * m_smallest);

    paintBumper(painter, {chassis.left(), centre.y()}, tips[0], ends[0]);
    paintBumper(painter, {chassis.right(), centre.y()}, tips[1], ends[1]);

    const double wheel = wheelRadius * m_smallest;
    for (const double side : {-1.0, 1.0}) {
        const QPointF hub(chassis.center().x() + side * 0.3 * chassisLength, chassis.bottom() + 0.3 * wheel);
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(style.theme.text, style.theme.paper, 0.12));
        painter.drawEllipse(hub, wheel, wheel);
        painter.setBrush(style.theme.rule);
        painter.drawEllipse(hub, 0.55 * wheel, 0.55 * wheel);
        // A spoke shows the wheel rolling.
        const double angle = cart.position.x * m_camera.scale / wheel;
        const QPointF spoke = 0.55 * wheel * QPointF(std::cos(angle), std::sin(angle));
        painter.setPen(QPen(style.theme.text, 0.2 * wheel));
        painter.drawLine(hub - spoke, hub + spoke);
    }

    const BallShade shade = BallShade::of(style.theme.seriesColour(cart.key), style.theme);
    QLinearGradient light(chassis.topLeft(), chassis.bottomLeft());
    light.setStops({{0, blend(shade.face, Qt::white, 0.45)}, {1, shade.face}});
    painter.setBrush(light);
    painter.setPen(QPen(shade.rim, std::min(1.2 * style.lineWidth(), 0.1 * radius)));
    painter.drawRoundedRect(chassis, 0.1 * m_smallest, 0.1 * m_smallest);
    paintText(painter, cart, chassis);
}

void CartPainter::paintSlider(QPainter& painter, const BallState& body, bool isBullet) const
{
    const DrawStyle& style = m_context.style;
    const QPointF centre = m_camera.centreOf(body);
    const double radius = body.radius * m_camera.scale;
    const BallShade shade = BallShade::of(style.theme.seriesColour(body.key), style.theme);
    if (isBullet) {
        painter.save();
        painter.translate(centre);
        paintBullet(painter, radius, shade, style);
        painter.restore();
        return;
    }
    const double rail = centre.y() + railDrop() - 2.4 * style.lineWidth();
    const QRectF block(QPointF(centre.x() - radius, centre.y() - 0.85 * radius), QPointF(centre.x() + radius, rail));
    paintBlock(painter, block, shade, style);
    paintText(painter, body, block);
}

void CartPainter::paintBumper(QPainter& painter, QPointF root, double tip, const End& end) const
{
    const Theme& theme = m_context.style.theme;
    const bool isJoined = end.contact == ContactState::Kind::Joint;
    const bool isPressed = end.contact && !isJoined;
    const QColor colour = isPressed ? theme.textShade(theme.series[5]) : blend(theme.text, theme.paper, 0.2);
    const double wire = std::min(m_context.style.lineWidth(), 0.045 * m_smallest);
    const double plateThickness = std::copysign(0.05 * m_smallest, tip - root.x());
    const double plate = plateHalfHeight * m_smallest;

    constexpr int bends = 6;
    QPolygonF coil = {root};
    for (int bend = 0; bend < bends; ++bend)
        coil.append(root
                    + QPointF((tip - plateThickness - root.x()) * (bend + 0.5) / bends,
                              (bend % 2 == 0 ? 0.62 : -0.62) * plate));
    coil.append({tip - plateThickness, root.y()});
    painter.setPen(QPen(colour, wire, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(coil);
    painter.fillRect(QRectF(tip - plateThickness, root.y() - plate, plateThickness, 2 * plate).normalized(), colour);
    if (isJoined) // Half of a clasp over the two plates.
        painter.fillRect(
            QRectF(tip + 0.1 * plateThickness, root.y() - 0.25 * plate, -2 * plateThickness, 0.5 * plate).normalized(),
            theme.accent);
}

void CartPainter::paintText(QPainter& painter, const BallState& cart, const QRectF& chassis) const
{
    const bool showsName = m_context.shows(Overlay::Labels) || m_context.view.isEditing;
    const DrawStyle style = fitsValues() ? DrawStyle::of(m_context.style.theme, m_valueSize) : m_context.style;
    const QString name = showsName ? style.elided(m_context.nameOf(cart.key), 0.9 * chassis.width()) : QString();
    QStringList lines = {name};
    // The arrows of a free-body diagram would strike the values through.
    if (fitsValues() && std::ranges::count(freeBodyOf(m_context), cart.key) == 0)
        lines << formatValue(cart.mass) + QStringLiteral(" kg")
              << velocityText(m_context.readout().ball(cart).velocity.xy(), true);
    lines.removeAll(QString());
    const double lineHeight = 1.15 * style.em();
    if (chassis.height() < 0.8 * lineHeight)
        return;
    QPointF anchor = chassis.center() - QPointF(0, lineHeight * static_cast<double>(lines.size() - 1) / 2);
    for (const QString& line : std::as_const(lines)) {
        // A very small speed has more digits than there is room for.
        const double shrink = std::min(1.0, 0.92 * chassis.width() / style.widthOf(line));
        DrawStyle::of(style.theme, std::max(1, static_cast<int>(shrink * style.em())))
            .drawText(painter, line, anchor, Qt::AlignCenter, BallShade::ink(), true);
        anchor.ry() += lineHeight;
    }
}

} // namespace carom
