#include "ui/window/PanelLayout.h"

#include "physics/model/lessons/Lesson.h"
#include "physics/model/scenario/Relevance.h"
#include "ui/panels/chart/ChartPanel.h"
#include "ui/panels/controls/ControlPanel.h"
#include "ui/panels/controls/EditPanel.h"
#include "ui/panels/controls/SliderInUse.h"
#include "ui/panels/controls/TransportBar.h"
#include "ui/panels/formulas/FormulaFeed.h"
#include "ui/panels/formulas/FormulaPanel.h"
#include "ui/panels/measurements/MeasurementsPanel.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/scenes/SceneList.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/OfferBar.h"
#include "ui/widgets/PanelSplitter.h"
#include "ui/widgets/ScrollHint.h"
#include "ui/widgets/Toast.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/window/LayoutMenu.h"
#include "ui/window/SceneMenu.h"
#include "ui/window/StageSplit.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>

namespace carom {

namespace {

QFrame* cardAround(Workspace& workspace, QWidget* widget, double margin = 0.3)
{
    QFrame* card = makeCard();
    QVBoxLayout* column = new QVBoxLayout(card);
    setSpacingInEm(workspace, column, margin, 0.1);
    if (widget)
        column->addWidget(widget, 1);
    return card;
}

std::set<PanelLayout::Panel> panelsOf(WindowLayout layout)
{
    using enum PanelLayout::Panel;
    switch (layout) {
    case WindowLayout::Everything:
        return {Scene, Chart, Sliders, Formulas};
    case WindowLayout::SceneAndChart:
        return {Scene, Chart};
    case WindowLayout::Scene:
        return {Scene};
    case WindowLayout::Chart:
        return {Chart};
    case WindowLayout::SceneAndFormulas:
        return {Scene, Formulas};
    }
    Q_UNREACHABLE();
}

} // namespace

PanelLayout::PanelLayout(Workspace& workspace, const SharedActions& shared, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_scene(new SceneView(workspace))
    , m_transport(new TransportBar(workspace))
    , m_controls(new ControlPanel(workspace))
    , m_formulas(new FormulaPanel)
    , m_overlayMenu(new SceneMenu(workspace, *m_scene, this))
    , m_layoutMenu(new LayoutMenu(workspace, *this))
    , m_columns(new PanelSplitter(workspace, Qt::Horizontal))
    , m_stage(new PanelSplitter(workspace, Qt::Vertical))
    , m_side(new PanelSplitter(workspace, Qt::Vertical))
{
    new FormulaFeed(workspace, *m_formulas, makeScenePainter);
    enableTouchScrolling(m_controls);
    enableTouchScrolling(m_formulas);
    new ScrollHint(workspace, *m_formulas, [] { return tr("More formulas"); });
    m_sceneCard = makeSceneCard();
    m_chartCard = makeChartCard(shared.copyChart);
    m_controlsCard = cardAround(workspace, m_controls);
    m_formulaCard = cardAround(
        workspace, MeasurementsPanel::tabbedWith(workspace, m_formulas, [] { return tr("The model’s formulas"); }));
    m_editPanel = new EditPanel(workspace, shared.undoAndRedo);
    m_editCard = cardAround(workspace, m_editPanel);
    m_slimRow = cardAround(workspace, nullptr, 0.15);
    m_slimRow->setObjectName(QStringLiteral("slim-row"));
    fillTransport();
    addEditing();

    for (QWidget* card : {m_sceneCard, m_chartCard})
        m_stage->addWidget(card);
    for (QWidget* card : {m_controlsCard, m_formulaCard, m_editCard})
        m_side->addWidget(card);
    m_columns->addWidget(m_stage);
    m_columns->addWidget(m_side);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.35);
    column->addWidget(m_columns, 1);
    column->addWidget(m_slimRow);

    Toast* toast = new Toast(workspace.clock(), this);
    connect(&workspace, &Workspace::notice, toast, &Toast::announce);
    connect(&workspace.simulation(), &Simulation::opened, toast, &QWidget::hide);

    for (QWidget* watched : {m_controlsCard, m_chartCard})
        watched->installEventFilter(this);
    for (PanelSplitter* splitter : {m_columns, m_stage, m_side}) {
        connect(splitter, &QSplitter::splitterMoved, this, &PanelLayout::placeTransport);
        connect(splitter, &QSplitter::splitterMoved, this, &PanelLayout::requestFit);
    }
    connect(&workspace.simulation(), &Simulation::opened, this, &PanelLayout::adoptScene);
    connect(&workspace.simulation(), &Simulation::parametersChanged, this, &PanelLayout::requestFit);
    connect(&workspace, &Workspace::drawStyleChanged, this, &PanelLayout::requestFit);
    connect(&workspace, &Workspace::layoutChanged, this, &PanelLayout::adoptLayout);
    connect(&workspace, &Workspace::viewChanged, this, &PanelLayout::showPanels);
    connect(&workspace.fits(), &FitController::changed, this, &PanelLayout::showPanels);
    adoptLayout();
    adoptScene();
}

QWidget* PanelLayout::makeSceneCard()
{
    QWidget* sceneArea = new QWidget;
    m_sceneRow = new QHBoxLayout(sceneArea);
    setSpacingInEm(m_workspace, m_sceneRow, 0, 0);
    m_sceneRow->addWidget(m_scene, 1);
    return cardAround(m_workspace, sceneArea);
}

QWidget* PanelLayout::makeChartCard(QAction* copyChart)
{
    m_chart = new ChartPanel(m_workspace, copyChart, makeScenePainter);
    QFrame* card = makeCard();
    m_chartRow = new QHBoxLayout(card);
    setSpacingInEm(m_workspace, m_chartRow, 0.3, 0.3);
    m_chartRow->addWidget(m_chart, 1);
    return card;
}

void PanelLayout::fillTransport()
{
    constexpr int sliderStretch = 6;
    m_sliderInUse = new SliderInUse(m_workspace);
    m_transport->addWidget(m_sliderInUse, sliderStretch);
    m_transport->addStretch();
    QAction* show = makeAction(m_workspace, this, "show", [] { return tr("Show"); });
    show->setMenu(m_overlayMenu);
    m_transport->add(show);
    m_edit = makeBodyAction(m_workspace, this, "edit", &BodyWords::edit, {Qt::CTRL | Qt::Key_B});
    m_edit->setCheckable(true);
    // Present hides only the button, because an invisible action would lose its key.
    const auto hideInPresent = [this, button = m_transport->add(m_edit)] {
        button->setVisible(!m_workspace.view().isPresenting || m_workspace.view().isEditing);
    };
    connect(m_edit, &QAction::changed, this, hideInPresent);
    connect(&m_workspace, &Workspace::viewChanged, this, hideInPresent);
    m_chooseLayout = makeAction(m_workspace, this, "layout", [] { return tr("Layout"); });
    // A menu of its own, because an action that is given a menu becomes that menu's entry in the menu bar too.
    QMenu* popup = new QMenu(this);
    popup->addActions(m_layoutMenu->actions());
    connect(popup, &QMenu::aboutToShow, m_layoutMenu, &QMenu::aboutToShow);
    m_chooseLayout->setMenu(popup);
    m_transport->add(m_chooseLayout);
}

void PanelLayout::addEditing()
{
    Simulation* simulation = &m_workspace.simulation();
    connect(m_edit, &QAction::triggered, this, &PanelLayout::setEditing);
    connect(&simulation->playback(), &Playback::playingChanged, this, [this](bool playing) {
        if (playing && m_workspace.view().isEditing)
            setEditing(false);
    });

    // Restart goes back to the set-up that the latest edit of the balls left.
    QAction* startHere = makeAction(m_workspace, this, "start-here", [] { return tr("Start from this at time 0"); });
    connect(startHere, &QAction::triggered, simulation, &Simulation::restart);
    OfferBar* offer = new OfferBar(m_workspace, startHere, m_sceneCard);
    connect(simulation, &Simulation::edited, offer,
            [=](const Simulation::State& /*before*/, Simulation::Change change) {
                if (change == Simulation::Change::Balls && simulation->time() > 0)
                    offer->offer();
            });
    connect(simulation, &Simulation::advanced, offer, [=] {
        if (simulation->playback().isPlaying() || !simulation->run().progress().rearranged)
            offer->hide();
    });
}

void PanelLayout::setEditing(bool editing)
{
    if (Simulation& simulation = m_workspace.simulation(); editing) {
        // What is put into a scene that has been empty so far belongs to its start.
        if (simulation.run().engine().ballCount() == 0 && simulation.time() > 0
            && simulation.run().experiment().actions.empty())
            simulation.restart();
        simulation.playback().setPlaying(false);
    }
    m_workspace.changeView([editing](ViewState& view) { view.isEditing = editing; });
}

void PanelLayout::adoptScene()
{
    m_adoptedScene = &m_workspace.simulation().scene();
    const Look& look = lookOf(*m_adoptedScene);
    Look::Tools tools = look.makeTools(m_workspace);
    delete m_besideChart;
    m_besideChart = tools.besideChart;
    if (m_besideChart)
        m_chartRow->addWidget(m_besideChart);
    delete m_besideScene;
    m_besideScene = tools.besideScene;
    if (m_besideScene)
        m_sceneRow->addWidget(m_besideScene);
    m_editPanel->setSceneTools(tools.editTools);
    m_controls->rebuild(tools.buttons, tools.addRows);
    m_scene->setLook(look.makePainter(), std::move(tools.pointer));
    m_favouredOrientation = Qt::Vertical;
    // This is settled when the scene opens, so that the sliders do not move away when the track is ticked among them.
    m_suitsSlidersUnderScene = look.standsOverSliders && !hasTrack(m_workspace.simulation().parameters());
    showPanels();
}

void PanelLayout::adoptLayout()
{
    m_unfolded = panelsOf(m_workspace.layout());
    m_favouredOrientation = Qt::Vertical;
    for (PanelSplitter* splitter : {m_columns, m_stage, m_side})
        splitter->forgetResizing();
    showPanels();
}

void PanelLayout::showForSlide(bool isSlide, std::optional<Panel> only)
{
    m_isSlide = isSlide;
    if (std::exchange(m_isNarrowedForSlide, only.has_value()))
        m_unfolded = panelsOf(m_workspace.layout());
    if (only)
        m_unfolded = {*only};
    showPanels();
}

void PanelLayout::moveSlimRowTo(QWidget* parent)
{
    if (m_slimRow->parentWidget() == parent)
        return;
    if (parent == this)
        layout()->addWidget(m_slimRow);
    else
        m_slimRow->setParent(parent);
    placeTransport();
}

QWidget* PanelLayout::cardOf(Panel panel) const
{
    return std::array{m_sceneCard, m_chartCard, m_controlsCard, m_formulaCard}[static_cast<std::size_t>(panel)];
}

bool PanelLayout::isOpen(Panel panel) const
{
    PanelSplitter* column = cardOf(panel)->parentWidget() == m_stage ? m_stage : m_side;
    return !cardOf(panel)->isHidden() && !column->isCollapsed(cardOf(panel)) && !m_columns->isCollapsed(column);
}

void PanelLayout::setOpen(Panel panel, bool isOpen)
{
    if (isOpen)
        m_unfolded.insert(panel);
    else if (m_unfolded.size() > 1)
        m_unfolded.erase(panel);
    for (PanelSplitter* splitter : {m_columns, m_stage, m_side})
        splitter->forgetResizing();
    showPanels();
}

void PanelLayout::showPanels()
{
    const ViewState& view = m_workspace.view();
    const bool showsScene = m_unfolded.contains(Panel::Scene);
    // A prediction is drawn on the chart, whatever the layout. The table of balls takes the formulas' place.
    const bool showsChart = m_unfolded.contains(Panel::Chart) || view.isSketching;
    const bool showsSliders = m_unfolded.contains(Panel::Sliders);
    const bool showsFormulas = m_unfolded.contains(Panel::Formulas) && !view.isEditing;
    if (m_editCard->isHidden() == view.isEditing) {
        m_columns->forgetResizing();
        m_side->forgetResizing();
    }
    placeChartAndSliders();
    m_sceneCard->setVisible(showsScene);
    m_chartCard->setVisible(showsChart);
    m_controlsCard->setVisible(showsSliders);
    m_formulaCard->setVisible(showsFormulas);
    m_editCard->setVisible(view.isEditing);
    m_stage->setVisible(showsScene || showsChart);
    m_side->setVisible(showsSliders || showsFormulas || view.isEditing);
    m_edit->setChecked(view.isEditing);
    placeTransport();
    requestFit();
}

bool PanelLayout::areSlidersUnderScene() const
{
    return m_controlsCard->parentWidget() == m_stage;
}

/// A lesson needs the full width for its chart, and a fit the full height for its card.
void PanelLayout::placeChartAndSliders()
{
    const Simulation& simulation = m_workspace.simulation();
    const bool goUnderScene = m_suitsSlidersUnderScene && m_unfolded == panelsOf(WindowLayout::Everything)
                              && !m_workspace.view().isPresenting && !simulation.scenario().lesson
                              && simulation.measurements().isEmpty();
    if (goUnderScene == areSlidersUnderScene())
        return;
    m_stage->addWidget(goUnderScene ? m_controlsCard : m_chartCard);
    m_side->insertWidget(0, goUnderScene ? m_chartCard : m_controlsCard);
    m_stage->setOrientation(Qt::Vertical);
    for (PanelSplitter* splitter : {m_columns, m_stage, m_side})
        splitter->forgetResizing();
}

void PanelLayout::placeTransport()
{
    const bool isSlim = !isOpen(Panel::Scene) || !isOpen(Panel::Sliders) || m_isSceneNarrow;
    if (QWidget* home = isSlim ? m_slimRow : m_sceneCard; m_transport->parentWidget() != home)
        home->layout()->addWidget(m_transport);
    m_sliderInUse->setVisible(!isOpen(Panel::Sliders));
    m_chooseLayout->setVisible(!isOpen(Panel::Scene) || !isOpen(Panel::Sliders) || m_workspace.view().isPresenting);
    m_slimRow->setVisible(isSlim);
}

QList<QWidget*> PanelLayout::toolBars() const
{
    QList<QWidget*> bars;
    for (ButtonBar* bar : m_chart->findChildren<ButtonBar*>(Qt::FindDirectChildrenOnly))
        bars.append(bar);
    return bars;
}

QRect PanelLayout::freeStrip(int height) const
{
    // A scene's own panel and the chart's tools hold controls, so the strip lies over the scene or under those tools.
    if (isOpen(Panel::Scene))
        return {m_scene->mapTo(this, QPoint()), QSize(m_scene->width(), height)};
    return {0, height, width(), height};
}

/// Up and Down scroll the formulas: an impact's cards overflow the panel, and a teacher at the board has no wheel.
void PanelLayout::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
        QWidget::keyPressEvent(event);
        return;
    }
    QScrollBar* bar = m_formulas->verticalScrollBar();
    bar->setValue(bar->value() + (event->key() == Qt::Key_Down ? 1 : -1) * bar->pageStep() / 2);
}

/// Qt merges layout requests, so the panels are fitted once after a burst of changes.
void PanelLayout::requestFit()
{
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

bool PanelLayout::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        fit();
    return QWidget::event(event);
}

bool PanelLayout::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        requestFit();
    return QWidget::eventFilter(watched, event);
}

void PanelLayout::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void PanelLayout::fit()
{
    if (m_adoptedScene != &m_workspace.simulation().scene())
        return; // The scene view still has the painter of the scene before.
    const double em = m_workspace.drawStyle().em();
    // A grip that is dragged further folds the panel, which at a smaller size would show nothing.
    m_chart->setMinimumSize(qRound(12 * em), qRound(8 * em));
    m_scene->setMinimumSize(qRound(8 * em), qRound(5 * em));
    if (m_besideScene)
        m_besideScene->setHidden(m_isSlide);
    if (areSlidersUnderScene()) {
        fitAroundHighScene();
    } else {
        fitSide();
        fitStage();
    }
    constexpr double transportWidth = 26; // In em, without captions.
    if (const bool isNarrow = m_sceneCard->width() < transportWidth * em;
        std::exchange(m_isSceneNarrow, isNarrow) != isNarrow)
        placeTransport();
    if (m_besideChart)
        m_besideChart->setVisible(!m_isSlide && m_chartCard->width() >= 44 * em);
    emit fitted();
}

void PanelLayout::fitSide()
{
    const double em = m_workspace.drawStyle().em();
    const double total = m_columns->width() - m_columns->handleWidth();
    double side = std::clamp(0.34 * total, std::min(25.5 * em, 0.42 * total), 36 * em);
    if (m_workspace.view().isEditing)
        side = std::min(38 * em, 0.5 * total);
    else if (!isOpen(Panel::Chart))
        side = std::max(side, std::min(32 * em, 0.42 * total));
    m_columns->proposeSizes({qRound(total - side), qRound(side)});

    const int height = m_columns->height() - m_side->handleWidth();
    double maxShare = m_workspace.view().isEditing ? 0.45 : lookOf(*m_adoptedScene).maxControlsShare;
    if (m_workspace.view().isPresenting)
        maxShare += 0.14; // The text is larger there, and the sliders should still need no scrolling.
    const int controls = std::min(m_controlsCard->sizeHint().height(), qRound(maxShare * m_columns->height()));
    m_side->proposeSizes({controls, height - controls, height - controls});
}

void PanelLayout::fitAroundHighScene()
{
    const double em = m_workspace.drawStyle().em();
    const QSizeF room(m_columns->width() - m_columns->handleWidth(), height() - m_stage->handleWidth());
    const QSizeF aroundScene(0.8 * em, m_transport->sizeHint().height() + 0.9 * em);
    const auto scaleIn = [&](QSizeF card) { return m_scene->scaleIn((card - aroundScene).expandedTo({1, 1})); };
    const double maxControlsShare = m_controls->isUnfolded() ? 0.55 : 0.45;
    double sceneHeight =
        room.height() - std::min<double>(m_controlsCard->sizeHint().height(), maxControlsShare * room.height());

    // The columns stay as they are when the sliders are unfolded, so that only the scene gives way.
    if (!m_controls->isUnfolded()) {
        constexpr double chartToolsWidth = 47; // In em, with their captions.
        constexpr double minSceneShare = 0.42;
        const StageSplit::Needs needs = {scaleIn, 0, std::min(chartToolsWidth * em, room.width() / 2)};
        const double share =
            std::max(minSceneShare, StageSplit::along(Qt::Horizontal, {room.width(), sceneHeight}, needs).sceneShare);
        m_columns->proposeSizes({qRound(share * room.width()), qRound((1 - share) * room.width())});
    }
    // Height that would only become the scene's margins goes to the sliders.
    const double scale = scaleIn(QSizeF(m_stage->width(), sceneHeight));
    while (sceneHeight > room.height() / 2 && scaleIn(QSizeF(m_stage->width(), sceneHeight - em)) >= scale)
        sceneHeight -= em;
    m_stage->proposeSizes({qRound(sceneHeight), qRound(room.height() - sceneHeight)});

    constexpr double usualChartShare = 0.64;
    constexpr double maxChartShare = 0.78;
    constexpr double chartShareWhileEditing = 0.42;
    const double neededShare = (m_chart->sizeHint().height() + 1.3 * em) / std::max(1.0, room.height());
    const double chartShare =
        m_workspace.view().isEditing ? chartShareWhileEditing : std::clamp(neededShare, usualChartShare, maxChartShare);
    const int rest = qRound((1 - chartShare) * room.height());
    m_side->proposeSizes({qRound(chartShare * room.height()), rest, rest});
}

void PanelLayout::fitStage()
{
    if (m_stage->isResizedByUser() || !isOpen(Panel::Scene) || !isOpen(Panel::Chart))
        return;
    const double em = m_workspace.drawStyle().em();
    // While the sliders are open, the split decides whether the transport fits under the scene, so the split is
    // worked out as if it did. Otherwise each could keep changing the other.
    const bool holdsTransport = isOpen(Panel::Sliders);
    const QSizeF size(m_stage->width(), holdsTransport ? height() : m_stage->height());
    const QSizeF aroundScene(m_besideScene && !m_isSlide ? m_besideScene->sizeHint().width() + em : em,
                             holdsTransport ? m_transport->sizeHint().height() + em : em);
    // The chart's size hint gives every plot its full height. In free play with few plots, the scene counts for more.
    double chartHeight = m_chart->sizeHint().height() + 1.3 * em;
    const std::shared_ptr<const Lesson> lesson = m_workspace.simulation().scenario().lesson;
    const bool isInLesson = lesson && !lesson->isDraft && !m_workspace.view().hasLeftLesson;
    // A lesson's panel changes its height from step to step. The orientation is chosen for the room that a high one
    // leaves, so that scene and chart keep their places.
    constexpr double shareUnderLesson = 0.68;
    const QSizeF steadySize(size.width(), std::min(size.height(), shareUnderLesson * window()->height()));
    if (isInLesson)
        chartHeight = std::max(chartHeight, 0.56 * steadySize.height());
    if (!isInLesson && chartHeight < 0.62 * size.height())
        chartHeight = std::min(chartHeight, 0.42 * size.height());
    constexpr double maxChartShare = 0.74;
    if (!isInLesson)
        chartHeight = std::min(chartHeight, maxChartShare * size.height());
    const StageSplit::Needs needs = {
        .sceneScale =
            [&](QSizeF card) {
                const bool fits = card.height() - aroundScene.height() >= m_sceneRow->minimumSize().height();
                return fits ? m_scene->scaleIn((card - aroundScene).expandedTo({1, 1})) : 0;
            },
        .chartHeight = chartHeight,
        .chartWidth = isInLesson ? size.width() / 2 : std::min(36 * em, size.width() / 2),
        .needsFilledScene = !isInLesson};
    const StageSplit split =
        isInLesson ? StageSplit::along(StageSplit::best(steadySize, needs, Qt::Vertical).orientation, size, needs)
                   : StageSplit::best(size, needs, m_favouredOrientation);
    m_favouredOrientation = split.orientation;
    m_stage->setOrientation(split.orientation);
    const double length = split.orientation == Qt::Vertical ? size.height() : size.width();
    m_stage->proposeSizes({qRound(split.sceneShare * length), qRound((1 - split.sceneShare) * length)});
}

} // namespace carom
