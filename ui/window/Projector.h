#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QWidget;

namespace carom {

class Workspace;

/// Present mode, and blanking the screen.
class Projector : public QObject {
    Q_OBJECT

public:
    Projector(Workspace& workspace, QMainWindow& window);

    QAction* present() const { return m_present; }
    QAction* blank() const { return m_blank; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presenting);
    void drawCurtain();

    Workspace& m_workspace;
    QMainWindow& m_window;
    QAction* m_present;
    QAction* m_blank;
    QWidget* m_curtain;
};

} // namespace carom
