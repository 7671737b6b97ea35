#pragma once

#include "ui/render/chart/ChartContent.h"
#include "ui/render/chart/Plot.h"
#include "ui/render/style/DrawStyle.h"

#include <QCoreApplication>

namespace carom {

/// Decides what is on each plot, with which pen and under which name. `ChartLayout` then gives it all its place.
class PlotBuilder {
    Q_DECLARE_TR_FUNCTIONS(PlotBuilder)

public:
    /// The content and the style must outlive this. `width` is in pixels, and limits the points of a curve.
    PlotBuilder(const ChartContent& content, const DrawStyle& style, Range axis, double width);

    /// The empty plots for the content's curves: one for each unit, or in a comparison one for each quantity.
    static std::vector<Plot> plotsFor(const ChartContent& content);

    std::vector<Plot> takePlots() { return std::move(m_plots); }
    std::vector<LegendEntry> takeLegend() { return std::move(m_legend); }
    std::vector<ChartNote> takeNotes() { return std::move(m_notes); }

private:
    void addCurves(Plot& plot);
    /// Adds the legend's entry too, if the curve needs one.
    QPen penFor(const Plot& plot, qsizetype place, const QString& label);
    void addSeries(Plot& plot, ChartCurve curve, const ChartRun& run, const CurveKey& key) const;
    std::vector<Vec2> pointsOf(const Series& series, const CurveKey& key, Range range) const;
    /// Nothing if the run has no values in that time.
    std::optional<PlotSpan> spanOf(const Plot& plot, const CurveKey& key, std::size_t run, Range time) const;
    void addSpan(const ChartSpan& span);
    void compareAreas(Plot& plot, const ChartSpan& span, std::size_t measured);
    void addResults(const ChartResults& results);
    void addFittedLines(const ChartResults& results);
    /// `owner` says whose the slope and the intercept are, where the chart has more than one set of dots.
    void addFittedLine(const ChartResults& results, const std::vector<Vec2>& points, const LegendEntry& entry,
                       const QString& owner);
    void addPrediction();

    const ChartContent& m_content;
    const DrawStyle& m_style;
    Range m_axis;
    double m_width;
    std::vector<Plot> m_plots;
    std::vector<LegendEntry> m_legend;
    std::vector<ChartNote> m_notes;
};

} // namespace carom
