#pragma once

#include "ui/widgets/ActionFactory.h"

class QMainWindow;

namespace carom {

class DocumentManager;
class PresentationMode;
class PanelLayout;

/// Fills the menu bar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Workspace& workspace, QMainWindow& window);

    static QList<QAction*> makeUndoAndRedo(Workspace& workspace, DocumentManager& documents, QObject* owner);
    void addFile(DocumentManager& documents, const QList<QAction*>& lessons, const QList<QAction*>& tables,
                 QMenu* exportMenu);
    void addEdit(const QList<QAction*>& actions);
    void addRun(const PanelLayout& panels);
    void addView(const PanelLayout& panels, const PresentationMode& presentation);
    void addHelp();

private:
    QMenu* addMenu(const TextProvider& title, QMenu* parent = nullptr);
    QAction* add(QMenu* menu, const char* name, const TextProvider& text, const std::function<void()>& act,
                 const QList<QKeySequence>& keys = {});
    void print();
    void addLanguages(QMenu* view);

    Workspace& m_workspace;
    QMainWindow& m_window;
};

} // namespace carom
