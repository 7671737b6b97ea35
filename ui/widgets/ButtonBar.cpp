#include "ui/widgets/ButtonBar.h"

#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QEvent>
#include <QMenu>

namespace carom {

ButtonBar::ButtonBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_layout(new QHBoxLayout(this))
{
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setSpacingInEm(workspace, m_layout, 0, 0.2);
    connect(&workspace, &Workspace::drawStyleChanged, this, &ButtonBar::fit);
}

QToolButton* ButtonBar::add(QAction* action, Caption caption, const char* role)
{
    QToolButton* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setProperty("role", QLatin1String(role));
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    m_layout->addWidget(button);
    const auto follow = [button, action] {
        button->setAccessibleName(action->iconText());
        if (button->isHidden() == action->isVisible())
            button->setVisible(action->isVisible());
    };
    connect(action, &QAction::changed, button, follow);
    follow();
    if (const QMenu* menu = action->menu()) {
        // While the menu holds the mouse, the button is not told that the pointer has left it, and would stay lit.
        const auto updateHover = [button] {
            button->setAttribute(Qt::WA_UnderMouse, button->rect().contains(button->mapFromGlobal(QCursor::pos())));
            button->update();
        };
        connect(menu, &QMenu::aboutToHide, button, updateHover, Qt::QueuedConnection);
    }
    m_buttons.append(button);
    if (caption == Caption::IfRoom)
        m_captioned.append(button);
    return button;
}

void ButtonBar::keepCaptions()
{
    m_captioned.clear();
    for (QToolButton* button : std::as_const(m_buttons))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

bool ButtonBar::event(QEvent* event)
{
    const bool mayHaveChanged = event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest;
    if (mayHaveChanged && (width() != m_fittedWidth || m_layout->sizeHint().width() != m_fittedHint))
        fit();
    return QWidget::event(event);
}

void ButtonBar::fit()
{
    const int side = qRound(1.35 * m_workspace.drawStyle().em());
    for (QToolButton* button : std::as_const(m_buttons))
        button->setIconSize({side, side});
    for (QToolButton* button : std::as_const(m_captioned))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_layout->invalidate();
    for (qsizetype index = m_captioned.size() - 1; index >= 0 && m_layout->sizeHint().width() > width(); --index) {
        m_captioned[index]->setToolButtonStyle(Qt::ToolButtonIconOnly);
        m_layout->invalidate();
    }
    m_fittedWidth = width();
    m_fittedHint = m_layout->sizeHint().width();
}

} // namespace carom
