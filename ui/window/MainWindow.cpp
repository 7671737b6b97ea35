#include "ui/window/MainWindow.h"

#include "ui/panels/export/ExportMenu.h"
#include "ui/panels/film/FilmImporter.h"
#include "ui/panels/lessons/Gallery.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/panels/lessons/LessonEditorPanel.h"
#include "ui/panels/lessons/LessonPanel.h"
#include "ui/panels/measurements/TableImporter.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/scenes/SceneList.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/CopyOnlyDrops.h"
#include "ui/widgets/DoubleClickGuard.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/window/AutoHiddenTools.h"
#include "ui/window/Menus.h"
#include "ui/window/OpeningLoop.h"
#include "ui/window/PanelLayout.h"
#include "ui/window/PresentationMode.h"
#include "ui/window/SceneTabs.h"
#include "ui/window/SlideLayout.h"
#include "ui/window/StatusLine.h"

#include <QApplication>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QWindow>
#include <QtEvents>

namespace carom {
namespace {

QString droppedFile(const QMimeData& data)
{
    return data.urls().isEmpty() ? QString() : data.urls().constFirst().toLocalFile();
}

/// As when a selection is dragged out of a spreadsheet.
bool holdsCells(const QMimeData& data)
{
    return !data.hasUrls() && data.text().contains(u'\n');
}

/// The title bar's height is not known yet, so on a small screen the window manager has to do the fitting.
void fitToScreen(QWidget& window)
{
    const QSize room = window.screen()->availableSize();
    const QSize usual = room * 0.9;
    const QSize wanted = usual.expandedTo({1280, 800});
    window.resize(wanted.boundedTo(room));
    if (wanted != usual)
        window.setWindowState(Qt::WindowMaximized);
}

} // namespace

MainWindow::MainWindow(const QString& language, Clock& clock)
    : m_workspace(clock)
    , m_documents(m_workspace, this)
{
    m_workspace.useLanguage(language.isEmpty() ? m_workspace.preferences().language : language);
    setWindowIcon(QIcon(QStringLiteral(":/icons/carom.svg")));
    setAcceptDrops(true);
    new CopyOnlyDrops(this);
    new DoubleClickGuard(this);
    setContextMenuPolicy(Qt::NoContextMenu);

    ExportMenu* exportMenu = new ExportMenu(m_workspace, makeScenePainter, this);
    const QList<QAction*> undoAndRedo = Menus::makeUndoAndRedo(m_workspace, m_documents, this);
    PresentationMode* presentation = new PresentationMode(m_workspace, *this);
    LessonController* controller = new LessonController(m_workspace, m_documents, this);
    QAction* lessons = makeAction(m_workspace, this, "lessons", [] { return tr("Lessons"); }, {Qt::CTRL | Qt::Key_L});

    // Queued, because opening replaces the control that asked for it.
    connect(
        &m_workspace, &Workspace::startRequested, this,
        [this](const QString& name) {
            m_documents.open(name, [this](bool isOpen) {
                // An empty start waits at time 0, so that what is built on it is there from the beginning.
                if (Simulation& simulation = m_workspace.simulation(); isOpen)
                    simulation.playback().setPlaying(!m_workspace.view().isEditing && !simulation.balls().empty());
            });
        },
        Qt::QueuedConnection);
    LessonEditor* editor = new LessonEditor(m_workspace, m_documents, *controller, this);
    QAction* makeLesson = makeAction(m_workspace, this, "lesson-form", [] { return tr("Make a &lesson"); });
    connect(makeLesson, &QAction::triggered, editor, &LessonEditor::open);
    connect(lessons, &QAction::triggered, this, [this, editor] {
        showDialog(new Gallery(
            m_workspace, m_documents, makeScenePainter, [editor] { editor->open(); }, this));
    });
    LessonPanel* banner = new LessonPanel(m_workspace, *controller, makeScenePainter);
    connect(banner, &LessonPanel::formWanted, editor, &LessonEditor::open);
    QWidget* page = new QWidget;
    setCentralWidget(page);
    QVBoxLayout* column = new QVBoxLayout(page);
    m_tables = new TableImporter(m_workspace, m_documents, this);
    FilmImporter* films = new FilmImporter(m_workspace, m_documents, this);
    connect(films, &FilmImporter::fitted, m_tables,
            [this](const Scenario& replay, bool isCorrection) { m_tables->openReplay(replay, isCorrection); });
    const QList<QAction*> sources = m_tables->actions() + QList<QAction*>{films->action()};
    ButtonBar* header = makeHeader(lessons, sources, exportMenu, presentation->present());
    column->addWidget(header);
    column->addWidget(new LessonEditorPanel(m_workspace, m_documents, *editor));
    PanelLayout* panels = new PanelLayout(m_workspace, {exportMenu->copyChart(), undoAndRedo});
    column->addWidget(new SlideLayout(m_workspace, *controller, *banner, *panels), 1);
    const auto space = [this, column] {
        const int gap = qRound(0.5 * m_workspace.drawStyle().em());
        column->setContentsMargins(gap, gap / 2, gap, 0);
        column->setSpacing(gap * 3 / 4);
    };
    connect(&m_workspace, &Workspace::drawStyleChanged, column, space);
    space();
    StatusLine* status = new StatusLine(m_workspace);
    setStatusBar(status);
    connect(&panels->sceneView(), &SceneView::framePainted, status, &StatusLine::countFrame);
    new AutoHiddenTools(m_workspace, *column, *header, *panels, {status->frameRate()});
    presentation->offerScreensOver(*panels);

    Menus* menus = new Menus(m_workspace, *this);
    menus->addFile(m_documents, {lessons, makeLesson}, sources, exportMenu);
    menus->addEdit(undoAndRedo + QList<QAction*>{panels->editAction(), exportMenu->copyChart()});
    menus->addRun(*panels);
    menus->addView(*panels, *presentation);
    menus->addHelp();
    addClicker(controller);
    // Keys must work in Present too, where the menu bar is hidden.
    for (QAction* action : findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty() && action->shortcutContext() == Qt::WindowShortcut)
            addAction(action);
    }

    connect(&m_documents, &DocumentManager::changed, this, &MainWindow::updateTitle);
    onLanguageChange(this, [this] { updateTitle(); });
    fitMinimumSizeToScreen();
    if (!restoreGeometry(m_workspace.preferences().geometry))
        fitToScreen(*this);
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    panels->sceneView().setFocus();
    const SceneDescription* lastUsed = findScene(m_workspace.preferences().scene);
    m_documents.openScene(lastUsed ? *lastUsed : allScenes().front());
    new OpeningLoop(m_workspace, this);
}

MainWindow::~MainWindow()
{
    // Members are destroyed before child widgets, so the panels, which refer to the workspace, are deleted here first.
    m_documents.undoGroup().disconnect();
    while (!children().isEmpty() && findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete findChild<QWidget*>({}, Qt::FindDirectChildrenOnly);
}

ButtonBar* MainWindow::makeHeader(QAction* lessons, const QList<QAction*>& dataActions, QMenu* exportMenu,
                                  QAction* present)
{
    QAction* exports = makeAction(m_workspace, this, "export", [] { return tr("Export"); });
    QMenu* popup = new QMenu(this);
    popup->addActions(exportMenu->actions());
    exports->setMenu(popup);
    QAction* measurements = makeAction(m_workspace, this, "measurements", [] { return tr("Your data"); });
    QMenu* sources = new QMenu(this);
    sources->addActions(dataActions);
    measurements->setMenu(sources);
    ButtonBar* header = new ButtonBar(m_workspace);
    header->addWidget(new SceneTabs(m_workspace, m_documents));
    header->addStretch();
    if (!m_workspace.preferences().wasPointedToLessons)
        header->addWidget(makeLessonsHint(lessons));
    header->add(lessons);
    header->add(measurements);
    header->add(exports);
    header->add(present);
    return header;
}

/// Shown at the first start only, until the user opens the lessons or anything else.
QWidget* MainWindow::makeLessonsHint(QAction* lessons)
{
    m_workspace.changePreferences([](Preferences& preferences) { preferences.wasPointedToLessons = true; });
    QLabel* hint = makeLabel("hint");
    hint->setObjectName(QStringLiteral("lessons-hint"));
    hint->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    onLanguageChange(hint, [hint] { hint->setText(tr("New here? Try a lesson") + QStringLiteral("  ›")); });
    connect(lessons, &QAction::triggered, hint, &QWidget::hide);
    connect(&m_workspace, &Workspace::viewChanged, hint, [this, hint] {
        const Simulation& simulation = m_workspace.simulation();
        if (m_workspace.view().isPresenting || &simulation.scene() != &allScenes().front()
            || !simulation.title().isEmpty() || simulation.run().experiment().setup.balls)
            hint->hide();
    });
    return hint;
}

/// A clicker sends Page Down and Page Up. As shortcuts they get there before a focused slider does.
void MainWindow::addClicker(LessonController* controller)
{
    Simulation* simulation = &m_workspace.simulation();
    addAction({}, Qt::Key_PageDown, this,
              [=] { controller->hasNext() ? controller->next() : simulation->playback().nextCollision(); });
    addAction({}, Qt::Key_PageUp, this,
              [=] { controller->lesson() ? controller->back() : simulation->playback().previousCollision(); });
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_documents.name().replace("[*]", "[*][*]") + QStringLiteral("[*] – Carom"));
    setWindowModified(m_documents.hasUnsavedEdits());
}

/// A projector on a desktop scaled to 200 % may be only 640 by 400 logical pixels, and Present must still fit on it.
void MainWindow::fitMinimumSizeToScreen()
{
    constexpr QSize usualMinimum(800, 560);
    constexpr double shareOfScreen = 0.85; // The rest is for the title bar and the desktop's panels.
    setMinimumSize(usualMinimum.boundedTo(screen()->size() * shareOfScreen));
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Show) {
        connect(windowHandle(), &QWindow::screenChanged, this, &MainWindow::fitMinimumSizeToScreen,
                Qt::UniqueConnection);
    } else if (event->type() == QEvent::WindowStateChange) {
        m_workspace.simulation().playback().setSuspended(isMinimized());
        fitMinimumSizeToScreen(); // The screen's mode may have changed since, as when a projector is plugged in.
    }
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_workspace.fitTo(size(), devicePixelRatioF());
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Asking about unsaved work brings its tab to the front, so the tab in use is noted first.
    if (!std::exchange(m_isClosingAgain, false))
        m_workspace.changePreferences(
            [this](Preferences& preferences) { preferences.scene = m_workspace.simulation().scene().key(); });
    event->setAccepted(m_documents.closeAll([this] {
        m_isClosingAgain = true;
        close();
    }));
    if (event->isAccepted())
        m_workspace.changePreferences([this](Preferences& preferences) { preferences.geometry = saveGeometry(); });
}

/// Space always plays, so Enter presses the button that has the focus.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    QAbstractButton* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (!button || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QMainWindow::keyPressEvent(event);
    else if (QToolButton* tool = qobject_cast<QToolButton*>(button);
             tool && tool->defaultAction() && tool->defaultAction()->menu())
        tool->showMenu();
    else
        button->click();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty() || holdsCells(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Deferred, so that opening a large file does not block the drag's source program.
    if (holdsCells(*event->mimeData()))
        QTimer::singleShot(0, this, [this, text = event->mimeData()->text()] { m_tables->previewText(text); });
    else
        QTimer::singleShot(0, this, [this, path = droppedFile(*event->mimeData())] { m_documents.open(path); });
    event->acceptProposedAction();
}

} // namespace carom
