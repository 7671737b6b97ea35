#include "ui/panels/chart/ChartPanel.h"

#include "physics/model/text/BallName.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/panels/chart/CurvesMenu.h"
#include "ui/panels/chart/SweepDialog.h"
#include "ui/panels/chart/TimeRangeDialog.h"
#include "ui/panels/chart/TrialChartView.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QMenu>
#include <QProgressBar>

#include <algorithm>

namespace carom {

ChartPanel::ChartPanel(Workspace& workspace, QAction* copyChart, ScenePainterFactory makePainter, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_view(new ChartView(workspace, makePainter))
{
    ButtonBar* bar = new ButtonBar(workspace);
    addCurvesMenu(*bar);
    addSelectedBallMenu(*bar);
    addComparisonTools(*bar);
    addReadingTools(*bar);
    bar->addStretch();
    addProgress(*bar);
    QAction* zoomOut = makeAction(workspace, this, "zoom-out", [] { return tr("Zoom out"); });
    QAction* zoomIn = makeAction(workspace, this, "zoom-in", [] { return tr("Zoom in"); });
    connect(zoomOut, &QAction::triggered, this, [this] { m_view->zoomBy(2); });
    connect(zoomIn, &QAction::triggered, this, [this] { m_view->zoomBy(0.5); });
    connect(&workspace, &Workspace::viewChanged, zoomOut, [=, this] {
        const ViewState& view = m_workspace.view();
        zoomOut->setEnabled(view.zoom && !view.showsResult);
        zoomIn->setEnabled(!view.showsResult);
    });
    bar->add(zoomOut, ButtonBar::Caption::Never);
    bar->add(zoomIn, ButtonBar::Caption::Never);
    bar->add(copyChart);

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.1);
    column->addWidget(bar);
    column->addWidget(m_view, 1);
    column->addWidget(new TrialChartView(workspace, {bar, m_view}), 1);
}

void ChartPanel::addCurvesMenu(ButtonBar& bar)
{
    CurvesMenu* menu = new CurvesMenu(m_workspace, {}, this);
    QAction* firstOfWhole = menu->actions().constFirst();
    menu->insertAction(firstOfWhole, menu->makeHeading([] { return tr("Motion of single bodies"); }));
    QMenu* eachBall = new CurvesMenu(m_workspace, CurveKey::eachBall, menu);
    const auto nameEachBall = [this, eachBall] { eachBall->setTitle(bodyPhrase(m_workspace, &BodyWords::each)); };
    onLanguageChange(eachBall, nameEachBall);
    connect(menu, &QMenu::aboutToShow, eachBall, nameEachBall);
    menu->insertMenu(firstOfWhole, eachBall);
    connect(menu, &QMenu::aboutToShow, this, [=, this] { listBallMenus(*menu, firstOfWhole); });

    QAction* range = makeAction(m_workspace, menu, "time-range", [] { return tr("Time range…"); });
    menu->addSeparator();
    menu->addAction(range);
    connect(range, &QAction::triggered, this,
            [this] { showDialog(new TimeRangeDialog(m_workspace, m_view->timeRange(), this)); });

    QAction* curves = makeAction(m_workspace, this, "curves", [] { return tr("Curves"); });
    curves->setMenu(menu);
    bar.add(curves);
}

/// A submenu for each ball if there are few, and otherwise for those that have a curve of their own.
void ChartPanel::listBallMenus(QMenu& menu, QAction* before)
{
    constexpr qsizetype maxListed = 4;
    qDeleteAll(std::exchange(m_ballMenus, {}));
    const Simulation& simulation = m_workspace.simulation();
    const std::vector<CurveRecorder::Column>& columns = simulation.run().curves().columns();
    const std::vector<BallState>& balls = simulation.balls();
    for (const BallState& ball : balls) {
        const auto isOwnCurve = [&](const CurveRecorder::Column& column) {
            return column.ball == ball.key && m_workspace.view().curves.contains(column.curve);
        };
        if (m_ballMenus.size() == maxListed
            || (std::ssize(balls) > maxListed && std::ranges::none_of(columns, isOwnCurve)))
            continue;
        const std::string id = simulation.run().engine().idOf(ball.key);
        CurvesMenu* own = new CurvesMenu(m_workspace, id, &menu);
        own->setBall(id, ball.key);
        own->setTitle(bodyPhrase(m_workspace, &BodyWords::named).arg(shownBallName(id).left(20).replace(u'&', "&&")));
        menu.insertMenu(before, own);
        m_ballMenus.append(own);
    }
}

void ChartPanel::addSelectedBallMenu(ButtonBar& bar)
{
    const Simulation& simulation = m_workspace.simulation();
    CurvesMenu* menu = new CurvesMenu(m_workspace, "?", this);
    QAction* action = new QAction(this);
    action->setObjectName(QStringLiteral("ball-curves"));
    action->setMenu(menu);
    bar.add(action, ButtonBar::Caption::Never, "primary")->setToolButtonStyle(Qt::ToolButtonTextOnly);
    const auto follow = [=, &simulation] {
        const std::optional<BallKey> ball = simulation.selected();
        action->setVisible(ball.has_value());
        if (!ball)
            return;
        const std::string id = simulation.run().engine().idOf(*ball);
        menu->setBall(id, *ball);
        action->setText(tr("Curves of %1").arg(shownBallName(id).left(8).replace(u'&', "&&")));
    };
    connect(&simulation, &Simulation::selectionChanged, action, follow);
    onLanguageChange(action, follow);
}

void ChartPanel::addReadingTools(ButtonBar& bar)
{
    const auto addSwitch = [&](const char* name, const TextProvider& text,
                               const std::function<void(ViewState&, bool)>& set) {
        QAction* action = makeAction(m_workspace, this, name, text);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, set](bool isOn) { m_workspace.changeView([&](ViewState& view) { set(view, isOn); }); });
        bar.add(action);
        return action;
    };
    QAction* measure = addSwitch(
        "measure", [] { return tr("Measure"); },
        [](ViewState& view, bool isOn) {
            view.isMeasuring = isOn;
            view.isSketching = false;
            view.span.reset();
        });
    QAction* results = addSwitch(
        "results", [] { return tr("Results"); }, [](ViewState& view, bool isOn) { view.showsResult = isOn; });
    QAction* line = addSwitch(
        "fit-line", [] { return tr("Fit a line"); },
        [](ViewState& view, bool isOn) {
            if (view.result)
                view.result->fitsLine = isOn;
        });
    const auto follow = [=, this] {
        const ViewState& view = m_workspace.view();
        measure->setChecked(view.isMeasuring || view.span);
        measure->setVisible(!view.showsResult);
        results->setChecked(view.showsResult);
        results->setVisible(view.result.has_value());
        line->setChecked(view.result && view.result->fitsLine);
        line->setVisible(view.showsResult);
    };
    connect(&m_workspace, &Workspace::viewChanged, this, follow);
    follow();
}

void ChartPanel::addComparisonTools(ButtonBar& bar)
{
    Simulation& simulation = m_workspace.simulation();
    QAction* keep = makeAction(m_workspace, this, "keep", [] { return tr("Keep curve"); }, {Qt::CTRL | Qt::Key_K});
    QAction* sweep = makeAction(m_workspace, this, "sweep", [] { return tr("Sweep"); });
    QAction* predict = makeAction(m_workspace, this, "predict", [] { return tr("Predict"); });
    QAction* clear = makeAction(m_workspace, this, "clear",
                                [] { return tr("Clear the kept curves, the earlier run and the prediction"); });
    predict->setCheckable(true);
    bar.add(keep);
    bar.add(sweep);
    bar.add(predict);
    bar.add(clear, ButtonBar::Caption::Never);

    connect(keep, &QAction::triggered, &simulation, &Simulation::keepCurve);
    connect(sweep, &QAction::triggered, this, [this] {
        m_workspace.simulation().playback().askForOpening();
        showDialog(new SweepDialog(m_workspace, this));
    });
    connect(clear, &QAction::triggered, this, [this] {
        m_workspace.simulation().clearCurves();
        m_workspace.changeView([](ViewState& view) {
            view.result.reset();
            view.showsResult = false;
        });
    });
    connect(predict, &QAction::triggered, this, &ChartPanel::setSketching);
    connect(&m_workspace, &Workspace::viewChanged, predict,
            [=, this] { predict->setChecked(m_workspace.view().isSketching); });
    connect(&simulation.playback(), &Playback::playingChanged, this, [this](bool playing) {
        if (playing && m_workspace.view().isSketching)
            setSketching(false);
    });
    const auto enableClear = [clear, &simulation] {
        clear->setEnabled(!simulation.runs().empty() || !simulation.prediction().empty() || simulation.earlierRun());
    };
    connect(&simulation.comparison(), &ComparedRuns::changed, clear, enableClear);
    connect(&simulation, &Simulation::advanced, clear, enableClear);
    connect(&simulation, &Simulation::opened, this,
            [this] { m_comparesRuns = !m_workspace.simulation().runs().empty(); });
    connect(&simulation.comparison(), &ComparedRuns::changed, this, &ChartPanel::followComparison);
}

/// A scene's own choice of curves follows whether runs are compared. The user's choice stays.
void ChartPanel::followComparison()
{
    const Simulation& simulation = m_workspace.simulation();
    const bool comparesRuns = !simulation.runs().empty();
    if (std::exchange(m_comparesRuns, comparesRuns) == comparesRuns || simulation.scenario().view.curves)
        return;
    const SceneDescription& scene = simulation.scene();
    if (m_workspace.view().curves == curvesNamed(scene.usualCurves(!comparesRuns)))
        m_workspace.changeView([&](ViewState& view) { view.curves = curvesNamed(scene.usualCurves(comparesRuns)); });
}

void ChartPanel::setSketching(bool sketching)
{
    if (sketching) {
        m_workspace.simulation().playback().setPlaying(false);
        m_workspace.simulation().restart();
        m_workspace.simulation().playback().askForOpening(); // The shot's energy sets the axis on which the user draws.
        m_workspace.notify(tr("Draw the curve that you expect on the chart, then press Play."));
    }
    m_workspace.changeView([sketching](ViewState& view) {
        view.isSketching = sketching;
        view.isMeasuring = false;
    });
}

void ChartPanel::addProgress(ButtonBar& bar)
{
    Simulation& simulation = m_workspace.simulation();
    QProgressBar* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onLanguageChange(progress, [progress] { progress->setAccessibleName(tr("Progress of the curves")); });
    QAction* cancel = makeAction(m_workspace, this, "close", [] { return tr("Cancel"); });
    bar.addWidget(progress, 8);
    bar.add(cancel);
    const auto follow = [=, this, &simulation] {
        const bool isBusy = simulation.comparison().isBusy();
        progress->setMinimumWidth(qRound(4 * m_workspace.drawStyle().em()));
        progress->setVisible(isBusy || simulation.backfill().isBusy());
        cancel->setVisible(isBusy);
    };
    connect(&simulation.comparison(), &ComparedRuns::changed, this, follow);
    connect(&simulation.comparison(), &ComparedRuns::progressed, progress, &QProgressBar::setValue);
    connect(&simulation.backfill(), &CurveBackfill::changed, this, follow);
    connect(&simulation.backfill(), &CurveBackfill::progressed, progress, &QProgressBar::setValue);
    connect(cancel, &QAction::triggered, &simulation, &Simulation::cancelRuns);
    follow();
}

} // namespace carom
