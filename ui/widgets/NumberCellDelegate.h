#pragma once

#include <QStyledItemDelegate>

namespace carom {

/// For the cells of a table that is refreshed while one is edited. A refresh leaves typed text alone, and keeps a value
/// that has not been typed over selected, so that the next key replaces it.
class NumberCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
};

} // namespace carom
