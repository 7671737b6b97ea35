#include "ui/widgets/NumberField.h"

#include "physics/model/text/NumberFormat.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTimer>

namespace carom {

QString notANumber(const QString& text)
{
    return NumberField::tr("“%1” is not a finite number. Type one such as 0.8 or 0,8.").arg(text.left(40));
}

NumberField::NumberField(QWidget* parent)
    : QLineEdit(parent)
{
    setAlignment(Qt::AlignRight);
    setAcceptDrops(false);
    setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    connect(this, &QLineEdit::textEdited, this, [this] { QCoreApplication::instance()->installEventFilter(this); });
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
    connect(this, &QLineEdit::returnPressed, this, &NumberField::finished, Qt::QueuedConnection);
}

void NumberField::display(const QString& text)
{
    m_shown = text;
    if (!isModified() && text != QLineEdit::text())
        showValue();
}

/// With the focus, the value is selected, so that the next key replaces it and does not add to it.
void NumberField::showValue()
{
    setText(m_shown);
    hasFocus() ? selectAll() : setCursorPosition(0);
}

/// Buttons and shortcuts do not take the focus, so typed text is committed here before they act on the old value.
bool NumberField::eventFilter(QObject* watched, QEvent* event)
{
    const bool isClickElsewhere =
        event->type() == QEvent::MouseButtonPress && watched->isWidgetType() && watched != this;
    if (isClickElsewhere || event->type() == QEvent::Shortcut)
        commit();
    return false;
}

void NumberField::commit()
{
    QCoreApplication::instance()->removeEventFilter(this);
    // The shown value is rounded, so passing through the field must not set it.
    if (!isModified())
        return;
    const QString typed = text();
    showValue();
    if (const std::optional<double> value = parseNumber(resolveSeparators(typed)))
        emit entered(*value);
    else
        emit refused(notANumber(typed));
}

bool NumberField::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] { isModified() ? void() : selectAll(); });
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyEvent* press = static_cast<QKeyEvent*>(event);
        // Space is left to the Play shortcut, as no number contains one. Undo is left to the window unless text was
        // typed.
        if (press->key() == Qt::Key_Space
            || (!isModified() && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo)))) {
            commit();
            return false;
        }
        if (press->key() == Qt::Key_Escape && isModified()) {
            showValue();
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

} // namespace carom
