#include "ui/widgets/NumberCellDelegate.h"

#include <QApplication>
#include <QLineEdit>

namespace carom {
namespace {

/// Buttons and shortcuts do not take the focus, so the editor gives it up, which commits its text before they act.
class NumberCellEditor : public QLineEdit {
public:
    explicit NumberCellEditor(QWidget* parent)
        : QLineEdit(parent)
    {
        setFrame(false);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isClickElsewhere = event->type() == QEvent::MouseButtonPress && watched->isWidgetType()
                                      && watched != this && !QApplication::activePopupWidget();
        if ((isClickElsewhere || event->type() == QEvent::Shortcut) && hasFocus() && isModified())
            clearFocus();
        return false;
    }
};

} // namespace

QWidget* NumberCellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                          const QModelIndex& /*index*/) const
{
    return new NumberCellEditor(parent);
}

void NumberCellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    QLineEdit* field = qobject_cast<QLineEdit*>(editor);
    const QString text = index.data(Qt::EditRole).toString();
    if (!field || field->isModified() || field->text() == text)
        return;
    field->setText(text);
    field->selectAll();
}

} // namespace carom
