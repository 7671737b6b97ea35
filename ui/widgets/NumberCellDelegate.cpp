#include "ui/widgets/NumberCellDelegate.h"

#include <QLineEdit>

namespace carom {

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
