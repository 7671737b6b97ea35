#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/export/Paper.h"

namespace carom {

/// A student's work in a lesson: their name, their first answers and reasons in every version, and their chart.
/// It holds no result that they have not reached.
class HandInSheet {
    Q_DECLARE_TR_FUNCTIONS(HandInSheet)

public:
    /// The scenario must carry a lesson. What the context refers to must outlive this.
    HandInSheet(const RenderContext& context, Scenario scenario, ScenePainterFactory makePainter);

    void addTo(Paper& paper) const;
    QByteArray pdf() const;

private:
    void addVersion(Paper& paper, const Lesson& lesson) const;
    QStringList answerLines(const Lesson& lesson, std::size_t question) const;
    static QString resultsOf(const Lesson& lesson, std::size_t question);
    void addChart(Paper& paper) const;

    RenderContext m_context;
    Scenario m_scenario;
    ScenePainterFactory m_makePainter;
};

} // namespace carom
