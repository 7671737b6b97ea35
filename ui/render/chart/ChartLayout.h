#pragma once

#include "ui/render/chart/ChartContent.h"
#include "ui/render/chart/CurvePens.h"
#include "ui/render/chart/Plot.h"

#include <QCoreApplication>

namespace carom {

/// Where everything on the chart goes: its plots, stacked over one horizontal axis.
struct ChartLayout {
    Q_DECLARE_TR_FUNCTIONS(ChartLayout)

public:
    static constexpr double legendLine = 1.9; ///< The length of a sample line, in em.
    static constexpr double labelShare = 0.24; ///< The largest share of the width for a curve's label.
    static constexpr double minPlotHeight = 110; ///< In pixels. A lower plot cannot be read from the back of a room.

    QRectF bounds; ///< Of everything under the band of notes.
    bool hasSideTitles = false; ///< Axis titles stand beside their axes; otherwise each stands above its plot.
    AxisScale time; ///< On a result plot, the axis of the varied value.
    QString timeTitle;
    bool hasTitleRow = false; ///< That title stands under the ticks; otherwise it is at the end of their row.
    std::vector<Plot> plots;
    std::vector<LegendEntry> legend;
    bool namesCurves = true; ///< Not beside a faint earlier run, for whose name a label could be taken.
    std::vector<ChartNote> notes;
    QRectF noteBand;
    std::vector<Marker> markers;
    std::optional<Range> fitWindow;
    double neededHeight = 0; ///< That at which every plot has `minPlotHeight`.

    /// With `previous`, the scales stay as they were for as long as they can. A result plot ignores `time`.
    static ChartLayout of(const ChartContent& content, Range time, const QRectF& bounds, const DrawStyle& style,
                          const ChartLayout* previous = nullptr);

    /// One plot of something else than time, which has been filled already.
    static ChartLayout ofPlot(Plot plot, std::vector<LegendEntry> legend, std::vector<ChartNote> notes, Range axis,
                              const QString& axisTitle, const QRectF& bounds, const DrawStyle& style);

    /// The bounding rectangle of all the plots.
    QRectF area() const { return plots.front().area.united(plots.back().area); }
    double xOf(Seconds at) const { return area().left() + time.share(at) * area().width(); }
    Seconds timeAt(double x) const;
    QPointF pointOf(const Plot& plot, Vec2 point) const;

private:
    /// These two give each entry its place, and return the height that they take.
    double placeLegend(const DrawStyle& style, double left);
    double placeNotes(const DrawStyle& style, double top);
    void placePlotsDown(const DrawStyle& style, bool needsTitleRow);
    void scalePlots(const ChartContent& content, const DrawStyle& style, const ChartLayout* previous);
    void placePlotsAcross(const DrawStyle& style);
};

} // namespace carom
