#include "ui/window/Projector.h"

#include "ui/common/Reactions.h"
#include "ui/common/Widgets.h"
#include "ui/common/Workspace.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QtEvents>

namespace carom {

Projector::Projector(Workspace& workspace, QMainWindow& window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_window(window)
    // Some clickers send Shift+F5.
    , m_present(
          makeAction(workspace, this, "present", [] { return tr("Present"); }, {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}))
    // A clicker's blank button is the full stop of a US keyboard, where a French one has the colon.
    , m_blank(makeAction(workspace, this, "blank", [] { return tr("Blank the screen"); },
                         {Qt::Key_B, Qt::Key_Period, Qt::Key_Colon}))
    , m_curtain(new QWidget(&window))
{
    m_present->setCheckable(true);
    QAction* leave = new QAction(this);
    leave->setShortcut(Qt::Key_Escape);
    window.addAction(leave);
    connect(leave, &QAction::triggered, this, [this] { m_present->setChecked(false); });
    connect(m_present, &QAction::toggled, this, &Projector::setPresenting);
    connect(m_blank, &QAction::triggered, this, &Projector::drawCurtain);

    m_curtain->setObjectName(QStringLiteral("curtain"));
    m_curtain->setStyleSheet(QStringLiteral("background: black"));
    m_curtain->setCursor(Qt::BlankCursor);
    m_curtain->hide();
    m_curtain->installEventFilter(this);
    window.installEventFilter(this);
    whenTranslating(m_curtain,
                    [this] { m_curtain->setAccessibleName(tr("Blank screen. Press any key to come back.")); });
}

void Projector::setPresenting(bool presenting)
{
    m_window.menuBar()->setVisible(!presenting);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_workspace.changeView([presenting](ViewState& view) { view.isPresenting = presenting; });
}

void Projector::drawCurtain()
{
    m_workspace.simulation().setPlaying(false);
    m_curtain->setGeometry(m_window.rect());
    m_curtain->show();
    m_curtain->raise();
    m_curtain->setFocus();
}

bool Projector::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_window) {
        if (event->type() == QEvent::Resize)
            m_curtain->setGeometry(m_window.rect());
        // The window manager has its own keys for full screen. On the way there it may also report a state in between,
        // so Present follows in both directions.
        if (event->type() == QEvent::WindowStateChange)
            m_present->setChecked(m_window.isFullScreen());
        return false;
    }
    // Behind the curtain a key does nothing but lift it.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseButtonPress)
        return false;
    m_curtain->hide();
    return true;
}

} // namespace carom
