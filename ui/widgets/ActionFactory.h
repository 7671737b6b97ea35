#pragma once

#include <QAction>

#include <functional>

namespace carom {

struct BodyWords;
struct Preferences;
struct Text;
class Workspace;

/// Gives a text in the language of the moment: `[] { return tr("…"); }`.
using TextProvider = std::function<QString()>;

/// An action that follows the language and the theme. `name` is its object name and, if there is a symbol of that
/// name, its icon.
QAction* makeAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
                    const QList<QKeySequence>& keys = {});
/// One of the phrases that name the open scene's bodies, in the language of the moment.
QString bodyPhrase(Workspace& workspace, Text BodyWords::*phrase);
/// An action whose text is such a phrase, and so follows the scene too.
QAction* makeBodyAction(Workspace& workspace, QObject* owner, const QString& name, Text BodyWords::*phrase,
                        const QList<QKeySequence>& keys = {});
/// A checkable action that shows and sets a preference.
QAction* makePreferenceAction(Workspace& workspace, QObject* owner, const QString& name, const TextProvider& text,
                              bool Preferences::*preference);
/// The action's text with its key.
QString toolTipOf(const QAction& action);
} // namespace carom
