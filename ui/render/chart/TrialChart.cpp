#include "ui/render/chart/TrialChart.h"

#include "physics/model/measurements/Fit.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/ChartPainter.h"
#include "ui/render/style/ModelLabel.h"

#include <cmath>

namespace carom {

std::optional<TrialChart> TrialChart::of(const Fit* fit, const Run* run)
{
    if (!fit || !fit->findings.plot)
        return std::nullopt;
    TrialChart chart = {*fit->findings.plot, fit->restitution};
    if (run && run->engine().parameters().find("restitution"))
        chart.modelRestitution = run->engine().parameters().value("restitution");
    return chart;
}

bool TrialChart::replacesCurves(const Measurements& measurements, const ViewState& view)
{
    return measurements.areTrials() && !measurements.showsModelCurves && !view.isSketching && !view.showsResult
           && !view.hidden.contains(u"restitution");
}

void TrialChart::paint(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    constexpr double margin = 1.06;
    Range shown = {0, 0};
    for (const std::vector<Vec2>* points : {&trials.points, &trials.leftOut}) {
        for (const Vec2 point : *points)
            shown.high = std::max(shown.high, margin * point.x);
    }
    Plot plot = {trials.yTitle, Dimension::Ratio};
    std::vector<LegendEntry> legend;
    std::vector<ChartNote> notes;
    const Theme& theme = style.theme;
    const auto addLine = [&](const QString& label, double slope, const QPen& pen) {
        plot.curves.push_back({{}, pen, {{0, 0}, {shown.high, slope * shown.high}}});
        legend.push_back({label, pen});
    };
    const double radius = 0.28 * style.em();
    plot.dots.push_back({theme.text, trials.points, radius});
    legend.push_back({tr("Measured"), QPen(theme.text), true});
    if (!trials.leftOut.empty()) {
        plot.dots.push_back(
            {.colour = theme.series[3], .points = trials.leftOut, .radius = 1.4 * radius, .isHollow = true});
        legend.push_back({tr("Left out"), QPen(theme.series[3]), true});
    }
    addLine(tr("Best line through your points"), trials.slope.value, curvePen(style, theme.series[0], 0));
    if (modelRestitution) {
        addLine(ModelLabel::of(QStringLiteral("e = ") + formatPlain(*modelRestitution)),
                std::pow(*modelRestitution, trials.power), curvePen(style, theme.series[1], 1));
        plot.curves.back().setsScale = false; // So that the points stay where they are under the slider.
    }
    notes.push_back({tr("Slope: %1").arg(trials.slope.text()), true});
    notes.push_back({(trials.power == 2 ? tr("e = √slope = %1") : tr("e = slope = %1")).arg(restitution.text()), true});
    ChartPainter().paint(painter, ChartLayout::ofPlot(plot, legend, notes, shown, trials.xTitle, area, style), style);
}

} // namespace carom
