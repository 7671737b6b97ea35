#include "ui/widgets/TickMenu.h"

#include <QKeyEvent>

namespace carom {

bool TickMenu::toggleActive()
{
    QAction* action = activeAction();
    if (!action || !action->isCheckable() || !action->isEnabled())
        return false;
    action->trigger();
    return true;
}

void TickMenu::mouseReleaseEvent(QMouseEvent* event)
{
    if (actionAt(event->position().toPoint()) != activeAction() || !toggleActive())
        QMenu::mouseReleaseEvent(event);
}

void TickMenu::keyPressEvent(QKeyEvent* event)
{
    const bool activates =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (!activates || !toggleActive())
        QMenu::keyPressEvent(event);
}

} // namespace carom
