#pragma once

#include "ui/chart/ChartContent.h"
#include "ui/chart/Scale.h"
#include "ui/style/Ink.h"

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
QPen runPen(const Ink& ink, std::size_t run, bool isDashed = true);

/// One of the chart's plots.
struct Plot {
    QString title;
    Dimension dimension = Dimension::Energy;
    QRectF area;
    Scale scale;
    std::vector<ChartCurve> curves;
};

/// Where everything on the chart goes: a plot for each dimension shown, over one time axis.
struct ChartLayout {
    Q_DECLARE_TR_FUNCTIONS(ChartLayout)

public:
    static constexpr double legendLine = 1.9; ///< The length of a sample line, in em.

    static constexpr double labelShare = 0.24; ///< The largest share of the width for a curve's label.

    QRectF bounds;
    bool isRoomy = false; ///< Axis titles stand beside their axes; otherwise each stands above its plot.
    Scale time;
    std::vector<Plot> plots;
    std::vector<LegendEntry> legend;
    std::vector<Marker> markers;

    /// With `previous`, the scales stay as they were for as long as they can.
    static ChartLayout of(const ChartContent& content, Range time, const QRectF& bounds, const Ink& ink,
                          const ChartLayout* previous = nullptr);

    /// The bounding rectangle of all the plots.
    QRectF area() const { return plots.front().area.united(plots.back().area); }
    double xOf(Seconds at) const { return area().left() + time.share(at) * area().width(); }
    Seconds timeAt(double x) const;
    QPointF pointOf(const Plot& plot, Vec2 point) const;

private:
    void addCurves(const ChartContent& content, const Ink& ink);
    void addPrediction(const ChartContent& content, const Ink& ink);
    double placeLegend(const Ink& ink, double left);
};

} // namespace carom
