#include "ui/widgets/DrawingView.h"

#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {

DrawingView::DrawingView(const Workspace& workspace, double leastHeight)
    : m_workspace(workspace)
    , m_leastHeight(leastHeight)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&workspace, &Workspace::drawStyleChanged, this, &QWidget::updateGeometry);
}

void DrawingView::display(Drawing drawing, const QString& description)
{
    m_drawing = std::move(drawing);
    setAccessibleName(description);
    update();
}

QSize DrawingView::minimumSizeHint() const
{
    return {0, qRound(m_leastHeight * m_workspace.drawStyle().em())};
}

void DrawingView::paintEvent(QPaintEvent* /*event*/)
{
    const DrawStyle& style = m_workspace.drawStyle();
    const double margin = 0.3 * style.em();
    QPainter painter(this);
    painter.fillRect(rect(), style.theme.paper);
    if (m_drawing)
        m_drawing(painter, QRectF(rect()).adjusted(margin, margin, -margin, -margin), style);
}

} // namespace carom
