#pragma once

#include "ui/render/chart/ChartContent.h"
#include "ui/render/chart/Plot.h"
#include "ui/render/style/DrawStyle.h"

#include <QCoreApplication>

namespace carom {

/// Adds a chart's measurements to its plots. A series goes on the plot that has its unit, or else on one of its own.
class MeasuredDots {
    Q_DECLARE_TR_FUNCTIONS(MeasuredDots)

public:
    /// The content and the style must outlive this.
    MeasuredDots(const ChartContent& content, const DrawStyle& style, Range axis);

    void addTo(std::vector<Plot>& plots, std::vector<LegendEntry>& legend) const;
    static QString labelOf(const MeasuredSeries& series);
    QColor colourOf(std::size_t series) const;

private:
    Plot& plotFor(std::size_t series, std::vector<Plot>& plots) const;
    PlotDots dotsOf(std::size_t series) const;
    /// The dots' distances from the newest run's curve, within the window of the fit.
    PlotDots residualsOf(PlotDots dots, const CurveKey& model) const;

    const ChartContent& m_content;
    const DrawStyle& m_style;
    Range m_axis;
};

} // namespace carom
