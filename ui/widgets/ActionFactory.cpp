#include "ui/widgets/ActionFactory.h"

#include "ui/render/style/Icons.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

namespace carom {

QAction* makeAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
                    const QList<QKeySequence>& keys)
{
    QAction* action = new QAction(owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    onLanguageChange(action, [action, text] {
        action->setText(text());
        action->setToolTip(toolTipOf(*action));
    });
    if (hasSymbol(name)) {
        const auto paint = [action, name, &workspace] {
            action->setIcon(symbolIcon(name, workspace.drawStyle().theme.accent));
        };
        QObject::connect(&workspace, &Workspace::drawStyleChanged, action, paint);
        paint();
    }
    return action;
}

QAction* makePreferenceAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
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

} // namespace carom
