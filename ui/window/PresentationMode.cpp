#include "ui/window/PresentationMode.h"

#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/OfferBar.h"
#include "ui/widgets/Retranslate.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QWindow>
#include <QtEvents>

namespace carom {
namespace {

/// How long a window manager may take to carry out a change of state.
constexpr std::chrono::seconds timeToSettle(1);

} // namespace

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
    , m_nextScreen(
          makeAction(workspace, this, "next-screen", [] { return tr("Present on the other screen"); }, {Qt::Key_F6}))
    , m_offerTimer(workspace.clock(), ClockTimer::Mode::SingleShot)
    , m_settleTimer(workspace.clock(), ClockTimer::Mode::SingleShot)
{
    m_present->setCheckable(true);
    QAction* leave = new QAction(this);
    leave->setShortcut(Qt::Key_Escape);
    window.addAction(leave);
    connect(leave, &QAction::triggered, this, [this] { m_present->setChecked(false); });
    connect(m_present, &QAction::toggled, this, &PresentationMode::setPresenting);
    connect(m_blank, &QAction::triggered, this, &PresentationMode::blankScreen);
    connect(&m_settleTimer, &ClockTimer::timeout, this, [this] {
        m_isChangingScreen = false;
        m_workspace.fitTo(m_window.size(), m_window.devicePixelRatioF());
    });
    connect(m_nextScreen, &QAction::triggered, this, &PresentationMode::presentOnNextScreen);
    const auto countScreens = [this] { m_nextScreen->setVisible(QGuiApplication::screens().size() > 1); };
    connect(qGuiApp, &QGuiApplication::screenAdded, this, countScreens);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, countScreens, Qt::QueuedConnection);
    countScreens();

    m_blankCover->setObjectName(QStringLiteral("curtain"));
    m_blankCover->setStyleSheet(QStringLiteral("background: black"));
    m_blankCover->setCursor(Qt::BlankCursor);
    m_blankCover->hide();
    m_blankCover->installEventFilter(this);
    window.installEventFilter(this);
    onLanguageChange(m_blankCover,
                     [this] { m_blankCover->setAccessibleName(tr("Blank screen. Press any key to come back.")); });
}

void PresentationMode::offerScreensOver(QWidget& widget)
{
    OfferBar* bar = new OfferBar(m_workspace, m_nextScreen, &widget);
    connect(&m_offerTimer, &ClockTimer::timeout, bar, &QWidget::hide);
    connect(m_present, &QAction::toggled, bar, [this, bar](bool presenting) {
        constexpr std::chrono::seconds timeToDecide(10);
        bar->hide();
        if (presenting && m_nextScreen->isVisible()) {
            bar->offer();
            m_offerTimer.start(timeToDecide);
        }
    });
}

void PresentationMode::setPresenting(bool presenting)
{
    if (presenting)
        m_sizeAtHome = m_window.size();
    m_workspace.setPresenting(presenting, presenting ? m_window.screen()->size() : m_sizeAtHome);
    m_window.menuBar()->setVisible(!presenting);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (!presenting && m_geometryAtHome) {
        m_isChangingScreen = true;
        const Qt::WindowStates state = m_window.windowState();
        m_window.setWindowState(Qt::WindowNoState);
        m_window.setGeometry(*m_geometryAtHome);
        if (QScreen* home = QGuiApplication::screenAt(m_geometryAtHome->center()))
            m_window.windowHandle()->setScreen(home);
        m_window.resize(m_geometryAtHome->size()); // Again, because the window's minimum size depends on its screen.
        m_geometryAtHome.reset();
        m_window.setWindowState(state);
    }
    // Without a window manager, or if it refuses, no resize comes to correct the expected size.
    m_settleTimer.start(timeToSettle);
}

void PresentationMode::presentOnNextScreen()
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* next = screens[(screens.indexOf(m_window.screen()) + 1) % screens.size()];
    if (!m_geometryAtHome)
        m_geometryAtHome = m_window.normalGeometry();
    m_present->setChecked(true);
    // Window managers do not move a window that is full screen or maximised, so it leaves those states for the move.
    const Qt::WindowStates state = m_window.windowState();
    m_isChangingScreen = true;
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setGeometry(next->geometry());
    m_window.windowHandle()->setScreen(next);
    m_window.setWindowState(state);
    // The window manager reports the states in between only later, and they must not end Present.
    m_settleTimer.start(timeToSettle);
}

void PresentationMode::blankScreen()
{
    m_workspace.simulation().playback().setPlaying(false);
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
        if (event->type() == QEvent::WindowStateChange && !m_isChangingScreen)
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
