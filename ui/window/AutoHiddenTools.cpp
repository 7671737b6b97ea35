#include "ui/window/AutoHiddenTools.h"

#include "ui/state/Workspace.h"
#include "ui/window/PanelLayout.h"
#include "ui/window/SceneTabs.h"

#include <QApplication>
#include <QBoxLayout>
#include <QWindow>
#include <QtEvents>

#include <algorithm>

namespace carom {

namespace {

constexpr std::chrono::seconds timeUntilHidden(3);

} // namespace

AutoHiddenTools::AutoHiddenTools(Workspace& workspace, QBoxLayout& column, QWidget& header, PanelLayout& panels,
                                 QList<QWidget*> others)
    : QObject(&panels)
    , m_workspace(workspace)
    , m_column(column)
    , m_header(header)
    , m_panels(panels)
    , m_others(std::move(others))
    , m_idleTimer(workspace.clock(), ClockTimer::Mode::SingleShot)
{
    connect(&workspace, &Workspace::viewChanged, this, &AutoHiddenTools::followPresenting);
    connect(&panels, &PanelLayout::fitted, this, &AutoHiddenTools::placeHeader);
    connect(&m_idleTimer, &ClockTimer::timeout, this, &AutoHiddenTools::hideUnlessInUse);
}

QList<QWidget*> AutoHiddenTools::tools() const
{
    return m_others + m_panels.toolBars() + QList<QWidget*>{&m_header};
}

void AutoHiddenTools::followPresenting()
{
    const bool isPresenting = m_workspace.view().isPresenting;
    if (std::exchange(m_isActive, isPresenting) == isPresenting)
        return;
    for (QWidget* tool : tools()) {
        QSizePolicy policy = tool->sizePolicy();
        policy.setRetainSizeWhenHidden(isPresenting);
        tool->setSizePolicy(policy);
    }
    m_header.setAutoFillBackground(isPresenting);
    // The top-level QWindow sees every move of the pointer, also over widgets that do not track it.
    QWindow* window = m_header.window()->windowHandle();
    if (isPresenting) {
        m_column.removeWidget(&m_header);
        m_lastPointer = QCursor::pos();
        if (window)
            window->installEventFilter(this);
    } else {
        m_column.insertWidget(0, &m_header);
        m_header.findChild<SceneTabs*>()->show();
        m_idleTimer.stop();
        if (window)
            window->removeEventFilter(this);
    }
    setToolsShown(!isPresenting);
}

void AutoHiddenTools::placeHeader()
{
    if (!m_isActive)
        return;
    const QRect panels(m_panels.mapTo(m_header.parentWidget(), QPoint()), m_panels.size());
    const int height = m_header.sizeHint().height();
    QRect strip = m_panels.freeStrip(height).translated(panels.topLeft());
    // Over a narrow scene the header would have to cut its tabs short, so it spans the panels under their tools.
    if (strip.width() < 0.55 * panels.width())
        strip = QRect(panels.left(), strip.bottom(), panels.width(), height);
    // A lesson's page that fills the screen has free room only at its foot, beside its buttons.
    if (m_panels.isHidden())
        strip = QRect(panels.left() + height / 2, panels.bottom() - 4 * height / 3, panels.width() / 2, height);
    // The scenes' tabs would be cut short beside a lesson's column.
    m_header.findChild<SceneTabs*>()->setVisible(!m_panels.isHidden() && m_panels.x() == 0);
    m_header.setGeometry(strip);
    m_header.raise();
}

void AutoHiddenTools::setToolsShown(bool isShown)
{
    for (QWidget* tool : tools()) {
        // Qt would hand the focus of a hidden button to the next widget, which may be a slider.
        if (!isShown && tool->isAncestorOf(QApplication::focusWidget()))
            m_panels.setFocus();
        tool->setVisible(isShown);
    }
    placeHeader();
}

void AutoHiddenTools::hideUnlessInUse()
{
    const auto isInUse = [](const QWidget* tool) {
        return tool->underMouse()
               || (tool->isAncestorOf(QApplication::focusWidget())
                   && tool->window()->testAttribute(Qt::WA_KeyboardFocusChange));
    };
    if (QApplication::activePopupWidget() || std::ranges::any_of(tools(), isInUse))
        m_idleTimer.start(timeUntilHidden);
    else
        setToolsShown(false);
}

bool AutoHiddenTools::eventFilter(QObject* /*watched*/, QEvent* event)
{
    bool wantsTools = event->type() == QEvent::TouchEnd || event->type() == QEvent::MouseButtonRelease;
    if (event->type() == QEvent::MouseMove) {
        // A window that grows under a still pointer is sent a move too.
        const QPoint pointer = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        wantsTools = std::exchange(m_lastPointer, pointer) != pointer;
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        wantsTools = key == Qt::Key_Tab || key == Qt::Key_Backtab;
    }
    if (wantsTools) {
        if (m_header.isHidden())
            setToolsShown(true);
        m_idleTimer.start(timeUntilHidden);
    }
    return false;
}

} // namespace carom
