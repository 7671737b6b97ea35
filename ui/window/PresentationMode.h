#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QWidget;

namespace carom {

class Workspace;

/// Present mode, and blanking the screen.
class PresentationMode : public QObject {
    Q_OBJECT

public:
    PresentationMode(Workspace& workspace, QMainWindow& window);

    QAction* present() const { return m_present; }
    QAction* blank() const { return m_blank; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presenting);
    void blankScreen();

    Workspace& m_workspace;
    QMainWindow& m_window;
    QAction* m_present;
    QAction* m_blank;
    QWidget* m_blankCover;
};

} // namespace carom
