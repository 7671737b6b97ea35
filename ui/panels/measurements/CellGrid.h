#pragma once

#include <QTableView>

namespace carom {

class CellTable;

/// Edits a `CellTable` with the keys of a spreadsheet.
class CellGrid : public QTableView {
    Q_OBJECT

public:
    CellGrid(CellTable& table, double em);

    /// Takes what has been typed into the open editor, if there is one.
    void finishEditing();
    void fitColumns();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void goToNextRow();
    void copy();
    void paste();

    CellTable& m_table;
    /// The column in which a row of Tabs began. Enter returns to it.
    std::optional<int> m_tabStart;
};

} // namespace carom
