#include "ui/widgets/CopyOnlyDrops.h"

#include <QApplication>
#include <QDropEvent>

namespace carom {
namespace {

/// An event's proposed action cannot be changed, so the widget gets another event that offers nothing but a copy.
template <typename DragEvent>
void resendAsCopy(QObject* widget, QDropEvent& event)
{
    DragEvent copy(event.position().toPoint(), Qt::CopyAction, event.mimeData(), event.buttons(), event.modifiers());
    copy.setAccepted(event.isAccepted());
    QCoreApplication::sendEvent(widget, &copy);
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(copy.isAccepted());
}

} // namespace

CopyOnlyDrops::CopyOnlyDrops(QObject* parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool CopyOnlyDrops::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) || !watched->isWidgetType())
        return false;
    QDropEvent& drag = *static_cast<QDropEvent*>(event);
    // A scroll area starts a drag itself, and gets the drop through its viewport.
    const bool isWithinField = drag.source() && (drag.source() == watched || (drag.source() == watched->parent()));
    if (isWithinField || drag.possibleActions() == Qt::CopyAction)
        return false;

    if (!drag.possibleActions().testFlag(Qt::CopyAction))
        drag.ignore();
    else if (type == QEvent::DragEnter)
        resendAsCopy<QDragEnterEvent>(watched, drag);
    else if (type == QEvent::DragMove)
        resendAsCopy<QDragMoveEvent>(watched, drag);
    else
        resendAsCopy<QDropEvent>(watched, drag);
    return true;
}

} // namespace carom
