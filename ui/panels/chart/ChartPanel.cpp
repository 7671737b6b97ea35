#include "ui/panels/chart/ChartPanel.h"

#include "ui/panels/chart/ChartView.h"
#include "ui/panels/chart/SweepDialog.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QMenu>
#include <QProgressBar>

#include <algorithm>

namespace carom {

ChartPanel::ChartPanel(Workspace& workspace, QAction* copyChart, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_view(new ChartView(workspace))
{
    ButtonBar* bar = new ButtonBar(workspace);
    addCurvesMenu(*bar);
    addComparisonTools(*bar);
    bar->addStretch();
    addProgress(*bar);
    QAction* zoomOut = makeAction(workspace, this, "zoom-out", [] { return tr("Zoom out"); });
    QAction* zoomIn = makeAction(workspace, this, "zoom-in", [] { return tr("Zoom in"); });
    connect(zoomOut, &QAction::triggered, this, [this] { m_view->zoomBy(2); });
    connect(zoomIn, &QAction::triggered, this, [this] { m_view->zoomBy(0.5); });
    connect(&workspace, &Workspace::viewChanged, zoomOut,
            [=, this] { zoomOut->setEnabled(bool(m_workspace.view().zoom)); });
    bar->add(zoomOut, ButtonBar::Caption::Never);
    bar->add(zoomIn, ButtonBar::Caption::Never);
    bar->add(copyChart);

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.1);
    column->addWidget(bar);
    column->addWidget(m_view, 1);
}

void ChartPanel::addCurvesMenu(ButtonBar& bar)
{
    QMenu* menu = new QMenu(this);
    std::optional<Dimension> section;
    for (const Quantity quantity : allQuantities()) {
        if (std::exchange(section, dimensionOf(quantity)) != dimensionOf(quantity))
            menu->addSeparator();
        QAction* action =
            makeAction(m_workspace, menu, "curve-" + keyOf(quantity), [quantity] { return labelOf(quantity); });
        action->setCheckable(true);
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, quantity](bool shown) { showCurve(quantity, shown); });
        connect(&m_workspace, &Workspace::viewChanged, action, [this, action, quantity] {
            action->setChecked(m_workspace.view().curves.contains(quantity));
            action->setVisible(action->isChecked() || !quantity->needsSpin || m_workspace.simulation().scene().hasSpin);
        });
    }
    QAction* curves = makeAction(m_workspace, this, "curves", [] { return tr("Curves"); });
    curves->setMenu(menu);
    bar.add(curves);
}

void ChartPanel::showCurve(Quantity quantity, bool shown)
{
    m_workspace.changeView([=](ViewState& view) {
        view.curves.removeAll(quantity);
        if (shown)
            view.curves.append(quantity);
        std::ranges::sort(view.curves);
    });
}

void ChartPanel::addComparisonTools(ButtonBar& bar)
{
    Simulation& simulation = m_workspace.simulation();
    QAction* keep = makeAction(m_workspace, this, "keep", [] { return tr("Keep curve"); }, {Qt::CTRL | Qt::Key_K});
    QAction* sweep = makeAction(m_workspace, this, "sweep", [] { return tr("Sweep"); });
    QAction* predict = makeAction(m_workspace, this, "predict", [] { return tr("Predict"); });
    QAction* clear = makeAction(m_workspace, this, "clear", [] { return tr("Clear kept curves and the prediction"); });
    predict->setCheckable(true);
    bar.add(keep);
    bar.add(sweep);
    bar.add(predict);
    bar.add(clear, ButtonBar::Caption::Never);

    connect(keep, &QAction::triggered, &simulation, &Simulation::keepCurve);
    connect(sweep, &QAction::triggered, this, [this] {
        m_workspace.simulation().askForShot();
        showDialog(new SweepDialog(m_workspace, this));
    });
    connect(clear, &QAction::triggered, &simulation, &Simulation::clearCurves);
    connect(predict, &QAction::triggered, this, &ChartPanel::setSketching);
    connect(&m_workspace, &Workspace::viewChanged, predict,
            [=, this] { predict->setChecked(m_workspace.view().isSketching); });
    connect(&simulation, &Simulation::playingChanged, this, [this](bool playing) {
        if (playing && m_workspace.view().isSketching)
            setSketching(false);
    });
    const auto enableClear = [clear, &simulation] {
        clear->setEnabled(!simulation.runs().empty() || !simulation.prediction().empty());
    };
    connect(&simulation.comparison(), &ComparedRuns::changed, clear, enableClear);
    connect(&simulation, &Simulation::edited, clear, enableClear);
}

void ChartPanel::setSketching(bool sketching)
{
    if (sketching) {
        m_workspace.simulation().setPlaying(false);
        m_workspace.simulation().restart();
        m_workspace.simulation().askForShot(); // The shot's energy sets the axis on which the user draws.
        m_workspace.notify(tr("Draw the curve that you expect on the chart, then press Play."));
    }
    m_workspace.changeView([sketching](ViewState& view) { view.isSketching = sketching; });
}

void ChartPanel::addProgress(ButtonBar& bar)
{
    Simulation& simulation = m_workspace.simulation();
    QProgressBar* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onLanguageChange(progress, [progress] { progress->setAccessibleName(tr("Progress of the sweep")); });
    QAction* cancel = makeAction(m_workspace, this, "close", [] { return tr("Cancel"); });
    bar.addWidget(progress, 8);
    bar.add(cancel);
    const auto follow = [=, this, &simulation] {
        const bool isBusy = simulation.comparison().isBusy();
        progress->setMinimumWidth(qRound(4 * m_workspace.drawStyle().em()));
        progress->setVisible(isBusy);
        cancel->setVisible(isBusy);
    };
    connect(&simulation.comparison(), &ComparedRuns::changed, this, follow);
    connect(&simulation.comparison(), &ComparedRuns::progressed, progress, &QProgressBar::setValue);
    connect(cancel, &QAction::triggered, &simulation, &Simulation::cancelRuns);
    follow();
}

} // namespace carom
