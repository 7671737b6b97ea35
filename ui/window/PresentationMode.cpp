#include "ui/window/PresentationMode.h"

#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QtEvents>

namespace carom {

PresentationMode::PresentationMode(Workspace& workspace, QMainWindow& window)
    : QObject(&window)
    , m_workspace(workspace)
    , m_window(window)
    // Some clickers send Shift+F5.
    , m_present(
          makeAction(workspace, this, "present", [] { return tr("Present"); }, {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}))
    // A clicker's blank button is the full stop of a US keyboard, where a French one has the colon.
    , m_blank(makeAction(workspace, this, "blank", [] { return tr("Blank the screen"); },
                         {Qt::Key_B, Qt::Key_Period, Qt::Key_Colon}))
    , m_blankCover(new QWidget(&window))
{
    m_present->setCheckable(true);
    QAction* leave = new QAction(this);
    leave->setShortcut(Qt::Key_Escape);
    window.addAction(leave);
    connect(leave, &QAction::triggered, this, [this] { m_present->setChecked(false); });
    connect(m_present, &QAction::toggled, this, &PresentationMode::setPresenting);
    connect(m_blank, &QAction::triggered, this, &PresentationMode::blankScreen);

    m_blankCover->setObjectName(QStringLiteral("curtain"));
    m_blankCover->setStyleSheet(QStringLiteral("background: black"));
    m_blankCover->setCursor(Qt::BlankCursor);
    m_blankCover->hide();
    m_blankCover->installEventFilter(this);
    window.installEventFilter(this);
    onLanguageChange(m_blankCover,
                     [this] { m_blankCover->setAccessibleName(tr("Blank screen. Press any key to come back.")); });
}

void PresentationMode::setPresenting(bool presenting)
{
    m_window.menuBar()->setVisible(!presenting);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_workspace.changeView([presenting](ViewState& view) { view.isPresenting = presenting; });
}

void PresentationMode::blankScreen()
{
    m_workspace.simulation().setPlaying(false);
    m_blankCover->setGeometry(m_window.rect());
    m_blankCover->show();
    m_blankCover->raise();
    m_blankCover->setFocus();
}

bool PresentationMode::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_window) {
        if (event->type() == QEvent::Resize)
            m_blankCover->setGeometry(m_window.rect());
        // The window manager has its own keys for full screen. On the way there it may also report a state in between,
        // so Present follows in both directions.
        if (event->type() == QEvent::WindowStateChange)
            m_present->setChecked(m_window.isFullScreen());
        return false;
    }
    // While the screen is blank, a key must only end the blanking, so shortcuts are overridden.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseButtonPress)
        return false;
    m_blankCover->hide();
    return true;
}

} // namespace carom
