#include "ui/chart/ChartPainter.h"

#include "physics/model/Numbers.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

/// The places that labels have taken, so that no two overlap.
class LabelRoom {
public:
    /// The first free one of the wanted place moved down by these multiples of its height.
    std::optional<QRectF> take(const QRectF& wanted, const QRectF& bounds, std::initializer_list<double> shifts = {0})
    {
        for (const double shift : shifts) {
            const QRectF place = keptInside(wanted.translated(0, shift * wanted.height()), bounds);
            const QRectF padded = place.adjusted(-0.3 * place.height(), 1, 0.3 * place.height(), -1);
            if (std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(padded); })) {
                m_taken.push_back(place);
                return place;
            }
        }
        return std::nullopt;
    }

    bool isTaken(QPointF point) const
    {
        return std::ranges::any_of(m_taken, [point](const QRectF& place) { return place.contains(point); });
    }

private:
    std::vector<QRectF> m_taken;
};

void paintValueAxis(QPainter& painter, const ChartLayout& layout, const Plot& plot, const Ink& ink, LabelRoom& room)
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
    } else {
        const QPointF corner = area.topLeft() + QPointF(0.5 * em, 0);
        ink.drawTag(painter, plot.title, corner, Qt::AlignLeft, Qt::transparent);
        ink.drawText(painter, plot.title, corner, Qt::AlignLeft, ink.theme.text, true);
        room.take(ink.placeText(plot.title, corner, Qt::AlignLeft), layout.bounds);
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

void paintMarkers(QPainter& painter, const ChartLayout& layout, const Ink& ink, LabelRoom& room)
{
    const QRectF area = layout.area();
    QRectF band = layout.plots.front().area;
    band.setHeight(std::min(band.height(), 2.9 * ink.em()));
    std::vector<std::pair<QString, QRectF>> tags;
    double lastX = std::numeric_limits<double>::infinity();
    // The newest first, so that it is the old ones that go unlabelled in a crowd.
    for (auto marker = layout.markers.rbegin(); marker != layout.markers.rend(); ++marker) {
        const double x = layout.xOf(marker->time);
        if (!layout.time.range.contains(marker->time) || (x != lastX && lastX - x < ink.lineWidth()))
            continue;
        lastX = x;
        painter.setPen(ink.pen(ink.theme.line, 0.6, Qt::DashLine));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        // Measuring text is slow, and in a crowd most markers lie under the labels of others.
        if (room.isTaken({x, band.top() + 0.25 * band.height()})
            && room.isTaken({x, band.top() + 0.75 * band.height()}))
            continue;
        const QString text = ink.elided(marker->text, area.width() / 2);
        const bool fitsRight = x + ink.widthOf(text) + 0.5 * ink.em() < area.right();
        const QRectF wanted = ink.placeText(text, {x + (fitsRight ? 0.35 : -0.35) * ink.em(), area.top()},
                                            Qt::AlignTop | (fitsRight ? Qt::AlignLeft : Qt::AlignRight));
        if (const std::optional<QRectF> place = room.take(wanted, band, {0, 1.1}))
            tags.emplace_back(text, *place);
    }
    for (const auto& [text, place] : tags)
        ink.drawTag(painter, text, place.center(), Qt::AlignCenter, ink.theme.quietText);
}

/// Beyond the end of each curve, in the order of the curves. Without room there, a label stands just above its own
/// curve or not at all, because one that was pushed aside could be taken for another's.
void paintCurveLabels(QPainter& painter, const ChartLayout& layout, const Plot& plot, const Ink& ink, LabelRoom& room)
{
    const double gap = 0.5 * ink.em();
    const double lineHeight = 1.25 * ink.em();
    std::vector<const ChartCurve*> curves;
    for (const ChartCurve& curve : plot.curves) {
        if (!curve.label.isEmpty() && curve.points.size() > 1)
            curves.push_back(&curve);
    }
    if (plot.area.height() < lineHeight * static_cast<double>(curves.size()))
        return;
    std::ranges::stable_sort(curves, std::greater(), [](const ChartCurve* curve) { return curve->points.back().y; });

    const auto textOf = [&](const ChartCurve* curve) {
        return ink.elided(curve->label, ChartLayout::labelShare * layout.bounds.width());
    };
    const bool haveRoomBeyond = std::ranges::all_of(curves, [&](const ChartCurve* curve) {
        return layout.xOf(curve->points.back().x) + gap + ink.widthOf(textOf(curve)) <= layout.bounds.right();
    });

    double free = plot.area.top();
    double toCome = static_cast<double>(curves.size());
    for (const ChartCurve* curve : curves) {
        const QString text = textOf(curve);
        const QPointF end = layout.pointOf(plot, curve->points.back());
        const double y = std::min(std::max(end.y(), free), plot.area.bottom() - gap - --toCome * lineHeight);
        free = y + lineHeight;
        const QRectF place =
            haveRoomBeyond ? ink.placeText(text, {end.x() + gap, y}, Qt::AlignLeft)
                           : ink.placeText(text, end - QPointF(gap, ink.lineWidth()), Qt::AlignRight | Qt::AlignBottom);
        if (place.top() >= plot.area.top() - lineHeight / 2 && place.left() > plot.area.left()
            && room.take(place, layout.bounds))
            ink.drawTag(painter, text, place.center(), Qt::AlignCenter, ink.theme.textShade(curve->pen.color()));
    }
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
    // The markers go first, so that their labels hide no curve.
    LabelRoom room;
    paintMarkers(painter, layout, ink, room);
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill its dashed curves with it.
    m_canvas.paint(painter, layout, ink);
    for (const Plot& plot : layout.plots) {
        const double zero = layout.pointOf(plot, {}).y();
        painter.setPen(QPen(ink.theme.line, 0.6 * ink.lineWidth()));
        painter.drawLine(plot.area.topLeft(), plot.area.bottomLeft());
        painter.drawLine(QPointF(plot.area.left(), zero), QPointF(plot.area.right(), zero));
        paintValueAxis(painter, layout, plot, ink, room);
    }
    paintTimeAxis(painter, layout, ink);
    paintLegend(painter, layout, ink);
    for (const Plot& plot : layout.plots)
        paintCurveLabels(painter, layout, plot, ink, room);
}

} // namespace carom
