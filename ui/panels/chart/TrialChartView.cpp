#include "ui/panels/chart/TrialChartView.h"

#include "ui/render/chart/TrialChart.h"
#include "ui/state/Workspace.h"

namespace carom {

TrialChartView::TrialChartView(Workspace& workspace, QList<QWidget*> replaced)
    : DrawingView(workspace, 20)
    , m_workspace(workspace)
    , m_replaced(std::move(replaced))
{
    setObjectName(QStringLiteral("trial-chart"));
    hide();
    connect(&workspace.fits(), &FitController::changed, this, &TrialChartView::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &TrialChartView::refresh);
    connect(&workspace.simulation(), &Simulation::parametersChanged, this, &TrialChartView::refresh);
}

void TrialChartView::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    std::optional<TrialChart> chart;
    if (TrialChart::replacesCurves(simulation.measurements(), m_workspace.view()))
        chart = TrialChart::of(m_workspace.fits().fit(), &simulation.run());
    if (chart)
        display(std::bind_front(&TrialChart::paint, *chart),
                tr("%1 against %2").arg(chart->trials.yTitle, chart->trials.xTitle));
    if (m_isShown == chart.has_value())
        return;
    m_isShown = chart.has_value();
    setVisible(m_isShown);
    for (QWidget* other : std::as_const(m_replaced))
        other->setVisible(!m_isShown);
}

} // namespace carom
