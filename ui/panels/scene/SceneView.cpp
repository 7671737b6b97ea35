#include "ui/panels/scene/SceneView.h"

#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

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
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    const Simulation& simulation = workspace.simulation();
    connect(&simulation, &Simulation::advanced, this, &SceneView::redraw);
    connect(&simulation, &Simulation::playingChanged, this, &SceneView::redraw);
    connect(&simulation.comparison(), &ComparedRuns::changed, this, &SceneView::redraw);
    connect(&workspace, &Workspace::viewChanged, this, &SceneView::redraw);
    connect(&workspace, &Workspace::drawStyleChanged, this, &SceneView::redraw);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Scene"));
        setAccessibleDescription(m_tool ? m_tool->help() : QString());
        redraw();
    });
}

void SceneView::setLook(std::unique_ptr<ScenePainter> painter, std::unique_ptr<SceneTool> tool)
{
    m_painter = std::move(painter);
    m_tool = std::move(tool);
    m_heldCamera.reset();
    connect(m_tool.get(), &SceneTool::changed, this, &SceneView::redraw);
    setAccessibleDescription(m_tool->help());
    redraw();
}

Camera SceneView::camera() const
{
    return m_heldCamera ? *m_heldCamera : m_painter->cameraFor(m_item->boundingRect(), m_workspace.renderContext());
}

double SceneView::scaleIn(QSizeF size) const
{
    return m_painter->cameraFor({QPointF(), size}, m_workspace.renderContext()).scale;
}

void SceneView::redraw()
{
    viewport()->update();
}

void SceneView::paintScene(QPainter& painter)
{
    const RenderContext context = m_workspace.renderContext();
    const DrawStyle& style = context.style;
    painter.fillRect(viewport()->rect(), style.theme.paper);
    if (!m_painter)
        return;
    const Camera shown = camera();
    m_painter->paint(painter, m_item->boundingRect(), context, shown);
    m_tool->paint(painter, shown, context);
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

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (!m_workspace.simulation().isPlaying())
        m_heldCamera = camera();
    m_tool->press(camera(), event->position());
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    m_tool->move(camera(), event->position());
    viewport()->setCursor(m_tool->cursor(camera(), event->position()));
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_tool->release(camera(), event->position());
    m_heldCamera.reset();
    redraw();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_tool->doubleClick(camera(), event->position());
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_tool->key(camera(), *event));
}

} // namespace carom
