#include "ui/render/chart/ChartPainter.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/ChartLabels.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

void paintValueAxis(QPainter& painter, const ChartLayout& layout, const Plot& plot, const DrawStyle& style)
{
    const double em = style.em();
    const QRectF& area = plot.area;
    const std::vector<double> ticks = plot.scale.ticks();
    const bool isCrowded = area.height() * plot.scale.step / (plot.scale.range.high - plot.scale.range.low) < 1.05 * em;
    for (const double tick : ticks) {
        if (plot.isNumbered ? !isCrowded || tick == ticks.front() || tick == ticks.back() : tick == 0) {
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

void paintGridLines(QPainter& painter, const ChartLayout& layout, const Plot& plot, const DrawStyle& style)
{
    QList<QLineF> lines;
    for (const Seconds tick : layout.time.ticks())
        lines.append({layout.xOf(tick), plot.area.top(), layout.xOf(tick), plot.area.bottom()});
    for (const double tick : plot.scale.ticks()) {
        const double y = layout.pointOf(plot, {0, tick}).y();
        lines.append({plot.area.left(), y, plot.area.right(), y});
    }
    painter.setPen(QPen(style.theme.rule, style.lineWidth() / 2));
    painter.drawLines(lines);
}

void paintDot(QPainter& painter, QPointF centre, double radius, bool isDiamond)
{
    // A diamond with this reach looks as large as the circle.
    const double reach = 1.35 * radius;
    if (isDiamond)
        painter.drawPolygon(QPolygonF({centre + QPointF(reach, 0), centre + QPointF(0, reach),
                                       centre - QPointF(reach, 0), centre - QPointF(0, reach)}));
    else
        painter.drawEllipse(centre, radius, radius);
}

void paintLegend(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    for (const LegendEntry& entry : layout.legend) {
        const QPointF end = entry.place + QPointF(ChartLayout::legendLine * style.em(), 0);
        if (entry.pen.style() == Qt::NoPen) {
            style.drawText(painter, entry.label, entry.place, Qt::AlignLeft, style.theme.accent, true);
            continue;
        }
        painter.setPen(entry.isDot ? QPen(Qt::NoPen) : entry.pen);
        painter.setBrush(entry.pen.color());
        if (entry.isDot)
            paintDot(painter, end - QPointF(0.4 * style.em(), 0), 0.3 * style.em(), entry.isDiamond);
        else
            painter.drawLine(entry.place, end);
        style.drawText(painter, entry.label, end + QPointF(0.4 * style.em(), 0), Qt::AlignLeft, style.theme.text);
    }
}

void paintNotes(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    if (layout.notes.empty())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.theme.highlight);
    painter.drawRoundedRect(layout.noteBand, 0.3 * style.em(), 0.3 * style.em());
    for (const ChartNote& note : layout.notes)
        style.drawText(painter, note.text, note.place, Qt::AlignLeft, style.theme.text, note.isBold);
}

QColor withOpacity(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

/// Between these points and the axis at zero.
void fillUnder(QPainter& painter, const ChartLayout& layout, const Plot& plot, const std::vector<Vec2>& points,
               const QBrush& brush)
{
    if (points.size() < 2)
        return;
    QPolygonF outline = {layout.pointOf(plot, {points.front().x, 0})};
    for (const Vec2 point : points)
        outline.append(layout.pointOf(plot, point));
    outline.append(layout.pointOf(plot, {points.back().x, 0}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(outline);
}

/// The curves cover the edges of these, so they are drawn without the cost of smoothing.
void paintFills(QPainter& painter, const ChartLayout& layout, const Plot& plot, const DrawStyle& style)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (layout.fitWindow) {
        const QRectF band(QPointF(layout.xOf(layout.fitWindow->low), plot.area.top()),
                          QPointF(layout.xOf(layout.fitWindow->high), plot.area.bottom()));
        painter.fillRect(band.intersected(plot.area), withOpacity(style.theme.highlight, 0.6F));
        painter.setPen(style.pen(style.theme.line, 0.6));
        for (const Seconds edge : {layout.fitWindow->low, layout.fitWindow->high}) {
            if (layout.time.range.contains(edge))
                painter.drawLine(QPointF(layout.xOf(edge), band.top()), QPointF(layout.xOf(edge), band.bottom()));
        }
    }
    for (const ChartCurve& curve : plot.curves) {
        if (!curve.isFilled || layout.fitWindow)
            continue;
        QLinearGradient wash(plot.area.topLeft(), plot.area.bottomLeft());
        wash.setColorAt(0, withOpacity(curve.pen.color(), 0.3F));
        wash.setColorAt(1, withOpacity(curve.pen.color(), 0.3F));
        wash.setColorAt(std::clamp(1 - plot.scale.share(0), 0.0, 1.0), withOpacity(curve.pen.color(), 0.05F));
        // Qt's PDF writer makes a translucent gradient opaque.
        const bool isPdf = painter.paintEngine()->type() == QPaintEngine::Pdf;
        fillUnder(painter, layout, plot, curve.points,
                  isPdf ? QBrush(withOpacity(curve.pen.color(), 0.15F)) : QBrush(wash));
    }
    for (const PlotSpan& compared : plot.comparedSpans)
        fillUnder(painter, layout, plot, compared.outline, withOpacity(compared.colour, 0.35F));
    if (plot.span)
        fillUnder(painter, layout, plot, plot.span->outline, withOpacity(plot.span->colour, 0.35F));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintDots(QPainter& painter, const ChartLayout& layout, const Plot& plot, const DrawStyle& style,
               bool behindCurves)
{
    for (const PlotDots& dots : plot.dots) {
        if (dots.isBehindCurves != behindCurves)
            continue;
        painter.setPen(dots.isHollow ? style.pen(dots.colour, 0.7) : QPen(Qt::NoPen));
        painter.setBrush(dots.isHollow ? QBrush() : QBrush(dots.colour));
        for (const Vec2 point : dots.points)
            paintDot(painter, layout.pointOf(plot, point), dots.radius, dots.isDiamond);
        if (dots.ringed) {
            painter.setPen(style.pen(dots.colour, 0.8));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(layout.pointOf(plot, *dots.ringed), 1.8 * dots.radius, 1.8 * dots.radius);
        }
    }
}

/// The chord whose slope is read, and its ends.
void paintChord(QPainter& painter, const ChartLayout& layout, const Plot& plot, const SpanReading& reading,
                const DrawStyle& style)
{
    const Range shown = {std::max(reading.from.x, layout.time.range.low),
                         std::min(reading.to.x, layout.time.range.high)};
    const auto onChord = [&](Seconds time) {
        return layout.pointOf(plot, {time, reading.from.y + reading.slope() * (time - reading.from.x)});
    };
    painter.setPen(style.pen(style.theme.text, 0.6));
    if (shown.low == reading.from.x && shown.high == reading.to.x)
        painter.drawLine(onChord(shown.low), onChord(shown.high));
    painter.setBrush(style.theme.paper);
    for (const Vec2 end : {reading.from, reading.to}) {
        if (shown.contains(end.x))
            painter.drawEllipse(onChord(end.x), 0.3 * style.em(), 0.3 * style.em());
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
    const QString& title = layout.timeTitle;
    const double top = area.bottom() + 0.3 * em;
    const QPointF anchor =
        layout.hasTitleRow ? QPointF(area.center().x(), top + 1.45 * em) : QPointF(layout.bounds.right(), top);
    const Qt::Alignment side = Qt::AlignTop | (layout.hasTitleRow ? Qt::AlignHCenter : Qt::AlignRight);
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
    for (const Plot& plot : layout.plots) {
        paintFills(painter, layout, plot, style);
        paintGridLines(painter, layout, plot, style);
        paintDots(painter, layout, plot, style, true);
    }
    paintMarkerLines(painter, layout, style);
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill the area under a dashed curve with the painter's brush.
    m_canvas.paint(painter, layout, style);
    for (const Plot& plot : layout.plots) {
        painter.setPen(QPen(style.theme.line, 0.6 * style.lineWidth()));
        painter.drawLine(plot.area.topLeft(), plot.area.bottomLeft());

        paintValueAxis(painter, layout, plot, style);
        paintDots(painter, layout, plot, style, false);
        if (plot.span && plot.span->hasChord)
            paintChord(painter, layout, plot, plot.span->reading, style);
    }
    paintTimeAxis(painter, layout, style);
    paintLegend(painter, layout, style);
    paintNotes(painter, layout, style);
    paintLabels(painter, layout, style);
}

} // namespace carom
