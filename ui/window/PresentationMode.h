#pragma once

#include "physics/model/run/ClockTimer.h"

#include <QObject>
#include <QRect>

#include <optional>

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
    QAction* nextScreen() const { return m_nextScreen; }
    /// On entering Present with a second screen attached, a button over this widget offers that screen for a while.
    void offerScreensOver(QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presenting);
    void blankScreen();
    void presentOnNextScreen();

    Workspace& m_workspace;
    QMainWindow& m_window;
    QAction* m_present;
    QAction* m_blank;
    QWidget* m_blankCover;
    QAction* m_nextScreen;
    ClockTimer m_offerTimer;
    ClockTimer m_settleTimer;
    QSize m_sizeAtHome;
    bool m_isChangingScreen = false;
    std::optional<QRect> m_geometryAtHome; ///< Where the window was before Present took it to another screen.
};

} // namespace carom
