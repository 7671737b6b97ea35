#include "ui/panels/scene/SceneView.h"

#include "ui/panels/scene/FilmScene.h"
#include "ui/render/scene/Instruments.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QGestureEvent>
#include <QGraphicsItem>
#include <QtEvents>

namespace carom {

class SceneView::Item : public QGraphicsItem {
public:
    explicit Item(SceneView& view)
        : m_view(view)
    {
    }

    void resize(QSizeF size)
    {
        prepareGeometryChange();
        m_size = size;
    }

    QRectF boundingRect() const override { return {{}, m_size}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_view.paintScene(*painter);
    }

private:
    SceneView& m_view;
    QSizeF m_size;
};

SceneView::SceneView(Workspace& workspace, QWidget* parent)
    : QGraphicsView(parent)
    , m_workspace(workspace)
    , m_item(new Item(*this))
    , m_film(new FilmScene(workspace, this))
    , m_zoom(workspace)
    , m_instruments(workspace)
{
    setObjectName(QStringLiteral("scene"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_item);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    viewport()->setMouseTracking(true);
    viewport()->grabGesture(Qt::PinchGesture);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    const Simulation& simulation = workspace.simulation();
    connect(&simulation, &Simulation::advanced, this, &SceneView::redraw);
    connect(&simulation.playback(), &Playback::playingChanged, this, &SceneView::redraw);
    connect(&simulation.comparison(), &ComparedRuns::changed, this, &SceneView::redraw);
    connect(&workspace, &Workspace::viewChanged, this, &SceneView::redraw);
    connect(&workspace, &Workspace::viewChanged, this, &SceneView::describe);
    connect(m_film, &FilmScene::changed, this, &SceneView::redraw);
    connect(&workspace, &Workspace::markedImpactChanged, this, &SceneView::redraw);
    connect(&workspace, &Workspace::drawStyleChanged, this, &SceneView::redraw);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Scene"));
        describe();
        redraw();
    });
}

void SceneView::setLook(std::unique_ptr<ScenePainter> painter, std::unique_ptr<SceneTool> tool)
{
    m_painter = std::move(painter);
    m_tool = std::move(tool);
    m_heldCamera.reset();
    connect(m_tool.get(), &SceneTool::changed, this, &SceneView::redraw);
    describe();
    redraw();
}

Camera SceneView::camera() const
{
    return m_heldCamera ? *m_heldCamera : m_painter->cameraFor(m_item->boundingRect(), m_workspace.renderContext());
}

double SceneView::scaleIn(QSizeF size) const
{
    if (const FilmRecord* film = m_film->shownFilm())
        return std::min(size.width() / film->size.x, size.height() / film->size.y);
    const RenderContext live = m_workspace.renderContext();
    ViewState unzoomed = live.view;
    unzoomed.sceneRegion.reset();
    return m_painter->cameraFor({QPointF(), size}, {live.run, live.balls, live.kept, unzoomed, live.style}).scale;
}

void SceneView::zoomBy(double factor)
{
    const Simulation& simulation = m_workspace.simulation();
    const Camera shown = camera();
    const BallState* selected = simulation.selected() ? simulation.findBall(*simulation.selected()) : nullptr;
    m_zoom.zoom(shown, factor, selected && shown.sees(*selected) ? shown.centreOf(*selected) : shown.area.center());
}

void SceneView::describe()
{
    const ViewState& view = m_workspace.view();
    QStringList parts;
    if (!view.ruler.empty())
        parts.append(tr("Ruler: %1.").arg(rulerReading(view.ruler)));
    if (!view.protractor.empty())
        parts.append(tr("Protractor: %1.").arg(protractorReading(view.protractor)));
    if (!parts.isEmpty())
        parts.append(tr("M chooses a grip, and the arrow keys move it."));
    if (m_tool)
        parts.append(m_tool->help());
    if (const QString text = parts.join(u' '); text != accessibleDescription())
        setAccessibleDescription(text);
}

void SceneView::redraw()
{
    viewport()->update();
}

void SceneView::paintScene(QPainter& painter)
{
    if (m_film->shownFilm()) {
        m_film->paint(painter, viewport()->rect());
        emit framePainted();
        return;
    }
    const RenderContext context = m_workspace.renderContext();
    const DrawStyle& style = context.style;
    const Camera shown = m_painter ? camera() : Camera();
    // The ground fills the camera's area, to within a rounding. Clearing that too would take a tenth of a frame.
    const QRect ground = shown.area.isValid() ? shown.area.toRect().adjusted(2, 2, -2, -2) : QRect();
    for (const QRect& margin : QRegion(viewport()->rect()) - ground)
        painter.fillRect(margin, style.theme.paper);
    if (!m_painter)
        return;
    m_painter->paint(painter, m_item->boundingRect(), context, shown);
    m_tool->paint(painter, shown, context);
    m_instruments.paint(painter, shown);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(style.pen(style.theme.series[1]));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(m_item->boundingRect().adjusted(1, 1, -1, -1));
    }
    emit framePainted();
}

void SceneView::resizeEvent(QResizeEvent* event)
{
    m_item->resize(viewport()->size());
    setSceneRect(m_item->boundingRect());
    QGraphicsView::resizeEvent(event);
}

bool SceneView::viewportEvent(QEvent* event)
{
    // The scene's tools would act on balls that are not in sight. A release still ends a drag that had begun.
    if (m_film->shownFilm() && event->isPointerEvent() && event->type() != QEvent::MouseButtonRelease) {
        viewport()->unsetCursor();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const QNativeGestureEvent& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            m_zoom.zoom(camera(), 1 + gesture.value(), gesture.position());
        return true;
    }
    if (event->type() != QEvent::Gesture)
        return QGraphicsView::viewportEvent(event);
    if (const QPinchGesture* pinch =
            qobject_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture));
        pinch && pinch->state() == Qt::GestureUpdated) {
        m_heldCamera.reset();
        m_panFrom.reset();
        m_zoom.pan(camera(), pinch->centerPoint() - pinch->lastCenterPoint());
        m_zoom.zoom(camera(), pinch->scaleFactor(), viewport()->mapFromGlobal(pinch->centerPoint()));
    }
    return true;
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    constexpr double factorPerNotch = 1.2;
    if (event->angleDelta().y() != 0 && !m_heldCamera)
        m_zoom.zoom(camera(),
                    std::pow(factorPerNotch, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)),
                    event->position());
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton) {
        if (event->buttons() == event->button())
            m_panFrom = point;
        return;
    }
    if (m_instruments.press(camera(), point))
        return;
    if (m_workspace.view().sceneRegion && m_tool->cursor(camera(), point) == Qt::ArrowCursor)
        m_panFrom = point;
    else if (!m_workspace.simulation().playback().isPlaying())
        m_heldCamera = camera();
    m_tool->press(camera(), point);
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_panFrom) {
        m_zoom.pan(camera(), point - *std::exchange(m_panFrom, point));
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (!m_instruments.move(camera(), point)) {
        m_tool->move(camera(), point);
        viewport()->setCursor(m_instruments.isOver(camera(), point) ? Qt::SizeAllCursor
                                                                    : m_tool->cursor(camera(), point));
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    m_panFrom.reset();
    if (event->button() != Qt::LeftButton || m_instruments.release())
        return;
    m_tool->release(camera(), event->position());
    m_heldCamera.reset();
    redraw();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_instruments.press(camera(), event->position()))
        m_tool->doubleClick(camera(), event->position());
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(!m_film->shownFilm()
                       && (navigate(*event) || m_instruments.key(camera(), *event) || m_tool->key(camera(), *event)));
    redraw();
}

/// Plus and minus zoom, 0 shows everything, and Alt with an arrow key pans.
bool SceneView::navigate(const QKeyEvent& event)
{
    const Camera shown = camera();
    const Vec2 direction = SceneTool::arrowDirection(shown, event);
    if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal || event.key() == Qt::Key_Minus)
        zoomBy(event.key() == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else if (event.key() == Qt::Key_0)
        showAll();
    else if (event.modifiers().testFlag(Qt::AltModifier) && direction != Vec2())
        m_zoom.pan(shown, -3 * m_workspace.drawStyle().em() / shown.scale * shown.mapVector(direction));
    else
        return false;
    return true;
}

} // namespace carom
