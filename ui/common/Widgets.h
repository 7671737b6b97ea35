#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QAbstractScrollArea;

namespace carom {

struct Preferences;
class Workspace;

/// Gives a text in the language of the moment: `[] { return tr("…"); }`.
using Phrase = std::function<QString()>;

/// An action that follows the language and the theme. `name` is its object name and, if there is a symbol of that
/// name, its icon.
QAction* makeAction(Workspace& workspace, QObject* owner, const QString& name, const Phrase& text,
                    const QList<QKeySequence>& keys = {});
/// A checkable action that shows and sets a preference.
QAction* makeSwitch(Workspace& workspace, QObject* owner, const QString& name, const Phrase& text,
                    bool Preferences::*preference);
/// The action's text with its key.
QString toolTipOf(const QAction& action);
/// A label that never takes its text for markup. The role is one of those in the style sheet.
QLabel* makeLabel(const char* role = "");
/// A white panel with round corners.
QFrame* makeCard();
/// Shows a dialog over its window, and deletes it when it closes.
void showDialog(QDialog* dialog);
/// Lets one finger scroll the area.
void enableTouchScrolling(QAbstractScrollArea* area);
/// Keeps a layout's margins and spacing at these multiples of the text's size.
void spaceLayout(Workspace& workspace, QLayout* layout, double margin, double spacing);

/// A row of buttons. When it is too narrow for their texts they give them up, the last added first.
class ButtonBar : public QWidget {
    Q_OBJECT

public:
    enum class Caption { Never, IfRoom };

    explicit ButtonBar(Workspace& workspace, QWidget* parent = nullptr);

    /// The button is named as the action is. An action with a menu opens it.
    QToolButton* add(QAction* action, Caption caption = Caption::IfRoom, const char* role = "");
    void addWidget(QWidget* widget, int stretch = 0) { m_layout->addWidget(widget, stretch); }
    void addStretch() { m_layout->addStretch(1); }

    /// The bar takes the width that its texts need, and never less.
    void keepWhole();

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    Workspace& m_workspace;
    QHBoxLayout* m_layout;
    QList<QToolButton*> m_buttons;
    QList<QToolButton*> m_captioned;
    int m_fittedWidth = -1;
    int m_fittedHint = -1;
};

} // namespace carom
