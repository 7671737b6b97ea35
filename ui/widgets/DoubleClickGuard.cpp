#include "ui/widgets/DoubleClickGuard.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyleHints>

namespace carom {

DoubleClickGuard::DoubleClickGuard(QObject* parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool DoubleClickGuard::isOrphanedSecondClick(const QMouseEvent& event) const
{
    if (!m_lastPress || (m_lastPress->widget && m_lastPress->widget->isVisible()))
        return false;
    const QStyleHints& hints = *QGuiApplication::styleHints();
    return event.timestamp() - m_lastPress->timestamp < static_cast<quint64>(hints.mouseDoubleClickInterval())
           && (event.globalPosition() - m_lastPress->globalPosition).manhattanLength() <= hints.startDragDistance();
}

bool DoubleClickGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    if (event->type() == QEvent::MouseButtonRelease)
        return std::exchange(m_isDropping, false);
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;

    // One press comes here several times: for each parent that it is passed on to, and again as a double click.
    const QMouseEvent& press = *static_cast<QMouseEvent*>(event);
    if (m_lastPress && m_lastPress->timestamp == press.timestamp())
        return m_isDropping;
    m_isDropping = isOrphanedSecondClick(press);
    m_lastPress = {static_cast<QWidget*>(watched), press.globalPosition(), press.timestamp()};
    return m_isDropping;
}

} // namespace carom
