#include "ui/window/PanelLayout.h"

#include "physics/model/text/Translate.h"
#include "ui/panels/chart/ChartPanel.h"
#include "ui/panels/controls/ControlPanel.h"
#include "ui/panels/controls/EditPanel.h"
#include "ui/panels/controls/TransportBar.h"
#include "ui/panels/formulas/FormulaFeed.h"
#include "ui/panels/formulas/FormulaPanel.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/scenes/SceneList.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/Toast.h"
#include "ui/widgets/WidgetFactory.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace carom {
namespace {

constexpr double panelGap = 0.5; ///< In em.

QFrame* cardAround(Workspace& workspace, const QList<QWidget*>& widgets)
{
    QFrame* card = makeCard();
    QVBoxLayout* column = new QVBoxLayout(card);
    setSpacingInEm(workspace, column, 0.3, 0.1);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == widgets.first() ? 1 : 0);
    return card;
}

} // namespace

PanelLayout::PanelLayout(Workspace& workspace, const SharedActions& shared, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_scene(new SceneView(workspace))
    , m_transport(new TransportBar(workspace))
    , m_controls(new ControlPanel(workspace))
    , m_formulas(new FormulaPanel)
    , m_overlayMenu(new QMenu(this))
    , m_stack(new QSplitter(Qt::Vertical))
{
    addViewActions();
    enableTouchScrolling(m_controls);
    enableTouchScrolling(m_formulas);
    m_stack->setChildrenCollapsible(false);
    m_stack->addWidget(makeSceneCard());
    m_stack->addWidget(makeChartCard(shared));
    constexpr int sceneShare = 6000;
    constexpr int chartShare = 4000;
    m_stack->setSizes({sceneShare, chartShare});
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0, panelGap);
    row->addWidget(m_stack, 1);
    row->addWidget(makeSide());

    connect(&workspace.simulation(), &Simulation::opened, this, &PanelLayout::adoptScene);
    connect(&workspace, &Workspace::drawStyleChanged, this, &PanelLayout::fit);
    adoptScene();
}

void PanelLayout::addViewActions()
{
    onLanguageChange(m_overlayMenu, [this] { m_overlayMenu->setTitle(tr("Show")); });
    for (const OverlayRow& row : overlayRows) {
        QAction* action = makeAction(m_workspace, m_overlayMenu, QStringLiteral("overlay-") + row.key,
                                     [row] { return translated(row.label); });
        action->setCheckable(true);
        if (row.overlay == Overlay::EnergyBars || row.overlay == Overlay::Follow)
            m_overlayMenu->addSeparator();
        m_overlayMenu->addAction(action);
        connect(action, &QAction::triggered, this,
                [this, row](bool shown) { m_workspace.showOverlay(row.overlay, shown); });
        connect(&m_workspace, &Workspace::viewChanged, action, [this, action, row] {
            action->setChecked(m_workspace.view().overlays.has(row.overlay));
            action->setVisible(row.overlay != lookOf(m_workspace.simulation().scene()).unusedOverlay);
        });
    }
    QAction* show = makeAction(m_workspace, this, "show", [] { return tr("Show"); });
    show->setMenu(m_overlayMenu);
    m_transport->add(show);

    m_edit = makeAction(m_workspace, this, "edit", [] { return tr("Edit balls"); }, {Qt::CTRL | Qt::Key_B});
    m_edit->setCheckable(true);
    m_transport->add(m_edit);
    connect(m_edit, &QAction::triggered, this, &PanelLayout::setEditing);
    connect(&m_workspace.simulation(), &Simulation::playingChanged, this, [this](bool playing) {
        if (playing && m_workspace.view().isEditing)
            setEditing(false);
    });
}

void PanelLayout::setEditing(bool editing)
{
    if (editing)
        m_workspace.simulation().setPlaying(false);
    m_workspace.changeView([editing](ViewState& view) { view.isEditing = editing; });
}

QWidget* PanelLayout::makeSceneCard()
{
    QWidget* sceneArea = new QWidget;
    m_sceneRow = new QHBoxLayout(sceneArea);
    setSpacingInEm(m_workspace, m_sceneRow, 0, 0);
    m_sceneRow->addWidget(m_scene, 1);
    QFrame* card = cardAround(m_workspace, {sceneArea, m_transport});
    Toast* toast = new Toast(m_workspace.clock(), card);
    connect(&m_workspace, &Workspace::notice, toast, &Toast::announce);
    connect(&m_workspace.simulation(), &Simulation::opened, toast, &QWidget::hide);
    return card;
}

QWidget* PanelLayout::makeChartCard(const SharedActions& shared)
{
    QStackedWidget* pages = new QStackedWidget;
    pages->addWidget(new ChartPanel(m_workspace, shared.copyChart));
    pages->addWidget(new EditPanel(m_workspace, shared.undoAndRedo));
    connect(&m_workspace, &Workspace::viewChanged, pages, [this, pages] {
        pages->setCurrentIndex(m_workspace.view().isEditing ? 1 : 0);
        m_edit->setChecked(m_workspace.view().isEditing);
    });
    QFrame* card = makeCard();
    m_chartRow = new QHBoxLayout(card);
    setSpacingInEm(m_workspace, m_chartRow, 0.3, 0.3);
    m_chartRow->addWidget(pages, 1);
    return card;
}

QWidget* PanelLayout::makeSide()
{
    new FormulaFeed(m_workspace, *m_formulas, makeScenePainter);
    m_side = new QWidget;
    QVBoxLayout* column = new QVBoxLayout(m_side);
    setSpacingInEm(m_workspace, column, 0, panelGap);
    column->addWidget(cardAround(m_workspace, {m_controls}));
    QFrame* formulaCard = cardAround(m_workspace, {m_formulas});
    formulaCard->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(formulaCard, 1);
    return m_side;
}

void PanelLayout::adoptScene()
{
    const Look& look = lookOf(m_workspace.simulation().scene());
    Look::Tools tools = look.makeTools(m_workspace);
    delete m_besideChart;
    m_besideChart = tools.besideChart;
    if (m_besideChart)
        m_chartRow->addWidget(m_besideChart);
    delete m_besideScene;
    m_besideScene = tools.besideScene;
    if (m_besideScene)
        m_sceneRow->addWidget(m_besideScene);
    m_controls->rebuild(tools.buttons, tools.addRows);
    m_scene->setLook(look.makePainter(), std::move(tools.pointer));
    fit();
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

void PanelLayout::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void PanelLayout::fit()
{
    const double em = m_workspace.drawStyle().em();
    m_side->setFixedWidth(qRound(std::clamp(0.34 * width(), std::min(25.5 * em, 0.42 * width()), 36 * em)));
    m_controls->setMaximumHeight(qRound(lookOf(m_workspace.simulation().scene()).maxControlsShare * height()));
    m_stack->setHandleWidth(qRound(panelGap * em));
}

} // namespace carom
