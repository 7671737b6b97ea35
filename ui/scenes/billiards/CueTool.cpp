#include "ui/scenes/billiards/CueTool.h"

#include "physics/billiards/Strike.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/scenes/billiards/CueStick.h"
#include "ui/scenes/billiards/ShotPaths.h"
#include "ui/state/Workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace carom {

CueTool::CueTool(Workspace& workspace, std::shared_ptr<CueController> cue)
    : BallTool(workspace)
    , m_cue(std::move(cue))
{
    connect(m_cue.get(), &CueController::changed, this, [this, &workspace] {
        m_needsHint = false;
        const bool fades = m_cue->isNewShot() && workspace.simulation().time() > 0;
        if (workspace.view().hasFadedTrails != fades)
            workspace.changeView([fades](ViewState& view) { view.hasFadedTrails = fades; });
        emit changed();
    });
}

bool CueTool::isIn(CueController::Phase phase) const
{
    return m_cue->phase() == phase && !workspace().view().isEditing;
}

bool CueTool::isOnStick(const Camera& camera, QPointF point) const
{
    const QLineF axis = stickAxis(camera, *m_cue->ball(), m_cue->strike());
    const double share = QPointF::dotProduct(point - axis.p1(), axis.p2() - axis.p1()) / std::pow(axis.length(), 2);
    return share > 0 && share < 1 && QLineF(point, axis.pointAt(share)).length() < 0.6 * workspace().drawStyle().em();
}

void CueTool::aimAt(Vec2 target)
{
    const Vec2 way = (m_hold == Hold::Stick ? -1 : 1) * (target - m_cue->ball()->position.xy());
    if (length(way) > m_cue->ball()->radius)
        m_cue->aim(toDegrees(std::atan2(way.y, way.x)));
}

void CueTool::press(const Camera& camera, QPointF point)
{
    m_pressed = point;
    m_hasMoved = false;
    const bool isOnCloth = !ballAt(camera, point);
    if (isOnCloth && isIn(CueController::Phase::Aiming)) {
        m_hold = isOnStick(camera, point) ? Hold::Stick : Hold::Target;
        workspace().simulation().select(std::nullopt);
        if (m_hold == Hold::Target)
            aimAt(camera.unmap(point));
        return;
    }
    if (isOnCloth && isIn(CueController::Phase::BallInHand)) {
        m_cue->placeBall(camera.unmap(point));
        m_hasMoved = true;
    }
    m_hold = Hold::Ball;
    BallTool::press(camera, point);
}

void CueTool::move(const Camera& camera, QPointF point)
{
    m_hasMoved |= (point - m_pressed).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_hold == Hold::Ball)
        BallTool::move(camera, point);
    else if (m_hold != Hold::Nothing && isIn(CueController::Phase::Aiming))
        aimAt(camera.unmap(point));
}

void CueTool::release(const Camera& camera, QPointF point)
{
    BallTool::release(camera, point);
    const bool heldBall = std::exchange(m_hold, Hold::Nothing) == Hold::Ball;
    if (!heldBall || !isIn(CueController::Phase::Aiming))
        return;
    // The selection is cleared, or the formulas would follow that one ball all through the shot.
    workspace().simulation().select(std::nullopt);
    if (const BallState* tapped = ballAt(camera, point); tapped && !m_hasMoved)
        aimAt(tapped->position.xy());
}

void CueTool::doubleClick(const Camera& camera, QPointF point)
{
    if (workspace().view().isEditing)
        BallTool::doubleClick(camera, point);
    else if (isIn(CueController::Phase::Aiming) && !m_hasMoved)
        m_cue->triggerPrimaryAction();
}

bool CueTool::key(const Camera& camera, const QKeyEvent& event)
{
    const bool isFine = event.modifiers().testFlag(Qt::ShiftModifier);
    const int turn = (event.key() == Qt::Key_Left) - (event.key() == Qt::Key_Right);
    const int push = (event.key() == Qt::Key_Up) - (event.key() == Qt::Key_Down);
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (workspace().view().isEditing || (turn == 0 && push == 0 && !isEnter))
        return BallTool::key(camera, event);

    if (turn != 0) {
        m_cue->aim(m_cue->strike().aim + turn * (isFine ? 0.1 : 1));
    } else if (push != 0) {
        const Range range = cueSettings().front().spec.slider;
        const MetresPerSecond speed = m_cue->strike().speed;
        const MetresPerSecond wanted = std::round(100 * speed + push * (isFine ? 1 : 10)) / 100;
        m_cue->set(&Strike::speed, std::clamp(wanted, std::min(speed, range.low), std::max(speed, range.high)));
    } else if (!event.isAutoRepeat()) {
        m_cue->triggerPrimaryAction();
    }
    return true;
}

Qt::CursorShape CueTool::cursor(const Camera& camera, QPointF point) const
{
    if (m_hold == Hold::Stick)
        return Qt::ClosedHandCursor;
    const Qt::CursorShape usual = m_hold == Hold::Target ? Qt::ArrowCursor : BallTool::cursor(camera, point);
    if (usual != Qt::ArrowCursor || !isIn(CueController::Phase::Aiming))
        return usual;
    return m_hold == Hold::Nothing && isOnStick(camera, point) ? Qt::OpenHandCursor : Qt::CrossCursor;
}

void CueTool::paint(QPainter& painter, const Camera& camera, const RenderContext& context)
{
    BallTool::paint(painter, camera, context);
    if (context.frozen)
        return;
    if (isIn(CueController::Phase::BallInHand))
        paintTableHint(painter, camera, context, tr("Click the cloth to place the cue ball"));
    if (!isIn(CueController::Phase::Aiming) || workspace().simulation().playback().isPlaying())
        return;

    if (showsPreview(context)) {
        // The paths pass under the balls.
        QRegion cloth(camera.area.toRect());
        for (const BallState& ball : std::span(context.balls).first(std::min(context.balls.size(), Trails::maxBalls))) {
            const QPointF corner = QPointF(1, 1) * ball.radius * camera.scale;
            if (camera.sees(ball))
                cloth -= QRegion(QRectF(camera.centreOf(ball) - corner, camera.centreOf(ball) + corner).toRect(),
                                 QRegion::Ellipse);
        }
        painter.save();
        painter.setClipRegion(cloth);
        paintPreview(painter, camera, context, m_cue->preview());
        painter.restore();
    }
    paintStick(painter, camera, *m_cue->ball(), m_cue->strike());
    if (m_needsHint && !context.view.isPresenting && !context.run.experiment().opening)
        paintTableHint(painter, camera, context, tr("Drag on the cloth to aim, or drag a ball to move it"));
}

/// Draws the hint along a long rail where it covers no ball, preferring the rail further from the cue ball.
void CueTool::paintTableHint(QPainter& painter, const Camera& camera, const RenderContext& context,
                             const QString& hint) const
{
    const Vec2 extent = context.engine().extent();
    const bool isBallHigh = m_cue->ball() && m_cue->ball()->position.x < 0.3 * extent.x;
    const QString text = context.style.elided(hint, camera.area.width() - context.style.em());
    for (const bool isLow : {isBallHigh, !isBallHigh}) {
        const QPointF centre = camera.map({(isLow ? 0.92 : 0.08) * extent.x, extent.y / 2});
        if (!coversBall(context.style.placeText(text, centre, Qt::AlignCenter), camera, context)) {
            context.style.drawTag(painter, text, centre, Qt::AlignCenter, context.style.theme.text);
            return;
        }
    }
}

QString CueTool::help() const
{
    return tr("Left and Right aim, Up and Down set the cue’s speed, and Shift makes the steps fine. Enter strikes.");
}

} // namespace carom
