#pragma once

#include "physics/model/measurements/Findings.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QUndoStack>

#include <map>

namespace carom {

/// The cells of a class's table as texts, with empty ones to type in below and beside them. What Carom has worked out
/// from each row follows on the right, and cannot be edited.
class CellTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using Cells = QList<QStringList>;

    /// What Carom makes of the cells.
    struct Reading {
        std::map<int, QString> roles = {}; ///< By column.
        QStringList workedOut = {}; ///< The titles of the columns on the right.
        std::map<int, FindingsTable::Row> rows = {}; ///< With only the cells of those columns.
    };

    CellTable(const QColor& doubtful, const QColor& workedOut, QObject* parent);

    /// Starts afresh, with nothing to undo.
    void open(Cells cells, bool isEditable);
    /// Each of these is one step to undo.
    void replace(Cells cells);
    void paste(const QModelIndex& corner, const std::vector<QStringList>& block);
    void clear(const QModelIndexList& places);

    void annotate(Reading reading);

    const Cells& cells() const { return m_cells; }
    /// The number of columns that hold anything.
    int width() const { return m_width; }
    bool hasNumbers() const;
    QUndoStack& undoStack() { return m_undo; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// By typing, pasting, undoing or redoing.
    void edited();

private:
    class Change;

    void take(Cells cells);
    void fitCounts();
    /// Its place among the worked-out columns, or a negative number.
    int workedOutPlace(int column) const { return column - m_width - 1; }

    Cells m_cells;
    Reading m_reading;
    int m_width = 0;
    int m_rowCount = 0;
    int m_columnCount = 0;
    bool m_isEditable = true;
    QColor m_doubtfulColour;
    QColor m_workedOutColour;
    QUndoStack m_undo;
};

} // namespace carom
