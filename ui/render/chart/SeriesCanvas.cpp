#include "ui/render/chart/SeriesCanvas.h"

#include "physics/model/series/Series.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace carom {
namespace {

/// Qt Charts takes a range under about 1e-12 for an empty one, and a method's error is smaller than that.
/// So the axes count steps of the scale, not joules.
void setScale(QChart& chart, Qt::Orientation orientation, const AxisScale& scale)
{
    QValueAxis* axis = static_cast<QValueAxis*>(chart.axes(orientation).constFirst());
    axis->setRange(scale.range.low / scale.step, scale.range.high / scale.step);
}

void setCurves(QChart& chart, const Plot& plot, const AxisScale& time, const DrawStyle& style)
{
    // The axis at zero is drawn as the first curve, so that it lies over the grid and under the others.
    const bool isOnEdge = plot.scale.range.low == 0 || plot.scale.range.high == 0; // The edge hides half of a line.
    std::vector<ChartCurve> curves = plot.curves;
    curves.insert(curves.begin(), {{},
                                   QPen(style.theme.line, (isOnEdge ? 1.2 : 0.6) * style.lineWidth()),
                                   {{time.range.low, 0}, {time.range.high, 0}}});
    while (chart.series().size() > std::ssize(curves)) {
        const std::unique_ptr<QAbstractSeries> spare(chart.series().constLast());
        chart.removeSeries(spare.get());
    }
    while (chart.series().size() < std::ssize(curves)) {
        QLineSeries* series = new QLineSeries;
        chart.addSeries(series);
        for (QAbstractAxis* axis : chart.axes())
            series->attachAxis(axis);
    }
    // Qt Charts draws a curve one piece at a time, so its cost is in proportion to the number of points.
    constexpr double unseenPixels = 0.1;
    const double tolerance = unseenPixels * (plot.scale.range.high - plot.scale.range.low) / plot.area.height();
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const ChartCurve& curve = curves[index];
        QList<QPointF> points;
        for (const Vec2 point : simplified(curve.points, tolerance))
            points.append({point.x / time.step, point.y / plot.scale.step});
        QLineSeries* series = static_cast<QLineSeries*>(chart.series().at(static_cast<qsizetype>(index)));
        series->setPen(curve.pen);
        // One `append` costs as much as a whole `replace`.
        if (series->points() != points)
            series->replace(points);
    }
}

} // namespace

SeriesCanvas::SeriesCanvas()
    : m_scene(std::make_unique<QGraphicsScene>())
{
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
}

SeriesCanvas::~SeriesCanvas() = default;

std::unique_ptr<QChart> SeriesCanvas::makeChart(const QRectF& area)
{
    std::unique_ptr<QChart> chart = std::make_unique<QChart>();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        // The axes only scale the curves. Qt Charts reads a label as HTML and cuts it short when cramped, and it
        // typesets one for each line of a grid even if it is hidden.
        QValueAxis* axis = new QValueAxis;
        axis->setVisible(false);
        axis->setTickCount(2);
        chart->addAxis(axis, side);
    }
    chart->setGeometry(QRectF(QPointF(), area.bottomRight()));
    chart->setPlotArea(area);
    m_scene->addItem(chart.get());
    return chart;
}

void SeriesCanvas::paint(QPainter& painter, const ChartLayout& layout, const DrawStyle& style)
{
    m_charts.resize(layout.plots.size());
    for (std::size_t index = 0; index < layout.plots.size(); ++index) {
        const Plot& plot = layout.plots[index];
        // Given a second plot area, Qt Charts 6.4 goes on drawing in the first, and the curves would miss their axes.
        if (!m_charts[index] || m_charts[index]->plotArea() != plot.area)
            m_charts[index] = makeChart(plot.area);
        QChart& chart = *m_charts[index];
        setScale(chart, Qt::Horizontal, layout.time);
        setScale(chart, Qt::Vertical, plot.scale);
        setCurves(chart, plot, layout.time, style);
        chart.layout()->activate();
    }
    m_scene->render(&painter, layout.bounds, layout.bounds);
}

} // namespace carom
