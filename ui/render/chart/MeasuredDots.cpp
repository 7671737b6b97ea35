#include "ui/render/chart/MeasuredDots.h"

#include "physics/model/measurements/Samples.h"
#include "ui/render/chart/CurvePens.h"

#include <algorithm>

namespace carom {

MeasuredDots::MeasuredDots(const ChartContent& content, const DrawStyle& style, Range axis)
    : m_content(content)
    , m_style(style)
    , m_axis(axis)
{
}

void MeasuredDots::addTo(std::vector<Plot>& plots, std::vector<LegendEntry>& legend) const
{
    const Measurements& measurements = m_content.measurements;
    if (!m_content.showsMeasurements())
        return;
    Plot residuals = {{}, Dimension::Ratio};
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        const MeasuredSeries& series = measurements.series[index];
        const PlotDots dots = dotsOf(index);
        legend.push_back({labelOf(series), QPen(dots.colour), true, dots.isDiamond});
        Plot& plot = plotFor(index, plots);
        plot.dots.push_back(dots);
        // Dense dots merge into a line that the model's curve hides, so some of them also get a ring in front of it.
        constexpr std::size_t rings = 45;
        if (dots.points.size() > 2 * rings)
            plot.dots.push_back({.colour = dots.colour,
                                 .points = thinned(dots.points, rings),
                                 .radius = 0.3 * m_style.em(),
                                 .isHollow = true,
                                 .isDiamond = dots.isDiamond});
        const QString title = tr("Residual (%1)").arg(series.shownUnit());
        const std::optional<CurveKey> model = m_content.modelOf(index);
        if (measurements.showsResiduals && !m_content.results && model
            && (residuals.dots.empty() || residuals.title == title)) {
            residuals.title = title;
            residuals.dots.push_back(residualsOf(dots, *model));
        }
    }
    if (!residuals.dots.empty())
        plots.push_back(std::move(residuals));
    std::stable_partition(plots.begin(), plots.end(),
                          [](const Plot& plot) { return plot.dimension != Dimension::Count; });
    if (!m_content.fitResult.isEmpty())
        legend.push_back({(m_content.showsFit ? tr("Fit: e = %1") : tr("Measured: e = %1")).arg(m_content.fitResult),
                          QPen(Qt::NoPen)});
}

QString MeasuredDots::labelOf(const MeasuredSeries& series)
{
    return series.label.isEmpty() ? tr("Measured") : tr("Measured: %1").arg(series.label.simplified());
}

QColor MeasuredDots::colourOf(std::size_t series) const
{
    const Theme& theme = m_style.theme;
    QColor colour = series == 0 ? theme.text : colourOfRun(series + 2, theme);
    // Dots that belong to one of several balls have a shade of its colour that stands out from its curve.
    if (const std::optional<CurveKey> model = m_content.modelOf(series);
        model && m_content.measurements.series.size() > 1) {
        if (const auto ball = m_content.ballKeys.find(model->ball); ball != m_content.ballKeys.end())
            colour = blend(m_content.ballColour(ball->second, theme), theme.text, 0.5);
    }
    return colour;
}

Plot& MeasuredDots::plotFor(std::size_t series, std::vector<Plot>& plots) const
{
    if (m_content.results)
        return plots.front();
    const std::optional<CurveKey> model = m_content.modelOf(series);
    const MeasuredSeries& measured = m_content.measurements.series[series];
    const QString unit = measured.shownUnit();
    const QString title =
        unit.isEmpty() ? tr("Measured") : QStringLiteral("%1 (%2)").arg(tr("Measured"), unit.simplified().left(12));
    const auto found = std::ranges::find_if(
        plots, [&](const Plot& plot) { return model ? plot.keys.contains(*model) : plot.title == title; });
    return found != plots.end() ? *found : plots.emplace_back(Plot{title, Dimension::Ratio});
}

PlotDots MeasuredDots::dotsOf(std::size_t series) const
{
    // More dots than this merge into a line anyway.
    constexpr std::size_t groups = 400;
    const MeasuredSeries& measured = m_content.measurements.series[series];
    const Seconds shift = m_content.results ? 0 : m_content.measurements.shift;
    std::vector<Vec2> points =
        envelopeOf(samplesIn(measured.points.all(), {m_axis.low - shift, m_axis.high - shift}), groups);
    for (Vec2& point : points)
        point = {point.x + shift, measured.shownValue(point.y)};

    const double radius = (points.size() < 30 ? 0.3 : points.size() < 150 ? 0.21 : 0.15) * m_style.em();
    // A puck's x and y share its colour.
    const std::optional<CurveKey> model = m_content.modelOf(series);
    const bool isDiamond = model && model->quantity->isAlongY && m_content.measurements.series.size() > 2;
    return {.colour = colourOf(series),
            .points = std::move(points),
            .radius = radius,
            .isBehindCurves = true,
            .isDiamond = isDiamond};
}

PlotDots MeasuredDots::residualsOf(PlotDots dots, const CurveKey& model) const
{
    const Series curve = m_content.runs.back().series(model, m_content.frame);
    std::vector<Vec2> residuals;
    for (const Vec2 point : samplesIn(dots.points, m_content.fitWindow.value_or(m_axis))) {
        if (const std::optional<double> modelled = curve.valueAt(point.x))
            residuals.push_back({point.x, point.y - *modelled});
    }
    dots.points = std::move(residuals);
    return dots;
}

} // namespace carom
