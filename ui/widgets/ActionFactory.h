#pragma once

#include <QAction>

#include <functional>

namespace carom {

struct Preferences;
class Workspace;

/// Gives a text in the language of the moment: `[] { return tr("…"); }`.
using TextProvider = std::function<QString()>;

/// An action that follows the language and the theme. `name` is its object name and, if there is a symbol of that
/// name, its icon.
QAction* makeAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
                    const QList<QKeySequence>& keys = {});
/// A checkable action that shows and sets a preference.
QAction* makePreferenceAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
                              bool Preferences::*preference);
/// The action's text with its key.
QString toolTipOf(const QAction& action);
} // namespace carom
