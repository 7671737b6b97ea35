#pragma once

#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"

#include <QMainWindow>

namespace carom {

class ButtonBar;
class LessonController;
class TableImporter;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the tab that was used last, or else on the first, running.
    /// A `language` overrides the remembered one for this time.
    explicit MainWindow(const QString& language = {}, Clock& clock = Clock::system());
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    DocumentManager& documents() { return m_documents; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ButtonBar* makeHeader(QAction* lessons, const QList<QAction*>& dataActions, QMenu* exportMenu, QAction* present);
    QWidget* makeLessonsHint(QAction* lessons);
    void addClicker(LessonController* controller);
    void updateTitle();
    void fitMinimumSizeToScreen();

    Workspace m_workspace;
    DocumentManager m_documents;
    TableImporter* m_tables = nullptr;
    bool m_isClosingAgain = false; ///< The questions about unsaved work have been answered.
};

} // namespace carom
