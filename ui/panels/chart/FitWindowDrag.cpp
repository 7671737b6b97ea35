#include "ui/panels/chart/FitWindowDrag.h"

#include "ui/state/Workspace.h"

namespace carom {

FitWindowDrag::FitWindowDrag(Workspace& workspace)
    : m_workspace(workspace)
{
}

FitWindowDrag::Edge FitWindowDrag::edgeAt(QPointF point, const ChartLayout& layout) const
{
    const ViewState& view = m_workspace.view();
    if (!layout.fitWindow || view.isSketching || view.isMeasuring || point.y() < layout.area().top()
        || point.y() > layout.area().bottom())
        return nullptr;
    const double toLow = std::abs(point.x() - layout.xOf(layout.fitWindow->low));
    const double toHigh = std::abs(point.x() - layout.xOf(layout.fitWindow->high));
    if (std::min(toLow, toHigh) > 0.6 * m_workspace.drawStyle().em())
        return nullptr;
    return toLow < toHigh ? &Range::low : &Range::high;
}

bool FitWindowDrag::begin(QPointF point, const ChartLayout& layout)
{
    m_edge = edgeAt(point, layout);
    m_window = m_edge ? layout.fitWindow : std::nullopt;
    m_hasMoved = false;
    return m_window.has_value();
}

void FitWindowDrag::moveTo(Seconds time)
{
    if (!m_window)
        return;
    (*m_window).*m_edge = m_edge == &Range::low ? std::min(time, m_window->high) : std::max(time, m_window->low);
    m_hasMoved = true;
}

void FitWindowDrag::finish()
{
    const std::optional<Range> window = std::exchange(m_window, std::nullopt);
    const Measurements& measurements = m_workspace.simulation().measurements();
    if (!window || !m_hasMoved || !measurements.fit)
        return;
    m_workspace.fits().changeRequest([&](FitRequest& request) {
        (m_edge == &Range::low ? request.from : request.to) = (*window).*m_edge - measurements.shift;
    });
}

} // namespace carom
