#include "ui/widgets/PanelSplitter.h"

#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {

namespace {

class GripHandle : public QSplitterHandle {
public:
    GripHandle(const Workspace& workspace, QSplitter* parent)
        : QSplitterHandle(parent->orientation(), parent)
        , m_workspace(workspace)
    {
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const DrawStyle& style = m_workspace.drawStyle();
        const QPointF reach = style.em() * (orientation() == Qt::Horizontal ? QPointF(0, 1) : QPointF(1, 0));
        const QPointF middle = QRectF(rect()).center();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(style.pen(style.theme.line));
        painter.drawLine(middle - reach, middle + reach);
    }

private:
    const Workspace& m_workspace;
};

} // namespace

PanelSplitter::PanelSplitter(Workspace& workspace, Qt::Orientation orientation, QWidget* parent)
    : QSplitter(orientation, parent)
    , m_workspace(workspace)
{
    const auto fitHandles = [this] { setHandleWidth(qRound(0.5 * m_workspace.drawStyle().em())); };
    connect(&workspace, &Workspace::drawStyleChanged, this, fitHandles);
    fitHandles();
    connect(this, &QSplitter::splitterMoved, this, [this] { m_isResizedByUser = true; });
}

void PanelSplitter::proposeSizes(const QList<int>& proposed)
{
    if (!m_isResizedByUser)
        setSizes(proposed);
}

bool PanelSplitter::isCollapsed(QWidget* child) const
{
    return m_isResizedByUser && !child->isHidden() && sizes().value(indexOf(child), 1) == 0;
}

QSplitterHandle* PanelSplitter::createHandle()
{
    return new GripHandle(m_workspace, this);
}

} // namespace carom
