#include "ui/widgets/OfferBar.h"

#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAction>
#include <QEvent>

namespace carom {

OfferBar::OfferBar(Workspace& workspace, QAction* action, QWidget* parent)
    : QFrame(parent)
    , m_workspace(workspace)
{
    setProperty("role", QStringLiteral("offer"));
    QAction* decline = makeAction(workspace, this, "close", [] { return tr("No, thank you"); });
    ButtonBar* bar = new ButtonBar(workspace);
    bar->add(action);
    bar->keepCaptions();
    bar->add(decline, ButtonBar::Caption::Never)->setObjectName(action->objectName() + QStringLiteral("-decline"));
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0.1, 0);
    row->addWidget(bar);
    connect(action, &QAction::triggered, this, &QWidget::hide);
    connect(decline, &QAction::triggered, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void OfferBar::offer()
{
    show();
    place();
    raise();
}

void OfferBar::place()
{
    adjustSize();
    // In Present the window's header floats over the top of the panels.
    const double top = m_workspace.view().isPresenting ? 3.4 : 0.6;
    move((parentWidget()->width() - width()) / 2, qRound(top * m_workspace.drawStyle().em()));
}

bool OfferBar::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible())
        place();
    return QFrame::event(event);
}

bool OfferBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return QFrame::eventFilter(watched, event);
}

} // namespace carom
