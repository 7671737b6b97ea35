#include "ui/render/chart/ChartLabels.h"

#include <algorithm>

namespace carom {
namespace {

/// Where the curves run: for each narrow column of the chart, the range of y that each curve takes in it.
class CurveMap {
public:
    CurveMap(const ChartLayout& layout, const DrawStyle& style)
        : m_left(layout.area().left())
        , m_columnWidth(style.em() / 4)
        , m_columns(static_cast<std::size_t>(layout.area().width() / m_columnWidth) + 1)
    {
        for (const Plot& plot : layout.plots) {
            for (const ChartCurve& curve : plot.curves) {
                for (std::size_t index = 1; index < curve.points.size(); ++index) {
                    addSegment(layout.pointOf(plot, curve.points[index - 1]), layout.pointOf(plot, curve.points[index]),
                               curve.pen.widthF() / 2);
                }
            }
        }
    }

    bool crosses(const QRectF& place) const
    {
        if (place.left() > xOf(m_columns.size()))
            return false;
        const auto overlaps = [&place](Range range) { return range.low < place.bottom() && range.high > place.top(); };
        for (std::size_t column = columnOf(place.left()); column <= columnOf(place.right()); ++column) {
            if (std::ranges::any_of(m_columns[column], overlaps))
                return true;
        }
        return false;
    }

private:
    double xOf(std::size_t column) const { return m_left + static_cast<double>(column) * m_columnWidth; }

    std::size_t columnOf(double x) const
    {
        return static_cast<std::size_t>(
            std::clamp((x - m_left) / m_columnWidth, 0.0, static_cast<double>(m_columns.size() - 1)));
    }

    /// `from` is not to the right of `to`, because curves are in order of time.
    void addSegment(QPointF from, QPointF to, double halfWidth)
    {
        const QPointF step = to - from;
        for (std::size_t column = columnOf(from.x()); column <= columnOf(to.x()); ++column) {
            const auto yAt = [&](double x, double ifVertical) {
                return step.x() > 0 ? from.y() + step.y() * std::clamp((x - from.x()) / step.x(), 0.0, 1.0)
                                    : ifVertical;
            };
            const double entry = yAt(xOf(column), from.y());
            const double exit = yAt(xOf(column + 1), to.y());
            const Range range = {std::min(entry, exit) - halfWidth, std::max(entry, exit) + halfWidth};
            std::vector<Range>& ranges = m_columns[column];
            if (!ranges.empty() && ranges.back().low <= range.high && range.low <= ranges.back().high)
                ranges.back() = {std::min(ranges.back().low, range.low), std::max(ranges.back().high, range.high)};
            else
                ranges.push_back(range);
        }
    }

    double m_left;
    double m_columnWidth;
    std::vector<std::vector<Range>> m_columns;
};

class LabelPlacer {
public:
    LabelPlacer(const ChartLayout& layout, const DrawStyle& style)
        : m_layout(layout)
        , m_style(style)
        , m_curves(layout, style)
    {
    }

    std::vector<ChartLabel> place()
    {
        addTitles();
        addMarkers();
        for (const Plot& plot : m_layout.plots)
            addCurveNames(plot);
        return m_labels;
    }

private:
    /// A label is drawn on a patch of paper that is a little wider than its text.
    bool coversCurve(const QRectF& place) const
    {
        return m_curves.crosses(place.adjusted(-0.2 * m_style.em(), 0, 0.2 * m_style.em(), 0));
    }

    bool coversLabel(const QRectF& place) const
    {
        const QRectF padded = place.adjusted(-0.3 * place.height(), 1, 0.3 * place.height(), -1);
        return std::ranges::any_of(m_labels, [&](const ChartLabel& other) { return other.place.intersects(padded); });
    }

    void addTitles()
    {
        if (m_layout.hasSideTitles)
            return;
        const DrawStyle bold = {m_style.theme, m_style.boldFont()};
        for (const Plot& plot : std::span(m_layout.plots).subspan(1)) {
            const QPointF anchor = plot.area.topLeft() + QPointF(0.5, -0.125) * m_style.em();
            m_labels.push_back({plot.title, bold.placeText(plot.title, anchor, Qt::AlignLeft | Qt::AlignBottom),
                                m_style.theme.text, true});
        }
    }

    /// Newest first, so that where markers crowd it is the older ones that have no text.
    void addMarkers()
    {
        double crowdedFrom = std::numeric_limits<double>::infinity();
        for (const Marker& marker : visibleMarkers(m_layout, m_style)) {
            // Measuring text is slow, and a marker close beside one that found no place would find none either.
            if (const double x = m_layout.xOf(marker.time); x < crowdedFrom && !addMarker(marker, x))
                crowdedFrom = x - 2 * m_style.em();
        }
    }

    /// Beside the marker's line, in the highest row that no curve crosses, or in the next such row if that is taken.
    bool addMarker(const Marker& marker, double x)
    {
        constexpr int maxStackedLabels = 2;
        const double gap = 0.35 * m_style.em();
        const QString text = m_style.elided(marker.text, m_layout.area().width() / 2);
        const QSizeF size = m_style.placeText(text, {}, Qt::AlignCenter).size();
        int takenRows = 0;
        for (const Plot& plot : m_layout.plots) {
            for (double top = plot.area.top(); top + size.height() <= plot.area.bottom();) {
                QRectF place({x + gap, top}, size);
                if (place.right() > plot.area.right() || coversCurve(place))
                    place.moveRight(x - gap);
                if (place.left() < plot.area.left() || coversCurve(place)) {
                    top += size.height() / 4;
                } else if (!coversLabel(place)) {
                    m_labels.push_back({text, place, m_style.theme.quietText});
                    return true;
                } else if (++takenRows == maxStackedLabels) {
                    return false;
                } else {
                    top += 1.1 * size.height();
                }
            }
        }
        return false;
    }

    /// Beyond the end of each curve, in the curves' vertical order. Without room there, a name stands just above or
    /// below the end of its own curve or not at all, because one that was pushed aside could be taken for another's.
    void addCurveNames(const Plot& plot)
    {
        const double gap = 0.5 * m_style.em();
        const double lineHeight = 1.25 * m_style.em();
        std::vector<const ChartCurve*> curves;
        for (const ChartCurve& curve : plot.curves) {
            if (m_layout.namesCurves && !curve.label.isEmpty() && !curve.points.empty()
                && curve.points.back().x > curve.points.front().x)
                curves.push_back(&curve);
        }
        if (plot.area.height() < lineHeight * static_cast<double>(curves.size()))
            return;
        std::ranges::stable_sort(curves, std::greater(),
                                 [](const ChartCurve* curve) { return curve->points.back().y; });

        const auto textOf = [&](const ChartCurve* curve) {
            return m_style.elided(curve->label, ChartLayout::labelShare * m_layout.bounds.width());
        };
        const bool haveRoomBeyond = std::ranges::all_of(curves, [&](const ChartCurve* curve) {
            return m_layout.xOf(curve->points.back().x) + gap + m_style.widthOf(textOf(curve))
                   <= m_layout.bounds.right();
        });
        const auto isFree = [&](const QRectF& place) {
            return place.top() >= plot.area.top() - lineHeight / 2
                   && place.bottom() <= plot.area.bottom() + lineHeight / 4 && place.left() > plot.area.left()
                   && !coversCurve(place) && !coversLabel(place);
        };

        double minY = plot.area.top();
        double remaining = static_cast<double>(curves.size());
        for (const ChartCurve* curve : curves) {
            const QString text = textOf(curve);
            const QPointF end = m_layout.pointOf(plot, curve->points.back());
            const double y = std::min(std::max(end.y(), minY), plot.area.bottom() - gap - --remaining * lineHeight);
            minY = y + lineHeight;
            std::vector<QRectF> places = {
                m_style.placeText(text, end - QPointF(gap, m_style.lineWidth()), Qt::AlignRight | Qt::AlignBottom),
                m_style.placeText(text, end - QPointF(gap, -m_style.lineWidth()), Qt::AlignRight | Qt::AlignTop)};
            if (haveRoomBeyond)
                places.insert(places.begin(), m_style.placeText(text, {end.x() + gap, y}, Qt::AlignLeft));
            if (const auto place = std::ranges::find_if(places, isFree); place != places.end())
                m_labels.push_back({text, *place, m_style.theme.textShade(curve->pen.color())});
        }
    }

    const ChartLayout& m_layout;
    const DrawStyle& m_style;
    CurveMap m_curves;
    std::vector<ChartLabel> m_labels;
};

} // namespace

std::vector<Marker> visibleMarkers(const ChartLayout& layout, const DrawStyle& style)
{
    std::vector<Marker> visible;
    double lastX = std::numeric_limits<double>::infinity();
    for (auto marker = layout.markers.rbegin(); marker != layout.markers.rend(); ++marker) {
        const double x = layout.xOf(marker->time);
        if (layout.time.range.contains(marker->time) && (x == lastX || lastX - x >= style.lineWidth())) {
            lastX = x;
            visible.push_back(*marker);
        }
    }
    return visible;
}

std::vector<ChartLabel> placeChartLabels(const ChartLayout& layout, const DrawStyle& style)
{
    return LabelPlacer(layout, style).place();
}

} // namespace carom
