#include "ui/widgets/ActionFactory.h"

#include "physics/model/text/Translate.h"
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
        auto paint = [action, name, &workspace, painted = QColor()]() mutable {
            const QColor colour = workspace.drawStyle().theme.accent;
            if (std::exchange(painted, colour) != colour)
                action->setIcon(symbolIcon(name, colour));
        };
        paint();
        QObject::connect(&workspace, &Workspace::drawStyleChanged, action, paint);
    }
    return action;
}

QString bodyPhrase(Workspace& workspace, Text BodyWords::*phrase)
{
    const Simulation& simulation = workspace.simulation();
    return translated(simulation.scene().physics->wordsFor(simulation.parameters()).*phrase);
}

QAction* makeBodyAction(Workspace& workspace, QObject* owner, const QString& name, Text BodyWords::*phrase,
                        const QList<QKeySequence>& keys)
{
    const TextProvider text = [&workspace, phrase] { return bodyPhrase(workspace, phrase); };
    QAction* action = makeAction(workspace, owner, name, text, keys);
    const auto follow = [action, text] {
        action->setText(text());
        action->setToolTip(toolTipOf(*action));
    };
    QObject::connect(&workspace.simulation(), &Simulation::opened, action, follow);
    QObject::connect(&workspace.simulation(), &Simulation::parametersChanged, action, follow);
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
