#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/chart/ChartLayout.h"
#include "ui/render/scene/ScenePainter.h"

#include <QCoreApplication>

namespace carom {

/// The chart or the scene of one step of a lesson, for paper. From the first reveal on, its case is run to the end.
class StepPicture {
    Q_DECLARE_TR_FUNCTIONS(StepPicture)

public:
    /// `sketch` is a student's predicted curve.
    StepPicture(const Lesson& lesson, std::size_t place, std::vector<Vec2> sketch = {});

    bool showsHistogram() const;

    void paintChart(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    /// The axes of the chart, or of the histogram if there is one, with no curve and no scale that hints at an answer.
    void paintAxes(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    void paintScene(QPainter& painter, const QRectF& area, const DrawStyle& style,
                    ScenePainterFactory makePainter) const;

private:
    ChartLayout layOut(const QRectF& area, const DrawStyle& style) const;
    bool isAskedFor(Dimension dimension) const;

    Scenario m_scenario;
    ViewState m_view;
    Run m_run;
    std::vector<ComparedRuns::Curve> m_curves;
};

} // namespace carom
