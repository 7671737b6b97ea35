#pragma once

#include "ui/common/Widgets.h"

class QMainWindow;

namespace carom {

class DocumentManager;
class Projector;
class Workbench;

/// Fills the menu bar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Workspace& workspace, QMainWindow& window);

    static QList<QAction*> makeUndoAndRedo(Workspace& workspace, DocumentManager& documents, QObject* owner);
    void addFile(DocumentManager& documents, QAction* lessons, QMenu* exportMenu);
    void addEdit(const QList<QAction*>& actions);
    void addRun(const Workbench& workbench);
    void addView(const Workbench& workbench, const Projector& projector);
    void addHelp();

private:
    QMenu* addMenu(const Phrase& title, QMenu* parent = nullptr);
    QAction* add(QMenu* menu, const char* name, const Phrase& text, const std::function<void()>& act,
                 const QList<QKeySequence>& keys = {});
    void addLanguages(QMenu* view);

    Workspace& m_workspace;
    QMainWindow& m_window;
};

} // namespace carom
