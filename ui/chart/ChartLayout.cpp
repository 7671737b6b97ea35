#include "ui/chart/ChartLayout.h"

#include "physics/model/Numbers.h"

#include <algorithm>

namespace carom {
namespace {

/// Each gives a lowest and a highest point: about 600 points a curve, which Qt Charts draws quickly.
constexpr double mostBuckets = 300;

QPen curvePen(const Ink& ink, const QColor& colour, std::size_t dash)
{
    static const std::array<QList<qreal>, 6> patterns = {
        {{}, {4, 1.6}, {1.2, 1.2}, {6, 1.5, 1.2, 1.5}, {9, 2}, {4, 1.2, 1.2, 1.2, 1.2, 1.2}}};
    QPen pen(colour, 1.15 * ink.lineWidth(), Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin);
    if (const QList<qreal>& pattern = patterns[dash % patterns.size()]; !pattern.isEmpty()) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern(pattern);
    }
    return pen;
}

/// A quantity keeps its colour whatever else is shown.
QColor colourOfQuantity(Quantity quantity, const Theme& theme)
{
    constexpr int black = -1;
    constexpr std::array<int, quantityCount> places = {0, 2, 1, 4, black, 3, 5, 1, 4, 5, 1, 2, 3};
    const int place = places[static_cast<std::size_t>(quantity)];
    return place == black ? theme.text : theme.seriesColour(static_cast<std::size_t>(place));
}

Range extentOf(const Plot& plot)
{
    Range extent = {0, 0};
    for (const ChartCurve& curve : plot.curves) {
        for (const Vec2 point : curve.points)
            extent = {std::min(extent.low, point.y), std::max(extent.high, point.y)};
    }
    // Rounding, a thousandth of a pixel below the axis, is no reason to open a negative part.
    constexpr double invisible = 1e-6;
    return {-extent.low < invisible * extent.high ? 0 : extent.low, extent.high};
}

} // namespace

QPen runPen(const Ink& ink, std::size_t run, bool isDashed)
{
    return curvePen(ink, ink.theme.seriesColour(run), isDashed ? run : 0);
}

void ChartLayout::addCurves(const ChartContent& content, const Ink& ink)
{
    const bool namesRuns = !content.runs.front().label.isEmpty();
    const std::array<QString, 3> titles = {tr("Energy (J)"), tr("Momentum (kg·m/s)"), tr("Collisions")};
    std::vector<LegendEntry> quantityEntries;
    bool dashesTellRuns = true;
    for (const Dimension dimension : {Dimension::Energy, Dimension::Momentum, Dimension::Count}) {
        QList<Quantity> shown = content.quantities;
        shown.removeIf([dimension](Quantity quantity) { return dimensionOf(quantity) != dimension; });
        if (shown.isEmpty() && !(dimension == Dimension::Energy && content.quantities.isEmpty()))
            continue;
        const bool isSingle = shown.size() == 1;
        dashesTellRuns &= isSingle || !plots.empty();
        Plot plot = {titles[static_cast<std::size_t>(dimension)], dimension, {}, {}, {}};
        if (isSingle && (namesRuns || dimension == Dimension::Count))
            plot.title = axisTitleOf(shown.front());

        for (std::size_t place = 0; place < static_cast<std::size_t>(shown.size()); ++place) {
            const Quantity quantity = shown[static_cast<qsizetype>(place)];
            const QColor ownColour = namesRuns ? ink.theme.text : colourOfQuantity(quantity, ink.theme);
            if (!isSingle || !(namesRuns || dimension == Dimension::Count))
                quantityEntries.push_back({labelOf(quantity), curvePen(ink, ownColour, place)});
            for (std::size_t index = 0; index < content.runs.size(); ++index) {
                const ChartRun& run = content.runs[index];
                QStringList label = {run.label, isSingle ? QString() : labelOf(quantity)};
                label.removeAll(QString());
                const double filled = std::clamp(time.share(run.end()), 0.02, 1.0);
                const double buckets = std::min(mostBuckets, bounds.width() / ink.lineWidth()) * filled;
                plot.curves.push_back(
                    {label.join(QStringLiteral(" · ")),
                     curvePen(ink, namesRuns ? ink.theme.seriesColour(index) : ownColour, isSingle ? index : place),
                     run.curve(quantity, time.range, static_cast<std::size_t>(buckets) + 1)});
            }
        }
        plots.push_back(std::move(plot));
    }
    for (std::size_t index = 0; namesRuns && index < content.runs.size(); ++index)
        legend.push_back({content.runs[index].label, runPen(ink, index, dashesTellRuns)});
    legend.insert(legend.end(), quantityEntries.begin(), quantityEntries.end());
}

void ChartLayout::addPrediction(const ChartContent& content, const Ink& ink)
{
    ChartCurve sketch = {{}, ink.pen(ink.theme.line, 1.6, Qt::DotLine), content.prediction};
    std::erase_if(sketch.points, [this](Vec2 point) { return !time.range.contains(point.x); });
    if (sketch.points.empty())
        return;
    legend.push_back({tr("Prediction"), sketch.pen});
    plots.front().curves.insert(plots.front().curves.begin(), std::move(sketch));
}

/// Returns the height of its rows.
double ChartLayout::placeLegend(const Ink& ink, double left)
{
    const double em = ink.em();
    const double rowHeight = 1.45 * em;
    const int mostRows = std::max(2, static_cast<int>(0.3 * bounds.height() / rowHeight));
    const double room = bounds.right() - left - (legendLine + 3) * em;
    double x = left;
    int row = 0;
    for (std::size_t index = 0; index < legend.size(); ++index) {
        LegendEntry& entry = legend[index];
        entry.label = ink.elided(entry.label, std::min(room, 26 * em));
        const double width = (legendLine + 0.4) * em + ink.widthOf(entry.label);
        if (x + width > bounds.right() - 1.5 * em && index > 0) {
            if (row + 1 == mostRows) {
                entry = {
                    QStringLiteral("…"), QPen(Qt::NoPen), {x - (legendLine + 1) * em, legend[index - 1].place.y()}};
                legend.resize(index + 1);
                break;
            }
            x = isRoomy ? left : bounds.left(); // Only the first row has to clear the axis title.
            ++row;
        }
        entry.place = {x, bounds.top() + (row + 0.5) * rowHeight};
        x += width + 1.1 * em;
    }
    return (row + 1) * rowHeight;
}

ChartLayout ChartLayout::of(const ChartContent& content, Range time, const QRectF& bounds, const Ink& ink,
                            const ChartLayout* previous)
{
    const double em = ink.em();
    ChartLayout layout;
    layout.bounds = bounds;
    layout.time = Scale::within(time, static_cast<int>(std::min(12.0, bounds.width() / (4.4 * em))));
    layout.markers = content.markers;
    layout.addCurves(content, ink);
    layout.addPrediction(content, ink);
    std::vector<Plot>& plots = layout.plots;
    const auto weightOf = [](const Plot& plot) { return plot.dimension == Dimension::Count ? 1.0 : 1.9; };
    double weights = 0;
    for (const Plot& plot : plots)
        weights += weightOf(plot);
    // An upright title may overhang its plot a little, but must not lose its unit.
    const double roomyHeight = bounds.height() - (5 + 1.5 * static_cast<double>(plots.size())) * em;
    layout.isRoomy = std::ranges::all_of(plots, [&](const Plot& plot) {
        return roomyHeight * weightOf(plot) / weights >= std::max(6 * em, ink.widthOf(plot.title) - em);
    });

    const double titleWidth = layout.isRoomy ? 0 : ink.widthOf(plots.front().title) + 1.4 * em;
    const double legendHeight = layout.placeLegend(ink, bounds.left() + (layout.isRoomy ? 4.6 * em : titleWidth));
    const double gap = (layout.isRoomy ? 1.5 : 1.15) * em;

    double top = bounds.top() + legendHeight + 0.55 * em;
    const double bottom = bounds.bottom() - (layout.isRoomy ? 3.1 : 1.6) * em;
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
        plot.scale = continues ? previous->plots[index].scale.following(extent, steps, finest)
                               : Scale::covering({extent.low * 1.02, extent.high * 1.02}, steps, finest);
        for (const double tick : plot.scale.ticks())
            tickWidth = std::max(tickWidth, ink.widthOf(formatPlain(tick)));
    }

    const double left = bounds.left() + tickWidth + (layout.isRoomy ? 2.3 : 0.5) * em;
    double labelWidth = 0;
    for (const Plot& plot : plots) {
        for (const ChartCurve& curve : plot.curves)
            labelWidth = std::max(labelWidth, std::min(ink.widthOf(curve.label), labelShare * bounds.width()));
    }
    const bool hasLabelColumn = layout.isRoomy || labelWidth < 0.12 * bounds.width();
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
