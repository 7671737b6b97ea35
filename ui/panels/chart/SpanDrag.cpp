#include "ui/panels/chart/SpanDrag.h"

#include "ui/state/Workspace.h"

#include <QLineF>

namespace carom {

/// The span is of the curve that passes nearest to the press.
void SpanDrag::begin(QPointF point, const ChartContent& shown)
{
    const Seconds time = m_layout.timeAt(point.x());
    std::optional<ChartSpan> span;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Plot& plot : m_layout.plots) {
        const double offPlot = std::max({0.0, plot.area.top() - point.y(), point.y() - plot.area.bottom()});
        for (const ChartCurve& curve : plot.curves) {
            if (!curve.key || curve.points.empty())
                continue;
            const Series drawn(curve.points.size(), [&curve](std::size_t index) { return curve.points[index]; });
            const Seconds within = std::clamp(time, drawn.time().low, drawn.time().high);
            const QPointF onCurve = m_layout.pointOf(plot, {within, drawn.valueAt(within).value_or(0)});
            // Being outside a plot counts for much more, so a curve of the plot that was pressed is always taken.
            const double distance = QLineF(point, onCurve).length() + m_layout.bounds.height() * offPlot;
            if (distance < nearest) {
                nearest = distance;
                span = {*curve.key, {time, time}, curve.run};
            }
        }
    }
    if (!span)
        return;
    m_workspace.simulation().playback().setPlaying(false);
    m_anchor = snappedToStep(time, *span, shown);
    m_workspace.changeView([&span](ViewState& view) { view.span = span; });
}

/// A stretch that is meant to reach to an impact would otherwise take in its step, or stop short of it.
Seconds SpanDrag::snappedToStep(Seconds time, const ChartSpan& span, const ChartContent& shown) const
{
    const Range axis = m_layout.time.range;
    const Seconds reach = 0.4 * m_workspace.drawStyle().em() * (axis.high - axis.low) / m_layout.area().width();
    const ChartRun& run = shown.runs[std::min(span.run.value_or(shown.runs.size()), shown.runs.size() - 1)];
    // Elsewhere it is rounded to about a pixel, so that the times which are shown are those that were used.
    const Seconds unit = std::pow(10.0, std::floor(std::log10(reach / 2)));
    return run.series(span.curve, shown.frame).stepNear(time, reach).value_or(std::round(time / unit) * unit);
}

void SpanDrag::extendTo(Seconds time, const ChartContent& shown)
{
    std::optional<ChartSpan> span = m_workspace.view().span;
    if (!span || !m_anchor)
        return;
    const Seconds end = snappedToStep(time, *span, shown);
    span->time = {std::min(*m_anchor, end), std::max(*m_anchor, end)};
    m_workspace.changeView([&span](ViewState& view) { view.span = span; });
}

void SpanDrag::moveByKey(int key, bool movesStart, const QList<CurveKey>& curves)
{
    if (curves.isEmpty())
        return;
    const Range axis = m_layout.time.range;
    const Seconds stride = m_layout.time.step / 10;
    ChartSpan span =
        m_workspace.view().span.value_or(ChartSpan{curves.front(), {axis.low, axis.low + m_layout.time.step}});
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        span.curve =
            curves[(std::max<qsizetype>(0, curves.indexOf(span.curve)) + direction + curves.size()) % curves.size()];
    else if (movesStart)
        span.time.low = std::max(0.0, std::min(span.time.low + direction * stride, span.time.high - stride));
    else
        span.time.high = std::max(span.time.low + stride, std::min(span.time.high + direction * stride, axis.high));
    m_workspace.changeView([&span](ViewState& view) { view.span = span; });
}

} // namespace carom
