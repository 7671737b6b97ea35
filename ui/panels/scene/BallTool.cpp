#include "ui/panels/scene/BallTool.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/series/Statistics.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

constexpr MetresPerSecond velocityStep = 0.25;
/// The distance in em within which a press grabs a handle; large enough for a finger.
constexpr double gripReach = 0.9;

} // namespace

const BallState* BallTool::ballAt(const Camera& camera, QPointF point) const
{
    const BallState* nearest = nullptr;
    double nearestGap = 0.4 * m_workspace.pictureStyle().em();
    for (const BallState& ball : m_workspace.simulation().balls()) {
        const double gap = QLineF(point, camera.centreOf(ball)).length() - ball.radius * camera.scale;
        if (ball.isInPlay() && gap < nearestGap) {
            nearest = &ball;
            nearestGap = gap;
        }
    }
    return nearest;
}

bool BallTool::hasHandle(const BallState& ball) const
{
    const Simulation& simulation = m_workspace.simulation();
    const ViewState& view = m_workspace.view();
    if (!view.isEditing || simulation.playback().isPlaying() || simulation.playback().frozen() || !ball.isInPlay())
        return false;
    return simulation.selected() == ball.key
           || (!simulation.scene().awaitsOpening() && simulation.balls().size() <= Trails::maxBalls);
}

/// At the arrow's tip; but outside the ball if the arrow is short, so that the ball itself can still be grabbed.
QPointF BallTool::handleOf(const Camera& camera, const BallState& ball) const
{
    QLineF arrow(camera.centreOf(ball), camera.arrowTip(ball));
    if (arrow.isNull())
        arrow.setP2(arrow.p1() + QPointF(1, 0));
    arrow.setLength(std::max(arrow.length(), ball.radius * camera.scale + 0.55 * m_workspace.pictureStyle().em()));
    const double inset = 0.5 * m_workspace.pictureStyle().em();
    return clampedTo(QRectF(arrow.p2(), arrow.p2()), camera.area.adjusted(inset, inset, -inset, -inset)).topLeft();
}

std::optional<BallTool::Grip> BallTool::gripAt(const Camera& camera, QPointF point) const
{
    const BallState* under = ballAt(camera, point);
    const bool isInside = under && QLineF(point, camera.centreOf(*under)).length() < under->radius * camera.scale;
    const double reach = (isInside ? 0.45 : gripReach) * m_workspace.pictureStyle().em();
    for (const BallState& ball : m_workspace.simulation().balls()) {
        if (hasHandle(ball) && QLineF(point, handleOf(camera, ball)).length() < reach)
            return Grip{ball.key, true, {}, point};
    }
    if (under)
        return Grip{under->key, false, camera.centreOf(*under) - point, point};
    return std::nullopt;
}

void BallTool::press(const Camera& camera, QPointF point)
{
    m_grip = gripAt(camera, point);
    m_workspace.simulation().select(m_grip ? std::optional(m_grip->ball) : std::nullopt);
}

void BallTool::move(const Camera& camera, QPointF point)
{
    if (!m_grip
        || (!m_grip->hasMoved && (point - m_grip->start).manhattanLength() < QApplication::startDragDistance() / 2.0))
        return;
    m_grip->hasMoved = true;
    const Grip grip = *m_grip;
    Simulation& simulation = m_workspace.simulation();
    simulation.playback().setPlaying(false);
    const BallState* ball = simulation.findBall(grip.ball);
    if (!ball)
        return;
    const Vec2 target = camera.unmap(point + grip.offset);
    if (grip.isArrow)
        aim(*ball, snapped((target - ball->position.xy()) / camera.arrowTime + camera.frameVelocity, velocityStep));
    else
        place(*ball, snapped(target, placeStep()));
}

void BallTool::release(const Camera& /*camera*/, QPointF /*point*/)
{
    m_grip.reset();
}

void BallTool::doubleClick(const Camera& camera, QPointF point)
{
    if (gripAt(camera, point) || m_workspace.simulation().playback().isPlaying())
        press(camera, point);
    else
        m_workspace.simulation().addBall(snapped(camera.unmap(point), placeStep()));
}

Metres BallTool::placeStep() const
{
    const Vec2 extent = m_workspace.simulation().run().engine().extent();
    return roundStep(std::max(extent.x, extent.y) / 10) / 4;
}

Vec2 BallTool::snapped(Vec2 value, double step) const
{
    // With snapping off, round to 1/50 of the grid: that is finer than a pixel, and keeps saved numbers short.
    const double perUnit = (m_workspace.preferences().snap ? 1 : 50) / step;
    return {std::round(value.x * perUnit) / perUnit, std::round(value.y * perUnit) / perUnit};
}

void BallTool::place(const BallState& ball, Vec2 position)
{
    Simulation& simulation = m_workspace.simulation();
    const Parameters& parameters = simulation.parameters();
    position = reachablePlace(ball, position);
    const Vec2 extent = simulation.run().engine().extent();
    if (hasWalls(parameters)) {
        position = {std::max(ball.radius, std::min(position.x, extent.x - ball.radius)),
                    std::max(ball.radius, std::min(position.y, extent.y - ball.radius))};
    }
    if (hasTrack(parameters))
        position.y = ball.position.y;
    if (position != ball.position.xy())
        simulation.apply(EditBall{{.id = simulation.run().engine().idOf(ball.key), .position = position}});
}

void BallTool::aim(const BallState& ball, Vec2 velocity)
{
    Simulation& simulation = m_workspace.simulation();
    if (hasTrack(simulation.parameters()))
        velocity.y = 0;
    if (velocity == ball.velocity.xy() || length(velocity) > limits::speed)
        return;
    BallSpec changes = {.id = simulation.run().engine().idOf(ball.key), .velocity = velocity};
    // A problem would otherwise move the ball to suit its new velocity, away from the pointer that holds its arrow.
    if (simulation.run().experiment().problem)
        changes.position = ball.position.xy();
    simulation.apply(EditBall{changes});
}

void BallTool::selectNext(int direction)
{
    Simulation& simulation = m_workspace.simulation();
    const std::vector<BallState>& balls = simulation.balls();
    if (balls.empty())
        return;
    const BallState* current = simulation.selected() ? simulation.findBall(*simulation.selected()) : nullptr;
    const std::ptrdiff_t place = current ? current - balls.data() + direction + std::ssize(balls) : 0;
    simulation.select(balls[static_cast<std::size_t>(place) % balls.size()].key);
}

bool BallTool::key(const Camera& camera, const QKeyEvent& event)
{
    Simulation& simulation = m_workspace.simulation();
    const bool isShifted = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_N) {
        selectNext(isShifted ? -1 : 1);
        return true;
    }
    const BallState* ball = simulation.selected() ? simulation.findBall(*simulation.selected()) : nullptr;
    if (!ball)
        return false;
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        simulation.removeSelected();
        return true;
    }
    const Vec2 direction = arrowDirection(camera, event);
    if (direction == Vec2())
        return false;
    simulation.playback().setPlaying(false);
    if (isShifted)
        aim(*ball, snapped(ball->velocity.xy() + velocityStep * direction, velocityStep));
    else
        place(*ball, snapped(ball->position.xy() + placeStep() * direction, placeStep()));
    return true;
}

Qt::CursorShape BallTool::cursor(const Camera& camera, QPointF point) const
{
    if (m_grip)
        return Qt::ClosedHandCursor;
    return gripAt(camera, point) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void BallTool::paint(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    const DrawStyle& style = context.style;
    if (!context.view.isEditing) {
        paintHint(painter, camera, context);
        return;
    }
    for (const BallState& ball : context.balls) {
        if (!hasHandle(ball))
            continue;
        painter.setPen(style.pen(style.theme.accent, 0.8));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(handleOf(camera, ball), 0.45 * style.em(), 0.45 * style.em());
    }
}

void BallTool::paintHint(QPainter& painter, const Camera& camera, const RenderContext& context) const
{
    // The values on the bodies are the result of such a run, and the hint could cover them.
    if (!m_workspace.simulation().playback().hasEnded() || !m_workspace.view().locked.isEmpty()
        || context.showsValues())
        return;
    const QString hint = context.style.elided(tr("The run is over. Drag a slider, and watch the whole curve follow."),
                                              camera.area.width());
    if (hasTrack(context.engine().parameters())) { // The values stand over the track.
        context.style.drawTag(painter, hint,
                              {camera.area.center().x(), camera.area.bottom() - 0.3 * context.style.em()},
                              Qt::AlignHCenter | Qt::AlignBottom, context.style.theme.text);
        return;
    }
    if (m_workspace.simulation().scene().hasFixtures()) { // The scene's fixed things may cross the middle.
        context.style.drawTag(painter, hint, {camera.area.center().x(), camera.area.top() + 0.1 * context.style.em()},
                              Qt::AlignHCenter | Qt::AlignTop, context.style.theme.text);
        return;
    }
    for (const double height : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9}) {
        const QPointF centre(camera.area.center().x(), camera.area.top() + height * camera.area.height());
        if (!coversBall(context.style.placeText(hint, centre, Qt::AlignCenter), camera, context)) {
            context.style.drawTag(painter, hint, centre, Qt::AlignCenter, context.style.theme.text);
            return;
        }
    }
}

QString BallTool::help() const
{
    return bodyPhrase(m_workspace, &BodyWords::keys);
}

} // namespace carom
