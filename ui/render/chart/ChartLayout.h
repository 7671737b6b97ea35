#pragma once

#include "ui/render/chart/AxisScale.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/render/style/DrawStyle.h"

namespace carom {

struct ChartCurve {
    QString label;
    QPen pen;
    std::vector<Vec2> points;
};

struct LegendEntry {
    QString label;
    QPen pen;
    QPointF place = {}; ///< The left end of its sample line.
};

/// The pen of one of several runs, on the chart and on the table. No two runs have the same colour.
QPen runPen(const DrawStyle& style, std::size_t run, bool isDashed = true);

/// One of the chart's plots.
struct Plot {
    QString title;
    Dimension dimension = Dimension::Energy;
    QRectF area;
    AxisScale scale;
    std::vector<ChartCurve> curves;
};

/// Where everything on the chart goes: a plot for each dimension shown, over one time axis.
struct ChartLayout {
    Q_DECLARE_TR_FUNCTIONS(ChartLayout)

public:
    static constexpr double legendLine = 1.9; ///< The length of a sample line, in em.

    static constexpr double labelShare = 0.24; ///< The largest share of the width for a curve's label.

    QRectF bounds;
    bool hasSideTitles = false; ///< Axis titles stand beside their axes; otherwise each stands above its plot.
    AxisScale time;
    std::vector<Plot> plots;
    std::vector<LegendEntry> legend;
    std::vector<Marker> markers;

    /// With `previous`, the scales stay as they were for as long as they can.
    static ChartLayout of(const ChartContent& content, Range time, const QRectF& bounds, const DrawStyle& style,
                          const ChartLayout* previous = nullptr);

    /// The bounding rectangle of all the plots.
    QRectF area() const { return plots.front().area.united(plots.back().area); }
    double xOf(Seconds at) const { return area().left() + time.share(at) * area().width(); }
    Seconds timeAt(double x) const;
    QPointF pointOf(const Plot& plot, Vec2 point) const;

private:
    void addCurves(const ChartContent& content, const DrawStyle& style);
    void addPrediction(const ChartContent& content, const DrawStyle& style);
    double placeLegend(const DrawStyle& style, double left);
};

} // namespace carom
