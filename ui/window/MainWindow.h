#pragma once

#include "ui/common/Workspace.h"
#include "ui/window/DocumentManager.h"

#include <QMainWindow>

namespace carom {

class ButtonBar;
class Tutor;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the first scene, running. A `language` overrides the remembered one for this time.
    explicit MainWindow(const QString& language = {}, Clock& clock = Clock::system());
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    DocumentManager& document() { return m_documents; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ButtonBar* makeHeader(QAction* lessons, QMenu* exportMenu, QAction* present);
    void addClicker(Tutor* tutor);
    void updateTitle();
    void fitMinimumSizeToScreen();

    Workspace m_workspace;
    DocumentManager m_documents;
};

} // namespace carom
