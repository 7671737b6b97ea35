#include "ui/scenes/disks/PullTool.h"

#include "physics/disks/DiskCommands.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/state/Workspace.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace carom {

PullTool::PullTool(Workspace& workspace)
    : BallTool(workspace)
{
    // A mouse reports up to a thousand moves a second; one action a frame is all that can be seen.
    connect(&workspace.simulation(), &Simulation::advanced, this, &PullTool::sendPull, Qt::QueuedConnection);
}

bool PullTool::pulls() const
{
    const Simulation& simulation = workspace().simulation();
    return simulation.playback().isPlaying() || (simulation.playback().hasEnded() && !workspace().view().isEditing);
}

void PullTool::pullTo(std::optional<Vec2> position)
{
    constexpr double perMetre = 1000;
    if (position)
        position = Vec2{std::round(position->x * perMetre), std::round(position->y * perMetre)} / perMetre;
    m_wanted = position;
}

void PullTool::sendPull()
{
    Simulation& simulation = workspace().simulation();
    const Run& run = simulation.run();
    // Acting after a rewind into a pull drops the action that released it, so the pointer is released here.
    const bool isOrphan = !m_isHolding && pulls() && run.progress().pointer && !run.experiment().actions.empty()
                          && run.progress().actions == run.experiment().actions.size()
                          && !run.experiment().actions.back().isScripted();
    if (isOrphan || (m_isHolding && (pulls() || !m_wanted) && m_wanted != run.progress().pointer))
        simulation.apply(MovePointer{m_wanted});
    m_isHolding = m_wanted.has_value();
}

void PullTool::press(const Camera& camera, QPointF point)
{
    if (!pulls()) {
        BallTool::press(camera, point);
        return;
    }
    m_isHolding = m_hasPulled = true;
    pullTo(camera.unmap(point));
    sendPull();
}

void PullTool::move(const Camera& camera, QPointF point)
{
    if (m_isHolding && QGuiApplication::mouseButtons() != Qt::NoButton)
        pullTo(camera.unmap(point));
    else
        BallTool::move(camera, point);
}

void PullTool::release(const Camera& camera, QPointF point)
{
    BallTool::release(camera, point);
    pullTo(std::nullopt);
    sendPull();
}

bool PullTool::key(const Camera& camera, const QKeyEvent& event)
{
    const Vec2 extent = workspace().simulation().run().engine().extent();
    const Vec2 direction = arrowDirection(camera, event);
    if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && (pulls() || m_isHolding)) {
        pullTo(m_isHolding ? std::nullopt : std::optional(extent / 2));
        m_isHolding = m_hasPulled = true;
    } else if (m_wanted && direction != Vec2()) {
        constexpr double stepsAcross = 32;
        pullTo(*m_wanted + extent.x / stepsAcross * direction);
    } else {
        return BallTool::key(camera, event);
    }
    sendPull();
    return true;
}

Qt::CursorShape PullTool::cursor(const Camera& camera, QPointF point) const
{
    return pulls() ? Qt::CrossCursor : BallTool::cursor(camera, point);
}

void PullTool::paintHint(QPainter& painter, const Camera& camera, const RenderContext& context) const
{

    // The strip under the scene has room for the hint while it holds the speed key alone.
    const bool isUnderScene = context.shows(Overlay::SpeedColours) && !context.shows(Overlay::Momentum);
    const QString hint = pulls() ? tr("Press and hold to pull the balls") : tr("Play, then press and hold to pull");
    const double em = context.style.em();
    const QRectF box = QRectF(camera.map({}), camera.map(context.engine().extent())).intersected(camera.area);
    const double speedKeyLeft = box.right() - 10 * em;
    const double left = std::max(camera.area.left(), std::min(box.left(), speedKeyLeft - context.style.widthOf(hint)));
    const QPointF foot(camera.area.center().x(), camera.area.bottom() - 1.8 * em);
    if (isUnderScene)
        context.style.drawText(painter, hint, {left, camera.area.bottom() + 0.5 * em}, Qt::AlignLeft,
                               context.style.theme.text);
    else if (pulls() && !m_hasPulled
             && !coversBall(context.style.placeText(hint, foot, Qt::AlignCenter), camera, context))
        context.style.drawTag(painter, hint, foot, Qt::AlignCenter, context.style.theme.text);
}

QString PullTool::help() const
{
    return tr("Enter starts and ends a pull, and the arrow keys move it.") + u' ' + BallTool::help();
}

} // namespace carom
