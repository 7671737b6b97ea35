#include "ui/render/chart/ChartLayout.h"

#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <map>

namespace carom {
namespace {

/// Each bucket of time gives its lowest and highest point: about 600 points a curve, which Qt Charts draws quickly.
constexpr double maxBuckets = 300;

/// In pen widths. The first is solid, and there is one for every quantity that can share a legend.
const std::vector<QList<qreal>>& dashPatterns()
{
    static const std::vector<QList<qreal>> patterns = {{},
                                                       {4, 1.6},
                                                       {1.2, 1.2},
                                                       {6, 1.5, 1.2, 1.5},
                                                       {9, 2},
                                                       {4, 1.2, 1.2, 1.2, 1.2, 1.2},
                                                       {2.4, 3.6},
                                                       {1.2, 3},
                                                       {6, 4},
                                                       {2.4, 1.2},
                                                       {1.2, 1.2, 1.2, 4},
                                                       {6, 1.2, 3, 1.2},
                                                       {2.4, 1.2, 2.4, 4}};
    return patterns;
}

QPen curvePen(const DrawStyle& style, const QColor& colour, std::size_t dash)
{
    QPen pen(colour, 1.15 * style.lineWidth(), Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin);
    if (const QList<qreal>& pattern = dashPatterns()[dash % dashPatterns().size()]; !pattern.isEmpty()) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern(pattern);
    }
    return pen;
}

/// A pen of this colour with the first dash pattern, from `dash` on, that no entry of the legend has yet.
QPen unusedPen(const DrawStyle& style, const QColor& colour, std::size_t dash, const std::vector<LegendEntry>& legend)
{
    const std::size_t last = dash + dashPatterns().size();
    while (dash < last && std::ranges::count(legend, curvePen(style, colour, dash), &LegendEntry::pen) > 0)
        ++dash;
    return curvePen(style, colour, dash);
}

/// The theme's colours come first. Later runs step round the hues by the golden angle, which never returns to a hue.
QColor colourOfRun(std::size_t run, const Theme& theme)
{
    if (run < theme.series.size())
        return theme.series[run];
    constexpr double goldenTurn = 0.381966;
    constexpr double firstHue = 0.23; // Olive, which lies in the widest gap between the theme's hues.
    constexpr double minContrast = 3; // WCAG's limit for lines.
    const double hue = std::fmod(firstHue + goldenTurn * static_cast<double>(run - theme.series.size()), 1.0);
    QColor colour = QColor::fromHslF(static_cast<float>(hue), 0.9F, run % 2 == 0 ? 0.3F : 0.55F).toRgb();
    while (contrast(colour, theme.paper) < minContrast)
        colour = blend(colour, theme.text, 0.1);
    return colour;
}

/// A quantity keeps its colour whatever else is shown.
QColor colourOfQuantity(Quantity quantity, const Theme& theme)
{
    return quantity->colourIndex ? theme.seriesColour(*quantity->colourIndex) : theme.text;
}

Range extentOf(const Plot& plot)
{
    Range extent = {0, 0};
    for (const ChartCurve& curve : plot.curves) {
        for (const Vec2 point : curve.points)
            extent = {std::min(extent.low, point.y), std::max(extent.high, point.y)};
    }
    // A value this small a share of the highest is under a thousandth of a pixel, so the axis need not go below zero.
    constexpr double invisible = 1e-6;
    return {-extent.low < invisible * extent.high ? 0 : extent.low, extent.high};
}

} // namespace

QPen runPen(const DrawStyle& style, std::size_t run, bool isDashed)
{
    return curvePen(style, colourOfRun(run, style.theme), isDashed ? run : 0);
}

void ChartLayout::addCurves(const ChartContent& content, const DrawStyle& style)
{
    const bool namesRuns = !content.runs.front().label.isEmpty();
    const std::map<Dimension, QString> titles = {{Dimension::Energy, tr("Energy (J)")},
                                                 {Dimension::Momentum, tr("Momentum (kg·m/s)")},
                                                 {Dimension::Count, tr("Collisions")}};
    std::vector<LegendEntry> quantityEntries;
    bool dashesTellRuns = true;
    for (const auto& entry : titles) {
        const Dimension dimension = entry.first;
        QList<Quantity> shown = content.quantities;
        shown.removeIf([dimension](Quantity quantity) { return dimensionOf(quantity) != dimension; });
        if (shown.isEmpty() && !(dimension == Dimension::Energy && content.quantities.isEmpty()))
            continue;
        const bool isSingle = shown.size() == 1;
        dashesTellRuns &= isSingle || !plots.empty();
        Plot plot = {entry.second, dimension, {}, {}, {}};
        if (isSingle && (namesRuns || dimension == Dimension::Count))
            plot.title = axisTitleOf(shown.front());

        for (std::size_t place = 0; place < static_cast<std::size_t>(shown.size()); ++place) {
            const Quantity quantity = shown[static_cast<qsizetype>(place)];
            const QColor ownColour = namesRuns ? style.theme.text : colourOfQuantity(quantity, style.theme);
            const QPen ownPen = unusedPen(style, ownColour, place, quantityEntries);
            if (!isSingle || !(namesRuns || dimension == Dimension::Count))
                quantityEntries.push_back({labelOf(quantity), ownPen});
            for (std::size_t index = 0; index < content.runs.size(); ++index) {
                const ChartRun& run = content.runs[index];
                QStringList label = {run.label, isSingle ? QString() : labelOf(quantity)};
                label.removeAll(QString());
                const double filled = std::clamp(time.share(run.end()), 0.02, 1.0);
                const double buckets = std::min(maxBuckets, bounds.width() / style.lineWidth()) * filled;
                ChartCurve curve = {label.join(QStringLiteral(" · ")), ownPen,
                                    run.curve(quantity, time.range, static_cast<std::size_t>(buckets) + 1)};
                if (namesRuns && isSingle)
                    curve.pen = runPen(style, index);
                else if (namesRuns)
                    curve.pen.setColor(colourOfRun(index, style.theme));
                for (Vec2& point : curve.points)
                    point.y = content.readout.value(quantity, point.y);
                plot.curves.push_back(std::move(curve));
            }
        }
        plots.push_back(std::move(plot));
    }
    for (std::size_t index = 0; namesRuns && index < content.runs.size(); ++index)
        legend.push_back({content.runs[index].label, runPen(style, index, dashesTellRuns)});
    legend.insert(legend.end(), quantityEntries.begin(), quantityEntries.end());
}

void ChartLayout::addPrediction(const ChartContent& content, const DrawStyle& style)
{
    ChartCurve sketch = {{}, style.pen(style.theme.line, 1.6, Qt::DotLine), content.prediction};
    std::erase_if(sketch.points, [this](Vec2 point) { return !time.range.contains(point.x); });
    if (sketch.points.empty())
        return;
    legend.push_back({tr("Prediction"), sketch.pen});
    plots.front().curves.insert(plots.front().curves.begin(), std::move(sketch));
}

/// Gives every legend entry its place, and returns the legend's height.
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
        const double width = (legendLine + 0.4) * em + style.widthOf(entry.label);
        if (x + width > bounds.right() - 1.5 * em && index > 0) {
            if (row + 1 == maxRows) {
                entry = {
                    QStringLiteral("…"), QPen(Qt::NoPen), {x - (legendLine + 1) * em, legend[index - 1].place.y()}};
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

ChartLayout ChartLayout::of(const ChartContent& content, Range time, const QRectF& bounds, const DrawStyle& style,
                            const ChartLayout* previous)
{
    const double em = style.em();
    ChartLayout layout;
    layout.bounds = bounds;
    layout.time = AxisScale::within(time, static_cast<int>(std::min(12.0, bounds.width() / (4.4 * em))));
    layout.markers = content.markers;
    layout.addCurves(content, style);
    layout.addPrediction(content, style);
    std::vector<Plot>& plots = layout.plots;
    const auto weightOf = [](const Plot& plot) { return plot.dimension == Dimension::Count ? 1.0 : 1.9; };
    double weights = 0;
    for (const Plot& plot : plots)
        weights += weightOf(plot);
    // An upright title may overhang its plot a little, but must not lose its unit.
    const double roomyHeight = bounds.height() - (5 + 1.5 * static_cast<double>(plots.size())) * em;
    layout.hasSideTitles = std::ranges::all_of(plots, [&](const Plot& plot) {
        return roomyHeight * weightOf(plot) / weights >= std::max(6 * em, style.widthOf(plot.title) - em);
    });

    const double titleWidth = layout.hasSideTitles ? 0 : style.widthOf(plots.front().title) + 1.4 * em;
    const double legendHeight =
        layout.placeLegend(style, bounds.left() + (layout.hasSideTitles ? 4.6 * em : titleWidth));
    const double gap = 1.5 * em; // Without side titles, a plot's title stands in the gap above it.

    double top = bounds.top() + legendHeight + 0.55 * em;
    const double bottom = bounds.bottom() - (layout.hasSideTitles ? 3.1 : 1.6) * em;
    const double height = std::max(em, bottom - top - gap * static_cast<double>(plots.size() - 1));

    double tickWidth = 2.3 * em;
    for (std::size_t index = 0; index < plots.size(); ++index) {
        Plot& plot = plots[index];
        plot.area = {0, top, 1, height * weightOf(plot) / weights};
        top = plot.area.bottom() + gap;
        Range extent = extentOf(plot);
        if (plot.dimension == Dimension::Energy)
            extent.high = std::max(extent.high, content.headroom);
        const int steps = std::clamp(static_cast<int>(plot.area.height() / (1.45 * em)), 1, 7);
        const double finest = plot.dimension == Dimension::Count ? 1 : 0;
        const bool continues =
            previous && index < previous->plots.size() && previous->plots[index].dimension == plot.dimension;
        plot.scale = continues ? previous->plots[index].scale.updatedFor(extent, steps, finest)
                               : AxisScale::covering({extent.low * 1.02, extent.high * 1.02}, steps, finest);
        for (const double tick : plot.scale.ticks())
            tickWidth = std::max(tickWidth, style.widthOf(formatPlain(tick)));
    }

    const double left = bounds.left() + tickWidth + (layout.hasSideTitles ? 2.3 : 0.5) * em;
    double labelWidth = 0;
    for (const Plot& plot : plots) {
        for (const ChartCurve& curve : plot.curves)
            labelWidth = std::max(labelWidth, std::min(style.widthOf(curve.label), labelShare * bounds.width()));
    }
    const bool hasLabelColumn = layout.hasSideTitles || labelWidth < 0.12 * bounds.width();
    const double right =
        std::max(left + em, bounds.right() - std::max(1.3 * em, hasLabelColumn ? labelWidth + 0.6 * em : 0));
    for (Plot& plot : plots)
        plot.area = {left, plot.area.top(), right - left, plot.area.height()};
    return layout;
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
