#include "ui/render/chart/ChartLayout.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/PlotBuilder.h"

namespace carom {

namespace {

Range extentOf(const Plot& plot)
{
    Range extent = {0, 0};
    const auto cover = [&extent](const std::vector<Vec2>& points) {
        for (const Vec2 point : points)
            extent = {std::min(extent.low, point.y), std::max(extent.high, point.y)};
    };
    for (const ChartCurve& curve : plot.curves) {
        if (curve.setsScale)
            cover(curve.points);
    }
    for (const PlotDots& dots : plot.dots)
        cover(dots.points);
    // A value this small a share of the highest is under a pixel, so the axis need not go below zero for it.
    constexpr double invisible = 1e-3;
    return {-extent.low < invisible * extent.high ? 0 : extent.low, extent.high};
}

/// Qt Charts leaves out a curve whose pixels lie too far outside its plot, even the part that is inside.
void limitOvershoot(Plot& plot)
{
    constexpr double maxHeights = 1000;
    for (ChartCurve& curve : plot.curves) {
        for (Vec2& point : curve.points)
            point.y = std::clamp(point.y, plot.scale.valueAt(-maxHeights), plot.scale.valueAt(maxHeights));
    }
}

/// With as many ticks as their labels leave room for. A short stretch of a long run has labels of many digits.
AxisScale horizontalScale(Range range, double width, const DrawStyle& style)
{
    constexpr double maxSteps = 12;
    const AxisScale fine = AxisScale::within(range, static_cast<int>(std::min(maxSteps, width / (4.4 * style.em()))));
    double labelWidth = 0;
    for (const double tick : fine.ticks())
        labelWidth = std::max(labelWidth, style.widthOf(formatPlain(tick)));
    const double stepWidth = std::max(4.4 * style.em(), labelWidth + 2.2 * style.em());
    return AxisScale::within(range, static_cast<int>(std::min(maxSteps, width / stepWidth)));
}

/// A count gets less of the height than the others, but not before every plot has its least height.
std::vector<double> plotHeights(const std::vector<Plot>& plots, double total)
{
    constexpr double otherPerCount = 1.9;
    const double all = static_cast<double>(plots.size());
    const double counts = static_cast<double>(std::ranges::count(plots, Dimension::Count, &Plot::dimension));
    const double byWeight = total / (counts + otherPerCount * (all - counts));
    // Where there is no room for that anyway, the count gives way by as much as the plots fall short.
    const double shortfall = std::max(0.0, ChartLayout::minPlotHeight - total / all);
    const double ofCount = std::max(byWeight, std::min(ChartLayout::minPlotHeight, total / all) - shortfall / 3);
    std::vector<double> heights;
    heights.reserve(plots.size());
    for (const Plot& plot : plots)
        heights.push_back(plot.dimension == Dimension::Count ? ofCount : (total - counts * ofCount) / (all - counts));
    return heights;
}

} // namespace

double ChartLayout::placeLegend(const DrawStyle& style, double left)
{
    const double em = style.em();
    const double rowHeight = 1.45 * em;
    const int maxRows = std::max(2, static_cast<int>(0.3 * bounds.height() / rowHeight));
    const double room = bounds.right() - left - (legendLine + 3) * em;
    double x = left;
    int row = 0;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        LegendEntry& entry = legend[index];
        entry.label = style.elided(entry.label, std::min(room, 26 * em));
        const double width = entry.pen.style() == Qt::NoPen
                                 ? DrawStyle{style.theme, style.boldFont()}.widthOf(entry.label)
                                 : (legendLine + 0.4) * em + style.widthOf(entry.label);
        if (x + width > bounds.right() - 1.5 * em && index > 0) {
            if (row + 1 == maxRows) {
                entry = {.label = QStringLiteral("…"),
                         .pen = QPen(Qt::NoPen),
                         .place = {x - 0.6 * em, legend[index - 1].place.y()}};
                legend.resize(index + 1);
                break;
            }
            x = hasSideTitles ? left : bounds.left(); // Only the first row has to clear the axis title.
            ++row;
        }
        entry.place = {x, bounds.top() + (row + 0.5) * rowHeight};
        x += width + 1.1 * em;
    }
    return (row + 1) * rowHeight;
}

double ChartLayout::placeNotes(const DrawStyle& style, double top)
{
    if (notes.empty())
        return 0;
    const double em = style.em();
    const double rowHeight = 1.45 * em;
    const double left = bounds.left() + 0.6 * em;
    const double right = bounds.right() - 0.6 * em;
    const DrawStyle bold = {style.theme, style.boldFont()};
    QPointF next(left, top + 0.35 * em + rowHeight / 2);
    for (ChartNote& note : notes) {
        const DrawStyle& own = note.isBold ? bold : style;
        note.text = own.elided(note.text, right - left);
        if (next.x() + own.widthOf(note.text) > right && next.x() > left)
            next = {left, next.y() + rowHeight};
        note.place = next;
        next.rx() += own.widthOf(note.text) + 1.4 * em;
    }
    noteBand =
        QRectF(QPointF(bounds.left(), top + 0.2 * em), QPointF(bounds.right(), next.y() + rowHeight / 2 + 0.15 * em));
    return noteBand.bottom() + 0.2 * em - top;
}

ChartLayout ChartLayout::of(const ChartContent& content, Range time, const QRectF& bounds, const DrawStyle& style,
                            const ChartLayout* previous)
{
    constexpr int resultSteps = 10;
    const Range axis = content.results ? AxisScale::covering(content.results->variableRange, resultSteps).range : time;
    PlotBuilder builder(content, style, axis, bounds.width());
    ChartLayout layout;
    layout.bounds = bounds;
    layout.time = horizontalScale(axis, bounds.width(), style);
    layout.timeTitle = content.results ? content.results->variableTitle : tr("Time (s)");
    layout.plots = builder.takePlots();
    layout.legend = builder.takeLegend();
    layout.notes = builder.takeNotes();
    layout.markers = content.markers;
    layout.fitWindow = content.fitWindow;
    layout.namesCurves = !content.earlier;

    layout.placePlotsDown(style, content.results.has_value());
    layout.scalePlots(content, style, previous && previous->timeTitle == layout.timeTitle ? previous : nullptr);
    layout.placePlotsAcross(style);
    return layout;
}

ChartLayout ChartLayout::ofPlot(Plot plot, std::vector<LegendEntry> legend, std::vector<ChartNote> notes, Range axis,
                                const QString& axisTitle, const QRectF& bounds, const DrawStyle& style)
{
    ChartLayout layout;
    layout.bounds = bounds;
    layout.time = horizontalScale(axis, bounds.width(), style);
    layout.timeTitle = axisTitle;
    layout.plots = {std::move(plot)};
    layout.legend = std::move(legend);
    layout.notes = std::move(notes);
    layout.placePlotsDown(style, true);
    layout.scalePlots({}, style, nullptr);
    layout.placePlotsAcross(style);
    return layout;
}

void ChartLayout::placePlotsDown(const DrawStyle& style, bool needsTitleRow)
{
    const double em = style.em();
    const QRectF whole = bounds;
    const double count = static_cast<double>(plots.size());
    const double gap = 1.5 * em; // Without side titles, a plot's title stands in the gap above it.
    // An upright title may overhang its plot a little, but must not lose its unit.
    const double noteHeight = placeNotes(style, 0);
    const std::vector<double> roomyHeights = plotHeights(plots, whole.height() - noteHeight - 5.2 * em - gap * count);
    hasSideTitles = true;
    for (std::size_t index = 0; index < plots.size(); ++index)
        hasSideTitles &=
            roomyHeights[index] >= std::max({minPlotHeight, 6 * em, style.widthOf(plots[index].title) - em});

    // Without side titles the first plot's title shares the legend's row, so the notes stand above both.
    placeNotes(style, whole.top());
    bounds.setTop(whole.top() + noteHeight);
    const double titleWidth =
        hasSideTitles ? 0 : DrawStyle{style.theme, style.boldFont()}.widthOf(plots.front().title) + em;
    const double legendHeight = placeLegend(style, whole.left() + (hasSideTitles ? 4.6 * em : titleWidth));
    double top = bounds.top() + legendHeight + 0.55 * em;
    // The title of a varied value is too long to share the row of the ticks.
    const double footer = (hasSideTitles || needsTitleRow ? 3.1 : 1.6) * em;
    hasTitleRow = footer > 2 * em;
    const double gaps = gap * (count - 1);
    neededHeight = top - whole.top() + gaps + count * minPlotHeight + (needsTitleRow ? footer : 1.6 * em);
    const std::vector<double> heights = plotHeights(plots, std::max(em, whole.bottom() - footer - top - gaps));
    for (std::size_t index = 0; index < plots.size(); ++index) {
        plots[index].area = {0, top, 1, heights[index]};
        top += heights[index] + gap;
    }
}

void ChartLayout::scalePlots(const ChartContent& content, const DrawStyle& style, const ChartLayout* previous)
{
    for (std::size_t index = 0; index < plots.size(); ++index) {
        Plot& plot = plots[index];
        Range extent = extentOf(plot);
        if (const auto room = content.headroom.find(plot.dimension); room != content.headroom.end())
            extent = {std::min(extent.low, room->second.low), std::max(extent.high, room->second.high)};
        const int steps = std::clamp(static_cast<int>(plot.area.height() / (1.45 * style.em())), 1, 7);
        const double finest = plot.dimension == Dimension::Count ? 1 : 0;
        const bool continues = previous && index < previous->plots.size() && previous->plots[index].keys == plot.keys;
        plot.scale = continues ? previous->plots[index].scale.updatedFor(extent, steps, finest)
                               : AxisScale::around(extent, steps, finest);
        limitOvershoot(plot);
        // A ball at rest has its curve at zero, where the plot's edge would cut it in half.
        if (!plot.keys.isEmpty() && plot.keys.front().isOfBall() && !content.results) {
            const double overhang =
                style.lineWidth() / plot.area.height() * (plot.scale.range.high - plot.scale.range.low);
            plot.scale.range = {plot.scale.range.low == 0 ? -overhang : plot.scale.range.low,
                                plot.scale.range.high == 0 ? overhang : plot.scale.range.high};
        }
    }
}

void ChartLayout::placePlotsAcross(const DrawStyle& style)
{
    const double em = style.em();
    double tickWidth = 2.3 * em;
    double labelWidth = 0;
    for (const Plot& plot : plots) {
        for (const double tick : plot.scale.ticks())
            tickWidth = std::max(tickWidth, style.widthOf(formatPlain(tick)));
        for (const ChartCurve& curve : plot.curves)
            labelWidth = std::max(labelWidth, std::min(style.widthOf(curve.label), labelShare * bounds.width()));
    }
    const double left = bounds.left() + tickWidth + (hasSideTitles ? 2.3 : 0.5) * em;
    const bool hasLabelColumn = hasSideTitles || labelWidth < 0.12 * bounds.width();
    const double right =
        std::max(left + em, bounds.right() - std::max(1.3 * em, hasLabelColumn ? labelWidth + 0.6 * em : 0));
    for (Plot& plot : plots)
        plot.area = {left, plot.area.top(), right - left, plot.area.height()};
}

Seconds ChartLayout::timeAt(double x) const
{
    return time.valueAt(std::clamp((x - area().left()) / area().width(), 0.0, 1.0));
}

QPointF ChartLayout::pointOf(const Plot& plot, Vec2 point) const
{
    return {xOf(point.x), plot.area.bottom() - plot.scale.share(point.y) * plot.area.height()};
}

} // namespace carom
