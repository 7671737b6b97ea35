#include "ui/render/chart/ChartPainter.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/ChartLabels.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

void paintValueAxis(QPainter& painter, const ChartLayout& layout, const Plot& plot, const DrawStyle& style)
{
    const double em = style.em();
    const QRectF& area = plot.area;
    const std::vector<double> ticks = plot.scale.ticks();
    const bool isCrowded = area.height() / static_cast<double>(ticks.size() - 1) < 1.05 * em;
    for (const double tick : ticks) {
        if (!isCrowded || tick == ticks.front() || tick == ticks.back()) {
            style.drawText(painter, formatPlain(tick), {area.left() - 0.4 * em, layout.pointOf(plot, {0, tick}).y()},
                           Qt::AlignRight, style.theme.quietText);
        }
    }
    if (layout.hasSideTitles) {
        painter.save();
        painter.translate(layout.bounds.left() + 0.7 * em, area.center().y());
        painter.rotate(-90);
        style.drawText(painter, style.elided(plot.title, area.height() + 3 * em), {}, Qt::AlignCenter, style.theme.text,
                       true);
        painter.restore();
    } else if (&plot == &layout.plots.front()) {
        style.drawText(painter, plot.title, layout.bounds.topLeft() + QPointF(0, 0.725 * em), Qt::AlignLeft,
                       style.theme.text, true);
    }
}

void paintLegend(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    for (const LegendEntry& entry : layout.legend) {
        const QPointF end = entry.place + QPointF(ChartLayout::legendLine * style.em(), 0);
        painter.setPen(entry.pen);
        painter.drawLine(entry.place, end);
        style.drawText(painter, entry.label, end + QPointF(0.4 * style.em(), 0), Qt::AlignLeft, style.theme.text);
    }
}

void paintMarkerLines(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    painter.setPen(style.pen(style.theme.line, 0.6, Qt::DashLine));
    for (const Marker& marker : visibleMarkers(layout, style)) {
        const double x = layout.xOf(marker.time);
        painter.drawLine(QPointF(x, layout.area().top()), QPointF(x, layout.area().bottom()));
    }
}

void paintLabels(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    const DrawStyle bold = {style.theme, style.boldFont()};
    for (const ChartLabel& label : placeChartLabels(layout, style))
        (label.isTitle ? bold : style)
            .drawTag(painter, label.text, label.place.center(), Qt::AlignCenter, label.colour);
}

} // namespace

void ChartPainter::paintTimeAxis(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    const double em = style.em();
    const QRectF area = layout.area();
    const QString title = tr("Time (s)");
    const double top = area.bottom() + 0.3 * em;
    const QPointF anchor =
        layout.hasSideTitles ? QPointF(area.center().x(), top + 1.45 * em) : QPointF(layout.bounds.right(), top);
    const Qt::Alignment side = Qt::AlignTop | (layout.hasSideTitles ? Qt::AlignHCenter : Qt::AlignRight);
    style.drawText(painter, title, anchor, side, style.theme.text, true);
    const QRectF titlePlace = style.placeText(title, anchor, side).adjusted(-0.5 * em, 0, 0, 0);
    for (const double tick : layout.time.ticks()) {
        const QString text = formatPlain(tick);
        const QRectF place = clampedTo(style.placeText(text, {layout.xOf(tick), top}, Qt::AlignTop), layout.bounds);
        if (!place.intersects(titlePlace))
            style.drawText(painter, text, place.center(), Qt::AlignCenter, style.theme.quietText);
    }
}

void ChartPainter::paint(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkerLines(painter, layout, style);
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill the area under a dashed curve with the painter's brush.
    m_canvas.paint(painter, layout, style);
    for (const Plot& plot : layout.plots) {
        const double zero = layout.pointOf(plot, {}).y();
        painter.setPen(QPen(style.theme.line, 0.6 * style.lineWidth()));
        painter.drawLine(plot.area.topLeft(), plot.area.bottomLeft());
        painter.drawLine(QPointF(plot.area.left(), zero), QPointF(plot.area.right(), zero));
        paintValueAxis(painter, layout, plot, style);
    }
    paintTimeAxis(painter, layout, style);
    paintLegend(painter, layout, style);
    paintLabels(painter, layout, style);
}

} // namespace carom
