#include "ui/render/export/StepPicture.h"

#include "physics/model/measurements/Replay.h"
#include "physics/model/series/Statistics.h"
#include "ui/render/chart/ChartPainter.h"

#include <QPainter>

namespace carom {

StepPicture::StepPicture(const Lesson& lesson, std::size_t place, std::vector<Vec2> sketch)
    : m_scenario(lesson.stagedAt(place))
    , m_view(ViewState::of(m_scenario))
    , m_run(m_scenario.experiment, {.curves = m_view.recordingRequest().curves})
{
    m_scenario.prediction = std::move(sketch);
    if (place >= lesson.revealAfter(0).value_or(lesson.steps.size() - 1))
        runToEnd(m_run, endOf(m_scenario.experiment, m_scenario.duration));
    for (const ComparedRun& variant : m_scenario.runs)
        m_curves.push_back({variant, std::make_shared<const Recording>(
                                         recordingOf(variant, m_scenario.duration, m_view.recordingRequest()))});
}

bool StepPicture::showsHistogram() const
{
    return m_view.overlays.has(Overlay::LargeHistogram);
}

ChartLayout StepPicture::layOut(const QRectF& area, const DrawStyle& style) const
{
    ChartContent content = ChartContent::of(m_run, m_curves, m_view, m_scenario.prediction);
    content.addMeasurements(m_scenario.measurements, ReplayedFit::asked(m_scenario), m_view);
    if (content.results) {
        for (ChartResults::Point& point : content.results->points)
            point.isInScene = false;
    }
    constexpr int steps = 20;
    const Seconds end = std::max(content.end(), m_scenario.duration.value_or(0));
    return ChartLayout::of(content, m_view.zoom.value_or(AxisScale::covering({0, end}, steps).range), area, style);
}

void StepPicture::paintChart(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    painter.save();
    ChartPainter().paint(painter, layOut(area, style), style);
    painter.restore();
}

bool StepPicture::isAskedFor(Dimension dimension) const
{
    const Lesson& lesson = *m_scenario.lesson;
    for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
        const LessonStep& step = lesson.steps[place];
        const RunReading* answer =
            step.asks() && step.prediction == LessonStep::Prediction::Number ? lesson.answerTo(place) : nullptr;
        if (answer && answer->over.empty() && answer->quantity->dimension == dimension)
            return true;
    }
    return false;
}

void StepPicture::paintAxes(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    ChartLayout layout = layOut(area, style);
    layout.notes.clear();
    layout.markers.clear();
    layout.fitWindow.reset();
    layout.legend.clear();
    for (Plot& plot : layout.plots) {
        plot.curves.clear();
        plot.dots.clear();
        plot.span.reset();
        plot.isNumbered = !isAskedFor(plot.dimension);
        // An axis that is as long below zero as above does not tell which way a body goes.
        const double reach = std::max(-plot.scale.range.low, plot.scale.range.high);
        constexpr int steps = 6;
        if (-plot.scale.range.low >= plot.scale.step / 2)
            plot.scale = AxisScale::covering({-reach, reach}, steps);
    }
    if (showsHistogram()) {
        std::vector<BallState> balls;
        m_run.engine().readBalls(balls);
        const SpeedHistogram speeds = SpeedHistogram::of(balls);
        constexpr int steps = 10;
        layout.time = AxisScale::within({0, speeds.binWidth * static_cast<double>(speeds.counts.size())}, steps);
        layout.timeTitle = axisTitleOf(Quantity::find(QStringLiteral("speed")).value());
        layout.plots = {
            {.title = tr("Number of balls"), .area = layout.area(), .scale = {.step = 0.2}, .isNumbered = false}};
    }
    painter.save();
    ChartPainter().paint(painter, layout, style);
    painter.restore();
}

void StepPicture::paintScene(QPainter& painter, const QRectF& area, const DrawStyle& style,
                             ScenePainterFactory makePainter) const
{
    std::vector<BallState> balls;
    m_run.engine().readBalls(balls);

    RenderContext context = {
        .run = m_run, .balls = balls, .kept = m_curves, .view = m_view, .style = style, .isExport = true};
    context.isBesideMeasurements = !m_scenario.measurements.isEmpty();
    const std::unique_ptr<ScenePainter> scene = makePainter(m_scenario.scene());
    painter.save();
    scene->paint(painter, area, context, scene->cameraFor(area, context));
    painter.restore();
}

} // namespace carom
