#include "ui/window/Menus.h"

#include "ui/panels/controls/TransportBar.h"
#include "ui/panels/help/HelpWindow.h"
#include "ui/scenes/SceneList.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Languages.h"
#include "ui/state/Platform.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/window/PanelLayout.h"
#include "ui/window/PresentationMode.h"
#include "ui/window/SceneMenu.h"

#include <QActionGroup>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>

#ifdef QT_PRINTSUPPORT_LIB
#include "ui/panels/export/PrintDialog.h"
#endif

namespace carom {

Menus::Menus(Workspace& workspace, QMainWindow& window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_window(window)
{
}

QMenu* Menus::addMenu(const TextProvider& title, QMenu* parent)
{
    QMenu* menu = parent ? parent->addMenu(QString()) : m_window.menuBar()->addMenu(QString());
    onLanguageChange(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* name, const TextProvider& text, const std::function<void()>& act,
                    const QList<QKeySequence>& keys)
{
    QAction* action = makeAction(m_workspace, this, name, text, keys);
    connect(action, &QAction::triggered, this, act);
    menu->addAction(action);
    return action;
}

QList<QAction*> Menus::makeUndoAndRedo(Workspace& workspace, DocumentManager& documents, QObject* owner)
{
    QUndoGroup* stack = &documents.undoGroup();
    QAction* undo = makeAction(workspace, owner, "undo", [] { return tr("&Undo"); }, {QKeySequence::Undo});
    QAction* redo = makeAction(workspace, owner, "redo", [] { return tr("&Redo"); },
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(undo, &QAction::triggered, stack, &QUndoGroup::undo);
    connect(redo, &QAction::triggered, stack, &QUndoGroup::redo);
    connect(stack, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    connect(stack, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    return {undo, redo};
}

void Menus::addFile(DocumentManager& documents, const QList<QAction*>& lessons, const QList<QAction*>& tables,
                    QMenu* exportMenu)
{
    QMenu* file = addMenu([] { return tr("&File"); });
    QAction* fresh = add(
        file, "new", [] { return tr("&New, with the scene's defaults"); },
        [this, &documents] { documents.openScene(m_workspace.simulation().scene()); }, {QKeySequence::New});
    add(
        file, "open", [] { return tr("&Open…"); }, [&documents] { documents.askAndOpen(); }, {QKeySequence::Open});
    file->addActions(lessons);
    addMenu([] { return tr("Your &measurements"); }, file)->addActions(tables);
    QMenu* recent = addMenu([] { return tr("Open &recent"); }, file);
    recent->setObjectName(QStringLiteral("recent"));
    connect(file, &QMenu::aboutToShow, recent, [this, recent, &documents] {
        recent->clear();
        Preferences preferences = m_workspace.preferences();
        preferences.reloadLists();
        for (const QString& path : std::as_const(preferences.recentFiles))
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                              [path, &documents] { documents.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(
        file, "save", [] { return tr("&Save"); }, [&documents] { documents.save(); }, {QKeySequence::Save});
    QAction* saveAs = add(
        file, "save-as", [] { return tr("Save &as…"); }, [&documents] { documents.saveAs(); },
        {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    file->addSeparator();
    file->addMenu(exportMenu);
    QAction* printing = add(
        file, "print", [] { return tr("&Print…"); }, [this] { print(); }, {QKeySequence::Print});
    file->addSeparator();
    QAction* quit = add(
        file, "quit", [] { return tr("&Quit"); }, [this] { m_window.close(); }, {Qt::CTRL | Qt::Key_Q});
    if (Platform::current().isPage()) {
        fresh->setShortcuts(QList<QKeySequence>()); // A browser keeps this key for its own new window.
        for (QAction* action : {recent->menuAction(), saveAs, printing, quit})
            action->setVisible(false);
    }
}

void Menus::print()
{
#ifdef QT_PRINTSUPPORT_LIB
    const Simulation& simulation = m_workspace.simulation();
    if (simulation.comparison().isBusy() || simulation.backfill().isBusy())
        m_workspace.notify(tr("Some curves are still being computed. Wait for them, or press Cancel."));
    else
        showDialog(new PrintDialog(m_workspace, makeScenePainter, &m_window));
#endif
}

void Menus::addEdit(const QList<QAction*>& actions)
{
    addMenu([] { return tr("&Edit"); })->addActions(actions);
}

void Menus::addRun(const PanelLayout& panels)
{
    addMenu([] { return tr("&Run"); })->addActions(panels.transport().commands());
}

void Menus::addView(const PanelLayout& panels, const PresentationMode& presentation)
{
    QMenu* view = addMenu([] { return tr("&View"); });
    view->addMenu(panels.layoutMenu());
    view->addMenu(panels.overlayMenu());
    view->addActions(panels.overlayMenu()->frameActions());
    view->addSeparator();
    view->addActions({presentation.present(), presentation.nextScreen(), presentation.blank()});
    view->addSeparator();
    add(
        view, "larger", [] { return tr("&Larger text"); }, [this] { m_workspace.stepTextSize(1); },
        {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(
        view, "smaller", [] { return tr("&Smaller text"); }, [this] { m_workspace.stepTextSize(-1); },
        {Qt::CTRL | Qt::Key_Minus});
    add(
        view, "usual-size", [] { return tr("&Usual text size"); }, [this] { m_workspace.stepTextSize(0); },
        {Qt::CTRL | Qt::Key_0});
    view->addSeparator();
    view->addAction(makePreferenceAction(
        m_workspace, this, "dark", [] { return tr("&Dark theme"); }, &Preferences::darkTheme));
    view->addAction(makePreferenceAction(
        m_workspace, this, "pixels", [] { return tr("Sliders in &pixels (100 px = 1 m)"); }, &Preferences::pixelUnits));
    addLanguages(view);
}

void Menus::addLanguages(QMenu* view)
{
    QMenu* menu = addMenu([] { return tr("Lan&guage"); }, view);
    QActionGroup* group = new QActionGroup(menu);
    for (const QString& code : QStringList(QString()) + Languages::codes()) {
        QAction* action = makeAction(m_workspace, group, "language-" + code,
                                     [code] { return code.isEmpty() ? tr("As the system") : Languages::nameOf(code); });
        action->setCheckable(true);
        action->setChecked(code == m_workspace.language());
        group->addAction(action);
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, code] {
            m_workspace.changePreferences([&](Preferences& preferences) { preferences.language = code; });
            m_workspace.useLanguage(code);
        });
    }
}

void Menus::addHelp()
{
    QMenu* help = addMenu([] { return tr("&Help"); });
    add(
        help, "manual", [] { return tr("&Manual"); },
        [this] { HelpWindow::showPage(m_workspace, &m_window, "teaching.md"); }, {Qt::Key_F1});
    add(
        help, "keys", [] { return tr("&Keys"); }, [this] { HelpWindow::showPage(m_workspace, &m_window, "keys.md"); });
    add(
        help, "about", [] { return tr("&About Carom"); }, [this] { HelpWindow::showAbout(&m_window); });
}

} // namespace carom
