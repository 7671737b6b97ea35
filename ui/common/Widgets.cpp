#include "ui/common/Widgets.h"

#include "ui/common/Reactions.h"
#include "ui/common/Workspace.h"
#include "ui/style/Icons.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QMenu>
#include <QScroller>

namespace carom {

QAction* makeAction(Workspace& workspace, QObject* owner, const QString& name, const Phrase& text,
                    const QList<QKeySequence>& keys)
{
    QAction* action = new QAction(owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    whenTranslating(action, [action, text] {
        action->setText(text());
        action->setToolTip(toolTipOf(*action));
    });
    if (hasSymbol(name)) {
        const auto paint = [action, name, &workspace] {
            action->setIcon(symbolIcon(name, workspace.ink().theme.accent));
        };
        QObject::connect(&workspace, &Workspace::inkChanged, action, paint);
        paint();
    }
    return action;
}

QAction* makeSwitch(Workspace& workspace, QObject* owner, const QString& name, const Phrase& text,
                    bool Preferences::*preference)
{
    QAction* action = makeAction(workspace, owner, name, text);
    action->setCheckable(true);
    action->setChecked(workspace.preferences().*preference);
    QObject::connect(action, &QAction::triggered, &workspace, [&workspace, preference](bool on) {
        workspace.changePreferences([=](Preferences& preferences) { preferences.*preference = on; });
    });
    return action;
}

QString toolTipOf(const QAction& action)
{
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    return key.isEmpty() ? action.iconText() : QStringLiteral("%1 (%2)").arg(action.iconText(), key);
}

QLabel* makeLabel(const char* role)
{
    QLabel* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QLatin1String(role));
    return label;
}

QFrame* makeCard()
{
    QFrame* card = new QFrame;
    card->setProperty("role", QStringLiteral("card"));
    return card;
}

void showDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void enableTouchScrolling(QAbstractScrollArea* area)
{
    QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
    QScroller* scroller = QScroller::scroller(area->viewport());
    QScrollerProperties properties = scroller->scrollerProperties();
    for (const auto policy :
         {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy})
        properties.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
    scroller->setScrollerProperties(properties);
    if (QAbstractItemView* view = qobject_cast<QAbstractItemView*>(area))
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel); // A scroller moves the bar by pixels.
}

void spaceLayout(Workspace& workspace, QLayout* layout, double margin, double spacing)
{
    const auto space = [=, &workspace] {
        const int edge = qRound(margin * workspace.ink().em());
        layout->setContentsMargins(edge, edge, edge, edge);
        layout->setSpacing(qRound(spacing * workspace.ink().em()));
    };
    QObject::connect(&workspace, &Workspace::inkChanged, layout, space);
    space();
}

ButtonBar::ButtonBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_layout(new QHBoxLayout(this))
{
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    spaceLayout(workspace, m_layout, 0, 0.2);
    connect(&workspace, &Workspace::inkChanged, this, &ButtonBar::fit);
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

void ButtonBar::keepWhole()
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
    const int side = qRound(1.35 * m_workspace.ink().em());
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
