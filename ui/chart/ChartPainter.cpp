#include "ui/chart/ChartPainter.h"

#include "physics/model/Numbers.h"
#include "ui/chart/ChartLabels.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

void paintValueAxis(QPainter& painter, const ChartLayout& layout, const Plot& plot, const Ink& ink)
{
    const double em = ink.em();
    const QRectF& area = plot.area;
    const std::vector<double> ticks = plot.scale.ticks();
    const bool isCrowded = area.height() / static_cast<double>(ticks.size() - 1) < 1.05 * em;
    for (const double tick : ticks) {
        if (!isCrowded || tick == ticks.front() || tick == ticks.back()) {
            ink.drawText(painter, formatPlain(tick), {area.left() - 0.4 * em, layout.pointOf(plot, {0, tick}).y()},
                         Qt::AlignRight, ink.theme.quietText);
        }
    }
    if (layout.isRoomy) {
        painter.save();
        painter.translate(layout.bounds.left() + 0.7 * em, area.center().y());
        painter.rotate(-90);
        ink.drawText(painter, ink.elided(plot.title, area.height() + 3 * em), {}, Qt::AlignCenter, ink.theme.text,
                     true);
        painter.restore();
    } else if (&plot == &layout.plots.front()) {
        ink.drawText(painter, plot.title, layout.bounds.topLeft() + QPointF(0, 0.725 * em), Qt::AlignLeft,
                     ink.theme.text, true);
    }
}

void paintLegend(QPainter& painter, const ChartLayout& layout, const Ink& ink)
{
    for (const LegendEntry& entry : layout.legend) {
        const QPointF end = entry.place + QPointF(ChartLayout::legendLine * ink.em(), 0);
        painter.setPen(entry.pen);
        painter.drawLine(entry.place, end);
        ink.drawText(painter, entry.label, end + QPointF(0.4 * ink.em(), 0), Qt::AlignLeft, ink.theme.text);
    }
}

void paintMarkerLines(QPainter& painter, const ChartLayout& layout, const Ink& ink)
{
    painter.setPen(ink.pen(ink.theme.line, 0.6, Qt::DashLine));
    for (const Marker& marker : visibleMarkers(layout, ink)) {
        const double x = layout.xOf(marker.time);
        painter.drawLine(QPointF(x, layout.area().top()), QPointF(x, layout.area().bottom()));
    }
}

void paintLabels(QPainter& painter, const ChartLayout& layout, const Ink& ink)
{
    const Ink bold = {ink.theme, ink.boldFont()};
    for (const ChartLabel& label : placeChartLabels(layout, ink))
        (label.isTitle ? bold : ink).drawTag(painter, label.text, label.place.center(), Qt::AlignCenter, label.colour);
}

} // namespace

void ChartPainter::paintTimeAxis(QPainter& painter, const ChartLayout& layout, const Ink& ink)
{
    const double em = ink.em();
    const QRectF area = layout.area();
    const QString title = tr("Time (s)");
    const double top = area.bottom() + 0.3 * em;
    const QPointF anchor =
        layout.isRoomy ? QPointF(area.center().x(), top + 1.45 * em) : QPointF(layout.bounds.right(), top);
    const Qt::Alignment side = Qt::AlignTop | (layout.isRoomy ? Qt::AlignHCenter : Qt::AlignRight);
    ink.drawText(painter, title, anchor, side, ink.theme.text, true);
    const QRectF titlePlace = ink.placeText(title, anchor, side).adjusted(-0.5 * em, 0, 0, 0);
    for (const double tick : layout.time.ticks()) {
        const QString text = formatPlain(tick);
        const QRectF place = keptInside(ink.placeText(text, {layout.xOf(tick), top}, Qt::AlignTop), layout.bounds);
        if (!place.intersects(titlePlace))
            ink.drawText(painter, text, place.center(), Qt::AlignCenter, ink.theme.quietText);
    }
}

void ChartPainter::paint(QPainter& painter, const ChartLayout& layout, const Ink& ink)
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkerLines(painter, layout, ink);
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill the area under a dashed curve with the painter's brush.
    m_canvas.paint(painter, layout, ink);
    for (const Plot& plot : layout.plots) {
        const double zero = layout.pointOf(plot, {}).y();
        painter.setPen(QPen(ink.theme.line, 0.6 * ink.lineWidth()));
        painter.drawLine(plot.area.topLeft(), plot.area.bottomLeft());
        painter.drawLine(QPointF(plot.area.left(), zero), QPointF(plot.area.right(), zero));
        paintValueAxis(painter, layout, plot, ink);
    }
    paintTimeAxis(painter, layout, ink);
    paintLegend(painter, layout, ink);
    paintLabels(painter, layout, ink);
}

} // namespace carom
